// Package animation plays anything that moves in a terminal. It owns the pace, the keys that
// control it, and frames that send only what changed. What moves is a Source: package playback
// has one for the built-in mice, and package arena one for a learner's program.
package animation

import (
	"context"
	"time"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/lobby/pace"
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
	Resting          // give the viewer time to read, then go on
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

// Play shows a source on the alternate screen, and restores the screen when the
// viewer leaves, the keys or ctx end, or the source has been done for a moment.
// A context's meter is charged for each frame, and a viewer who owes a rest gets fewer.
// It starts no goroutine. The error is that of a write.
func Play(ctx context.Context, t *terminal.Terminal, style text.Style, source Source, options Options) error {
	meter := pace.MeterOf(ctx)
	p := &playhead{
		controls:   newControls(options),
		source:     source,
		screen:     screen{terminal: t, style: style, meter: meter},
		playedUpTo: time.Now(),
	}
	defer p.screen.restore()
	timer := time.NewTimer(restTime)
	defer timer.Stop()
	for !p.quit {
		if err := p.screen.show(source, &p.controls); err != nil {
			return err
		}
		meter.Rest(ctx)
		timer.Stop()
		if !p.paused {
			timer.Reset(p.untilNextTick())
		}
		resume := meter.Pause()
		select {
		case <-ctx.Done():
			return nil
		case <-t.Resized():
			resume()
			p.screen.forget()
		case key, open := <-t.Keys():
			if !open {
				return nil
			}
			resume()
			p.press(key)
		case <-timer.C:
			resume()
			p.tick()
		}
	}
	return nil
}
