package playback

import (
	"context"

	"clew/game/view"
	"clew/world/maze"
	"clew/world/mouse"
)

// Tape is a run that has been kept, for a viewer who plays it back elsewhere.
type Tape struct {
	Mouse  mouse.Mouse
	Result mouse.Result
	// Actions holds the first of them. Cut means that there were more, which Result counts all the same.
	Actions []mouse.Action
	Cut     bool
}

// NewTape runs a mouse, and keeps up to so many of its actions. It is bounded, and ends with its context.
func NewTape(ctx context.Context, m *maze.Maze, by mouse.Mouse, seed uint64, most int) Tape {
	tape := Tape{Mouse: by}
	record := func(a mouse.Action) {
		if len(tape.Actions) < most {
			tape.Actions = append(tape.Actions, a)
		} else {
			tape.Cut = true
		}
	}
	tape.Result = runBounded(ctx, m, walker{Mouse: by}, mouse.Options{Seed: seed, Path: true}, record)
	return tape
}

// TapeForGame returns a tape of each run that a request leads to, and their result in words.
func TapeForGame(ctx context.Context, request view.Mouse, most int) ([]Tape, []view.Block) {
	release := takeSlot(ctx, request.Maze)
	defer release()
	var tapes []Tape
	runs := runEach(request, func(by walker) *run {
		tape := NewTape(ctx, request.Maze, by.Mouse, request.Seed, most)
		tapes = append(tapes, tape)
		return &run{walker: by, result: tape.Result}
	})
	return tapes, verdicts(request, runs, shortestWithin(ctx, request.Maze), false)
}
