package playback

import (
	"context"
	"testing"
	"time"
)

func TestRunsInLargeMazesTakeTurns(t *testing.T) {
	large := generated(t, 300, "queue")
	var busy []func()
	for range cap(working) {
		busy = append(busy, waitTurn(t.Context(), large.Maze))
	}
	if record, _ := Summarise(t.Context(), requestFor(t, fork)); !record.Solved {
		t.Error("a small maze was not solved while large ones ran")
	}
	ctx, stop := context.WithTimeout(t.Context(), 300*time.Millisecond)
	defer stop()
	if record, _ := Summarise(ctx, large); record.Solved {
		t.Error("a run went ahead of its turn")
	}
	for _, done := range busy {
		done()
	}
	if record, _ := Summarise(t.Context(), large); !record.Solved || len(working) > 0 {
		t.Errorf("solved is %v, and %d turns are still held", record.Solved, len(working))
	}
}
