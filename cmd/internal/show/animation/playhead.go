package animation

import (
	"time"

	"clew/cmd/internal/door/terminal"
)

const (
	// frameTime keeps hundreds of viewers cheap. A faster source takes several steps a frame.
	frameTime = time.Second / 12
	// restTime is how long a source that is Resting or Done stays on the screen.
	restTime = 2 * time.Second
)

// playhead moves a source on, as time passes and as keys are pressed.
type playhead struct {
	controls
	source Source
	screen screen
	// playedUpTo is the time up to which every step has been taken.
	playedUpTo time.Time
	quit       bool
}

func (p *playhead) stepTime() time.Duration { return max(1, time.Second/time.Duration(p.speed)) }

func (p *playhead) untilNextTick() time.Duration {
	interval := restTime
	if p.progress == Going {
		interval = max(p.stepTime(), frameTime)
	}
	return time.Until(p.playedUpTo.Add(interval))
}

// tick takes every step that is due. While a slow client holds up a write the
// steps mount up, so it is sent fewer frames and keeps the same pace.
func (p *playhead) tick() {
	switch p.progress {
	case Going:
		elapsed := min(time.Since(p.playedUpTo), time.Second)
		p.advance(max(1, int(elapsed/p.stepTime())))
	case Resting:
		p.advance(1)
	case Done:
		p.quit = true
	}
}

func (p *playhead) advance(steps int) {
	p.progress = p.source.Advance(steps)
	// Keep the part of a step that is left over, but no backlog.
	p.playedUpTo = p.playedUpTo.Add(time.Duration(steps) * p.stepTime())
	behind := time.Since(p.playedUpTo)
	withinAStep := behind >= 0 && behind <= p.stepTime()
	if !withinAStep || p.progress != Going {
		p.playedUpTo = time.Now()
	}
}

func (p *playhead) press(key terminal.Key) {
	switch key {
	case 'q', 'Q', terminal.Esc, terminal.CtrlC, terminal.CtrlD:
		p.quit = true
	case ' ':
		p.paused = !p.paused
		p.playedUpTo = time.Now()
	case terminal.Enter, terminal.Right:
		p.paused = true
		// Someone who holds Enter down must not run off the end into the prompt.
		if p.progress != Done {
			p.advance(1)
		}
	case '+', '=', terminal.Up:
		p.speed = min(p.speed*2, p.maxSpeed)
	case '-', '_', terminal.Down:
		p.speed = max(p.speed/2, 1)
	case terminal.CtrlL:
		p.screen.forget()
	case terminal.CtrlZ:
		p.screen.suspend()
		p.playedUpTo = time.Now()
	}
}
