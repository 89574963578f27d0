package host

import (
	"sync"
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
	for _, id := range h.upcoming.after(depthSolved) {
		h.world.Level(id)
	}
}

// upcoming keeps the IDs of those puzzles for a day, so that Send does not allocate.
type upcoming struct {
	mu      sync.Mutex
	day     time.Time
	byDepth map[int][3]string
}

func (u *upcoming) after(depthSolved int) [3]string {
	day := time.Now().UTC().Truncate(24 * time.Hour)
	u.mu.Lock()
	defer u.mu.Unlock()
	if !day.Equal(u.day) {
		u.day = day
		u.byDepth = map[int][3]string{}
	}
	ids, isKept := u.byDepth[depthSolved]
	if !isKept {
		ids = [3]string{world.DailyPuzzleID(day.Format(time.DateOnly)), world.DeepID(depthSolved + 1), world.DeepID(depthSolved + 2)}
		u.byDepth[depthSolved] = ids
	}
	return ids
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
