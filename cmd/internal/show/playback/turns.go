package playback

import (
	"context"
	"runtime"

	"clew/world/maze"
)

// smallMaze is the most squares that a mouse gets through too soon to be worth queueing.
const smallMaze = 1 << 16

// working holds a token for each flat-out run in a large maze. It belongs to the process, as
// the processors and the memory that it shares out do, and leaves half of them to the game.
var working = make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2))

// waitTurn returns when a run may go flat out, or when ctx ends, which stops any run at once.
func waitTurn(ctx context.Context, m *maze.Maze) (done func()) {
	if m.Rows()*m.Cols() > smallMaze {
		select {
		case working <- struct{}{}:
			return func() { <-working }
		case <-ctx.Done():
		}
	}
	return func() {}
}
