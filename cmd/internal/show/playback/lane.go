package playback

import (
	"iter"
	"strconv"

	"clew/cmd/internal/show/cells"
	"clew/game/view"
	"clew/world/maze"
	"clew/world/mouse"
)

// actionsAtOnce bounds the work between two looks at the keyboard.
const actionsAtOnce = 1 << 16

// lane is a run that is taken a few steps at a time.
type lane struct {
	run
	resume func() (struct{}, bool)
	stop   func()
	// steps and actions are what is left of the present allowance.
	steps, actions int
	beats          beats

	// last is the latest step, and focus the square that the view follows.
	last    mouse.Action
	started bool
	focus   maze.Square
	window  cells.Window
	// held counts the frames for which the view has not moved.
	held int
}

// beats tells the actions worth a step of the animation from the marks that go with them.
type beats struct {
	at    maze.Square
	value int
}

func (b *beats) count(a mouse.Action) bool {
	switch {
	case a.Kind != mouse.Mark:
		b.at = a.Square
		return true
	case a.Sign == mouse.Distance:
		// A flood spreads a ring at a time.
		ring := a.Value > b.value
		b.value = a.Value
		return ring
	}
	return a.Sign == mouse.Filled || a.Sign == mouse.Explored && a.Square != b.at
}

func newLane(request view.Mouse, by mouse.Mouse, limited bool) *lane {
	l := &lane{run: run{mouse: by, board: newBoard(request.Maze, by)}, focus: request.Maze.Start()}
	l.beats.at = l.focus
	l.resume, l.stop = iter.Pull(func(pause func(struct{}) bool) {
		total := 0
		l.result = by.Run(request.Maze, mouse.Options{Seed: request.Seed, Path: true, Observe: func(a mouse.Action) bool {
			total++
			return l.observe(a, pause) && (!limited || total < maxActions)
		}})
		l.board.finish(l.result)
	})
	// A run that never began would have no result.
	l.advance(0)
	return l
}

// observe pauses before the first step past the allowance, so that each step is seen with its marks.
func (l *lane) observe(a mouse.Action, pause func(struct{}) bool) bool {
	beat := l.beats.count(a)
	if (beat && l.steps == 0 || l.actions == 0) && !pause(struct{}{}) {
		return false
	}
	l.actions--
	if beat {
		l.steps--
		l.last, l.started = a, true
	}
	l.board.apply(a)
	return true
}

func (l *lane) advance(steps int) {
	l.steps, l.actions = steps, actionsAtOnce
	l.resume()
}

// doing is the latest step in words.
func (l *lane) doing() string {
	switch a := l.last; {
	case l.board.solved:
		return "found the cheese"
	case l.board.finished:
		return "gave up"
	case !l.started:
		return "ready"
	case a.Sign == mouse.Distance:
		return "flood to " + strconv.Itoa(a.Value)
	case a.Sign == mouse.Filled:
		return "fill " + a.Square.String()
	case a.Sign == mouse.Explored:
		return "explore " + a.Square.String()
	}
	return l.last.String()
}

// follow moves the view. Work that leaps about the maze is followed only
// now and then, or the whole screen would flicker.
func (l *lane) follow(d cells.Maze, width, height int, paused bool) {
	const holdFrames = 30
	l.held++
	switch {
	case l.board.searching && l.held < holdFrames && !paused && !l.board.finished:
	case l.last.Kind == mouse.Mark && l.last.Sign != mouse.Distance:
		l.focus = l.last.Square
	default:
		l.focus = l.board.at
	}
	if window := d.Follow(l.window, l.focus, width, height); window != l.window {
		l.window, l.held = window, 0
	}
}
