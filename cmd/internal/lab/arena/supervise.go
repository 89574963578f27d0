package arena

import (
	"context"
	"fmt"
	"strings"
	"time"
)

const (
	tick = 100 * time.Millisecond
	// deadlockTime is how long every thread must be seen waiting on a pipe before that is believed.
	deadlockTime = 5 * tick
)

// A stopwatch counts ticks and not the wall clock, so time spent suspended is not charged to the program.
type stopwatch struct {
	elapsed time.Duration
	silent  time.Duration // since the last line
	still   time.Duration // since the mouse moved or the drawing changed, or a long redrawing went on
	blocked time.Duration // with every thread waiting on a pipe

	lines, activity int
	logged          int64
}

// supervise returns when the trial has its verdict.
func (t *trial) supervise(ctx context.Context, p *process, served <-chan struct{}) {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	var watch stopwatch
	// Each of served and exited becomes nil once it has closed.
	exited := p.exited
	for !t.decided() {
		select {
		case <-ctx.Done():
			t.decide(verdict{Stopped, "stopped by the user"})
		case <-served:
			served = nil
		case <-exited:
			exited = nil
			p.kill() // what it left behind would hold the pipes open
		case <-ticker.C:
			reached := t.checkClock(&watch, p)
			if reached.ending == Hung {
				t.probeHang(p, served)
			}
		}
		// The silence is for an orphan that was not found, and holds the pipe open.
		outputEnded := served == nil || watch.silent >= exitWait
		if exited == nil && outputEnded {
			t.decide(t.exitVerdict(p))
		}
	}
}

func (t *trial) decided() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.verdict.isSet()
}

// checkClock advances the stopwatch by a tick, and returns the verdict if this reached one.
func (t *trial) checkClock(w *stopwatch, p *process) verdict {
	// This search can be slow. Under the lock it would hold up the very replies that the program waits for.
	isBlocked := w.silent > 0 && p.family.blockedOnPipes()
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.phase == pacing || t.verdict.isSet() {
		return verdict{}
	}
	w.advance(t.lines, t.sim.moves+t.sim.markings.changes+t.redrawn, t.log.burst.Load(), isBlocked && !t.isBehind(p))
	t.verdict = t.timeVerdict(w, p)
	return t.verdict
}

// isBehind reports whether the next step is ours, as it may be for long on a busy machine.
func (t *trial) isBehind(p *process) bool {
	if t.phase == writing {
		return !hasUnread(p.replies)
	}
	return hasUnread(p.requests) || hasUnread(p.log)
}

func (w *stopwatch) advance(lines, activity int, logged int64, isBlocked bool) {
	w.elapsed += tick
	w.silent = lengthen(w.silent, lines == w.lines)
	w.still = lengthen(w.still, activity == w.activity)
	// One that logs faster than a busy machine reads is also seen waiting on a pipe.
	isQuiet := w.silent > 0 && logged == w.logged
	w.blocked = lengthen(w.blocked, isQuiet && isBlocked)
	w.lines = lines
	w.activity = activity
	w.logged = logged
}

func lengthen(streak time.Duration, continues bool) time.Duration {
	if !continues {
		return 0
	}
	return streak + tick
}

// timeVerdict is the verdict that the stopwatch calls for, if any.
func (t *trial) timeVerdict(w *stopwatch, p *process) verdict {
	late := w.elapsed >= t.setup.Timeout
	deadlocked := w.blocked >= deadlockTime
	silent := w.silent > 0
	stalled := late || deadlocked || w.silent >= t.setup.idleLimit()
	replyPipeFull := t.phase == writing && silent && stalled
	silentAtTheEnd := late && silent && !t.sim.card.solved
	switch {
	case t.log.burst.Load() > maxLogBurst:
		return verdict{Flooded, fmt.Sprintf("floods its standard error: more than %d MiB without a request", maxLogBurst>>20)}
	case replyPipeFull:
		return neverReads()
	case silentAtTheEnd && hasUnread(p.replies):
		return neverReads()
	case t.sim.card.solved && deadlocked:
		return verdict{Idle, "never exits: it waits for input"}
	case t.sim.card.solved && w.still >= t.setup.idleLimit():
		return verdict{Idle, fmt.Sprintf("never exits: stopped after %v without a move", t.setup.idleLimit())}
	case deadlocked:
		return t.unflushed()
	case !late:
		return verdict{}
	case w.silent >= min(w.elapsed/2, t.setup.idleLimit()):
		return verdict{Hung, fmt.Sprintf("hangs: silent %s until the time limit of %v", t.sinceLast(), t.setup.Timeout)}
	}
	return verdict{TimedOut, fmt.Sprintf("never exits: still going at the time limit of %v%s", t.setup.Timeout, t.scoreLost())}
}

func (t *trial) sinceLast() string {
	if t.lastLine == "" {
		return "from the start"
	}
	return fmt.Sprintf("from %.40q", t.lastLine)
}

func (t *trial) unflushed() verdict {
	if t.unanswered > 0 {
		return verdict{Unflushed, fmt.Sprintf("waits for a reply: its last line, %.40q, gets none; if it has asked something since, it forgot to flush", t.lastLine)}
	}
	return verdict{Unflushed, "forgets to flush: it waits for a reply, but no request has arrived; end each with a newline and flush standard output"}
}

// probeHang tells a program that waits for a reply from one that hangs, on any
// system and with any number of threads: only the first notices its input end.
func (t *trial) probeHang(p *process, served <-chan struct{}) {
	t.log.freeze()
	p.replies.Close()
	select {
	case <-served: // nil where the program had closed its output already
		t.mu.Lock()
		defer t.mu.Unlock()
		t.verdict = t.unflushed()
	case <-time.After(deadlockTime):
	}
}

func commandNotFound(failure string) verdict {
	return verdict{NotStarted, "did not start: the command was not found, or cannot be run (" + failure + ")"}
}

func (t *trial) exitVerdict(p *process) verdict {
	t.mu.Lock()
	defer t.mu.Unlock()
	failure := describeExit(p.cmd.ProcessState)
	switch {
	case failure != "" && t.lines == 0 && notFound(p.cmd.ProcessState):
		return commandNotFound(failure)
	case failure != "" && t.lines == 0:
		return verdict{Crashed, "crashed before its first request: " + failure}
	case failure != "":
		return verdict{Crashed, "crashed: " + failure}
	case t.sim.card.solved:
		return verdict{Exited, ""}
	case t.requests == 0 && strings.TrimSpace(t.lastLine) != "":
		return verdict{Exited, fmt.Sprintf("exited without asking anything: its last line was %.40q", t.lastLine)}
	}
	return verdict{Exited, "exited without reaching the goal"}
}
