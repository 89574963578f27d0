package playback

import (
	"context"
	"testing"
	"time"
)

func TestRunsInLargeMazesTakeTurns(t *testing.T) {
	large := generated(t, 300, "queue")
	var releases []func()
	for range cap(slots) {
		releases = append(releases, takeSlot(t.Context(), large.Maze))
	}
	if record, _ := Summarise(t.Context(), requestFor(t, fork)); !record.Solved {
		t.Error("a small maze was not solved while large ones ran")
	}
	ctx, stop := context.WithTimeout(t.Context(), 300*time.Millisecond)
	defer stop()
	if record, _ := Summarise(ctx, large); record.Solved {
		t.Error("a run went ahead of its turn")
	}
	for _, release := range releases {
		release()
	}
	if record, _ := Summarise(t.Context(), large); !record.Solved || len(slots) > 0 {
		t.Errorf("solved is %v, and %d slots are still held", record.Solved, len(slots))
	}
}
