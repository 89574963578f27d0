package host

import (
	"time"

	"clew/game"
	"clew/game/view"
)

// clock gives the DungeonMaster its time, and wakes the loop when that says something is due.
type clock struct {
	began time.Time
	timer *time.Timer
	// due is what the timer is set for, or 0.
	due int64
}

// now is in Unix milliseconds, though it follows no change to the system's clock.
func (c *clock) now() int64 { return c.began.UnixMilli() + time.Since(c.began).Milliseconds() }

func (h *Host) newClock() clock {
	timer := time.AfterFunc(time.Hour, func() { h.do(func(*game.DungeonMaster) {}) })
	timer.Stop()
	return clock{began: time.Now(), timer: timer}
}

// planWaking sets no timer on a server where nobody races or watches.
func (l *loop) planWaking() {
	if l.dm == nil {
		return
	}
	due, isDue := l.dm.Due()
	now := l.clock.now()
	isSet := l.clock.due > now && l.clock.due <= due
	if !isDue || isSet {
		return
	}
	l.clock.due = due
	l.clock.timer.Reset(time.Duration(due-now) * time.Millisecond)
}

// advance tells the game the time. Whatever has come due is a batch of its own, which seldom has anything to commit.
func (l *loop) advance() {
	if l.dm == nil {
		return
	}
	now := l.clock.now()
	tell := func(dm *game.DungeonMaster) { dm.Advance(now, today()) }
	if due, isDue := l.dm.Due(); isDue && due <= now {
		l.batchFailed = false
		l.play([]input{{kind: orderInput, order: tell}})
		return
	}
	// With nothing due this only sets the time, and a fault is logged.
	_ = l.catchPanic(func() error {
		tell(l.dm)
		return nil
	})
}

func (l *loop) outcome() game.Outcome {
	outcome := l.dm.Outcome()
	l.orderCourses(outcome.Courses)
	return outcome
}

// orderCourses has each made off the loop, as work of the seat that asked for it.
func (l *loop) orderCourses(orders []game.CourseOrder) {
	h := l.host
	for _, order := range orders {
		seat := l.seats[order.For]
		h.preparing.Go(func() {
			h.coursing.Lock()
			began := time.Now()
			lay, err := order.Make(h.ghostFor(order))
			took := time.Since(began)
			h.coursing.Unlock()
			if err != nil {
				l.Log.Error("cannot make a race's course", "error", err)
			}
			if seat != nil {
				seat.work.Add(int64(took))
			}
			h.do(lay)
		})
	}
}

// ghostFor is nil if none is wanted, or there is no run to be one.
func (h *Host) ghostFor(order game.CourseOrder) *view.Run {
	if order.Ghost == "" {
		return nil
	}
	if run, found := h.bestRun(order.Ghost, order.Ignored); found {
		return &run
	}
	return nil
}

// Race is how the race with a code stands, or nil if there is none.
func (h *Host) Race(code string) (race *view.Race) {
	h.do(func(dm *game.DungeonMaster) { race = dm.Race(code) })
	h.Settle()
	return race
}
