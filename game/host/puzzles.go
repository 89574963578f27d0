package host

import (
	"time"

	"clew/game/view"
	"clew/world"
)

// A generated puzzle takes too long to make on the loop. So each connection makes, on its own goroutine,
// whichever its next input could need, and the world keeps them for the loop to find.

// prepareLine covers today's puzzle, the Deep's next, and the one that solving that would lead to.
// No line can need more, because a line ends when it solves a puzzle.
func (h *Host) prepareLine(depthSolved int) {
	if h.alone {
		return
	}
	h.world.Level(world.DailyPuzzleID(today()))
	h.world.Level(world.DeepID(depthSolved + 1))
	h.world.Level(world.DeepID(depthSolved + 2))
}

// noteDepth starts on what the next line could need while the player is still reading, so that Send seldom waits.
func (s *Seat) noteDepth(v *view.View) {
	if v.Kind == view.Event {
		return
	}
	depth := v.State.Depth
	before := s.depth.Swap(int64(depth))
	switch {
	case v.Kind == view.Welcome:
		// This is not counted as their work, since a whole crowd may be waiting for the same puzzle.
		s.host.preparing.Go(func() { s.host.prepareLine(depth) })
	case int64(depth) != before:
		s.host.preparing.Go(func() {
			began := time.Now()
			s.host.prepareLine(depth)
			s.work.Add(int64(time.Since(began)))
		})
	}
}

// prepareJoin covers the puzzle that a character was saved in.
func (h *Host) prepareJoin(id int64) {
	if h.alone {
		return
	}
	level, err := h.saves.LevelOf(id)
	if err != nil {
		return // the loop will meet the same error, and report it
	}
	if world.SeriesOf(level) != "" {
		h.world.Level(level)
	}
}
