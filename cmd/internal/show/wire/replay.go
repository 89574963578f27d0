package wire

import (
	"clew/cmd/internal/show/search"
	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/logic"
)

// Replay is a player's run: the Way through a maze, or a Board with a frame for each beat.
type Replay struct {
	Player string `json:"player"`
	Title  string `json:"title"`
	// Way jumps where the player left and came back.
	Way   []Square `json:"way,omitzero"`
	Board *Board   `json:"board,omitzero"`
	// Moves counts those made by each square of Way, or each frame of Board. The last is the whole run's.
	Moves []int `json:"moves"`
}

// OutingOfRun gives a player's run, with an empty Verdict.
func OutingOfRun(run view.Run) *Outing {
	replay := &Replay{Player: text.Clean(run.Player), Title: text.Clean(run.Title), Moves: []int{0}}
	outing := &Outing{Paused: run.Paused, Replay: replay, Verdict: []Block{}}
	if run.Solution != nil {
		replay.playRoute(run.Solution.Puzzle(), run.Route)
	} else {
		replay.walk(run)
		outing.reveal(run.Maze, run.Squares[:len(replay.Way)])
	}
	replay.Moves[len(replay.Moves)-1] = run.Moves
	return outing
}

func (r *Replay) walk(run view.Run) {
	way := run.Squares[:min(len(run.Squares), mostActionsSent)]
	r.Way = Squares(way)
	moves := 0
	for i := 1; i < len(way); i++ {
		if _, isStep := way[i-1].WayTo(way[i]); isStep {
			moves++
		}
		r.Moves = append(r.Moves, moves)
	}
}

func (r *Replay) playRoute(p *logic.Puzzle, route []logic.Move) {
	frames := search.Frames(p, p.Start(), route)
	r.Board = new(BoardOf(p, each(frames, func(f search.Frame) logic.Position { return f.At })))
	kept := frames[len(frames)-len(r.Board.Frames):]
	r.Moves = each(kept, func(f search.Frame) int { return f.Moves })
}
