package host

import (
	"time"

	"clew/game/view"
)

const (
	// slowLine is the loop's time on a line that is worth a line of the log.
	slowLine = 50 * time.Millisecond
	// slowLogEvery keeps players from flooding the log.
	slowLogEvery = 10 * time.Second
)

// slowLog is when a slow line was last logged, and how many have been left out since.
type slowLog struct {
	logged  time.Time
	leftOut int
}

// noteWork puts the time that the loop spent on an input down to its seat.
func (in input) noteWork(took time.Duration) {
	if in.seat == nil {
		return
	}
	in.seat.work.Add(int64(took))
	if in.kind == lineInput {
		in.seat.sent = in.sent
		in.seat.onLoop = took
	}
}

// reportLine tells of the line that a reply answers.
func (l *loop) reportLine(seat *Seat, reply *view.View) {
	if l.Answered != nil {
		l.Answered(seat.onLoop, time.Since(seat.sent))
	}
	if seat.onLoop < slowLine || l.Alone {
		return
	}
	if time.Since(l.slow.logged) < slowLogEvery {
		l.slow.leftOut++
		return
	}
	// The verb is the game's own word. The line is left out, because it may hold a password or speech.
	l.Log.Warn("slow line", "name", seat.guest.Name, "verb", reply.Verb, "commands", reply.Commands,
		"ms", seat.onLoop.Milliseconds(), "unlogged", l.slow.leftOut)
	l.slow = slowLog{logged: time.Now()}
}
