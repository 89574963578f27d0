package playback

import (
	"context"
	"runtime"

	"clew/cmd/internal/lobby/pace"
	"clew/world/maze"
)

// smallMaze is the most squares that a mouse gets through too soon to be worth queueing.
const smallMaze = 1 << 16

// slots holds a token for each run at full speed in a large maze. It belongs to the process, as
// the processors and the memory that it shares out do, and leaves half of them to the game.
var slots = make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2))

// takeSlot returns when a run may go at full speed, or when ctx ends, which stops any run at once.
func takeSlot(ctx context.Context, m *maze.Maze) (release func()) {
	if m.Rows()*m.Cols() <= smallMaze {
		return func() {}
	}
	resume := pace.MeterOf(ctx).Pause() // queueing is not work
	defer resume()
	select {
	case slots <- struct{}{}:
		return func() { <-slots }
	case <-ctx.Done():
		return func() {}
	}
}
