package playback

import (
	"slices"

	"clew/game/view"
	"clew/world/maze"
	"clew/world/mouse"
)

// A walker gives a run's stream of actions. It is a mouse, or else a player whose run was kept.
type walker struct {
	// Mouse is the zero one for a player, whose name could be a mouse's.
	mouse.Mouse
	replay *view.Run
}

func (w walker) isPlayer() bool { return w.replay != nil }

// Run sends the walker through a maze, as a mouse's Run does.
func (w walker) Run(m *maze.Maze, options mouse.Options) mouse.Result {
	if !w.isPlayer() {
		return w.Mouse.Run(m, options)
	}
	for _, action := range actionsOf(*w.replay) {
		goOn := options.Observe(action)
		if !goOn {
			return mouse.Result{Outcome: mouse.Stopped, Reason: "the replay was cut short"}
		}
	}
	return mouse.Result{Outcome: mouse.Solved, Moves: w.replay.Moves, Path: withoutDetours(w.replay.Squares)}
}

// title is the walker's name as it begins a sentence.
func (w walker) title(ascii bool) string {
	if w.isPlayer() {
		return w.replay.Player
	}
	return title(w.Mouse, ascii)
}

// actionsOf has a step for each move, with no turns, and a jump where the player left and came back.
func actionsOf(replay view.Run) (actions []mouse.Action) {
	ends := replay.Maze.Ends()
	last := mouse.Action{Kind: mouse.Step, Facing: ends.Facing, Square: ends.Start}
	for _, square := range replay.Squares {
		if square == last.Square {
			continue
		}
		next := mouse.Action{Kind: mouse.Jump, Facing: last.Facing, Square: square}
		if way, isStep := last.Square.WayTo(square); isStep {
			next.Kind = mouse.Step
			next.Facing = way
		}
		actions = append(actions, next)
		last = next
	}
	return actions
}

// withoutDetours leaves out each dead end and loop, and all that came before a jump to somewhere new.
func withoutDetours(squares []maze.Square) (path []maze.Square) {
	for _, square := range squares {
		if i := slices.Index(path, square); i >= 0 {
			path = path[:i]
		} else if len(path) > 0 && !isBeside(path[len(path)-1], square) {
			path = nil
		}
		path = append(path, square)
	}
	return path
}

func isBeside(a, b maze.Square) bool {
	_, is := a.WayTo(b)
	return is
}
