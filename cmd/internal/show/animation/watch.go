// Package animation plays an animation in a terminal: the pace, the keys that
// control it, and frames that send only what changed. Package demo has the
// built-in mice's source.
package animation

import (
	"context"
	"time"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/show/cells"
	"clew/cmd/internal/show/text"
)

// Source is what is played. Its methods are called on Play's goroutine, and must not take long.
type Source interface {
	// Advance takes up to so many steps.
	Advance(steps int) Progress
	// Draw shows the present state on a blank canvas.
	Draw(Frame)
}

// Progress is what a Source wants next.
type Progress uint8

// The answers to Advance.
const (
	Going   Progress = iota
	Resting          // give the watcher time to read, then go on
	Done
)

// Frame is the screen, less the line that lists the keys.
type Frame struct {
	cells.Canvas
	Style  text.Style
	Paused bool
}

// Options set how an animation begins.
type Options struct {
	// Speed is in steps a second, and 0 means DefaultSpeed.
	Speed  int
	Paused bool
}

// DefaultSpeed is slow enough to follow each step.
const DefaultSpeed = 8

const (
	// frameTime keeps hundreds of watchers cheap. A faster source takes several steps a frame.
	frameTime = time.Second / 12
	restTime  = 2 * time.Second
)

// Play shows a source on the alternate screen, and restores the screen when the
// watcher leaves, the keys or ctx end, or the source has been done for a moment.
// It starts no goroutine. The error is that of a write.
func Play(ctx context.Context, t *terminal.Terminal, style text.Style, source Source, options Options) error {
	p := &player{source: source, screen: screen{terminal: t, style: style}, controls: newControls(options)}
	defer p.screen.restore()
	timer := time.NewTimer(restTime)
	defer timer.Stop()
	for p.last = time.Now(); !p.left; {
		if err := p.screen.show(source, &p.controls); err != nil {
			return err
		}
		timer.Stop()
		if !p.paused {
			timer.Reset(p.wait())
		}
		select {
		case <-ctx.Done():
			p.left = true
		case <-t.Resized():
			p.screen.forget()
		case key, open := <-t.Keys():
			p.left = !open
			p.press(key)
		case <-timer.C:
			p.tick()
		}
	}
	return nil
}

type player struct {
	controls
	source Source
	screen screen
	// last is the time up to which the source has been played.
	last time.Time
}

func (p *player) stepTime() time.Duration { return max(1, time.Second/time.Duration(p.speed)) }

func (p *player) wait() time.Duration {
	if p.progress != Going {
		return time.Until(p.last.Add(restTime))
	}
	return time.Until(p.last.Add(max(p.stepTime(), frameTime)))
}

// tick takes every step that is due. While a slow client holds up a write the
// steps mount up, so it is sent fewer frames and keeps the same pace.
func (p *player) tick() {
	if p.progress == Done {
		p.left = true
		return
	}
	steps := 1
	if p.progress == Going {
		steps = max(1, int(min(time.Since(p.last), time.Second)/p.stepTime()))
	}
	p.advance(steps)
}

func (p *player) advance(steps int) {
	p.progress = p.source.Advance(steps)
	// Keep the part of a step that is left over, but no backlog.
	p.last = p.last.Add(time.Duration(steps) * p.stepTime())
	if behind := time.Since(p.last); behind < 0 || behind > p.stepTime() || p.progress != Going {
		p.last = time.Now()
	}
}

func (p *player) press(key terminal.Key) {
	switch key {
	case 'q', 'Q', terminal.Esc, terminal.CtrlC, terminal.CtrlD:
		p.left = true
	case ' ':
		p.paused, p.last = !p.paused, time.Now()
	case terminal.Enter, terminal.Right:
		// Someone leaning on Enter must not run off the end into the prompt.
		if p.paused = true; p.progress != Done {
			p.advance(1)
		}
	case '+', '=', terminal.Up:
		p.speed = min(p.speed*2, p.fastest)
	case '-', '_', terminal.Down:
		p.speed = max(p.speed/2, 1)
	case terminal.CtrlL:
		p.screen.forget()
	}
}
