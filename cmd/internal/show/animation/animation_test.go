package animation_test

import (
	"context"
	"io"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/vt"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/show/animation"
	"clew/cmd/internal/show/cells"
	"clew/cmd/internal/show/text"
)

// counter is a source that counts up to its end, under a line that never changes.
type counter struct{ at, end int }

func (c *counter) Advance(steps int) animation.Progress {
	c.at = min(c.at+steps, c.end)
	if c.at == c.end {
		return animation.Done
	}
	return animation.Going
}

func (c *counter) Draw(f animation.Frame) {
	f.Text(0, 0, strings.Repeat("=", f.Width), cells.Ink{})
	f.Text(0, 1, "at "+strconv.Itoa(c.at)+".", cells.Ink{})
}

// viewer is someone at a terminal, in synctest's fake time.
type viewer struct {
	t        *testing.T
	keyboard io.Writer
	terminal *terminal.Terminal
	cancel   context.CancelFunc

	mu            sync.Mutex
	screen        *vt.Emulator
	frames, bytes int
	lag           time.Duration
	left          bool
}

func (v *viewer) Write(frame []byte) (int, error) {
	v.mu.Lock()
	_, _ = v.screen.Write(frame)
	v.frames++
	v.bytes += len(frame)
	lag := v.lag
	v.mu.Unlock()
	time.Sleep(lag)
	return len(frame), nil
}

func playCounter(t *testing.T, end int, options animation.Options, lag time.Duration, test func(*viewer)) {
	synctest.Test(t, func(t *testing.T) {
		keys, keyboard := io.Pipe()
		ctx, cancel := context.WithCancel(t.Context())
		v := &viewer{t: t, keyboard: keyboard, cancel: cancel, screen: vt.NewEmulator(40, 10), lag: lag}
		v.terminal = terminal.New(keys, v, terminal.Size{Width: 40, Height: 10})
		_, _ = v.screen.WriteString("before")
		go func() {
			if err := animation.Play(ctx, v.terminal, text.Style{Colour: true}, &counter{end: end}, options); err != nil {
				t.Error(err)
			}
			v.mu.Lock()
			defer v.mu.Unlock()
			v.left = true
		}()
		test(v)
		keyboard.Close()
		v.after("", time.Minute).hasLeft()
	})
}

// after types the keys, and then lets time pass.
func (v *viewer) after(keys string, wait time.Duration) *viewer {
	if keys != "" {
		_, _ = io.WriteString(v.keyboard, keys)
	}
	time.Sleep(wait)
	synctest.Wait()
	return v
}

func (v *viewer) sent() (frames, bytes int) {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.frames, v.bytes
}

func (v *viewer) sees(texts ...string) {
	v.t.Helper()
	v.mu.Lock()
	defer v.mu.Unlock()
	for _, text := range texts {
		if screen := v.screen.String(); !strings.Contains(screen, text) {
			v.t.Errorf("%q is not on the screen:\n%s", text, screen)
		}
	}
}

func (v *viewer) hasLeft() {
	v.t.Helper()
	if !v.left || v.screen.IsAltScreen() {
		v.t.Error("the animation has not given the screen back")
	}
	v.sees("before")
}

func TestKeys(t *testing.T) {
	playCounter(t, 1000, animation.Options{Speed: 4}, 0, func(v *viewer) {
		v.after("", time.Second).sees("at 4.", "4/s", "q leave")
		v.after(" ", time.Hour).sees("at 4.", "paused")
		v.after("\r\x1b[C", time.Hour).sees("at 6.", "paused")
		v.after("+ ", time.Second).sees("at 14.", "8/s")
		v.after("-----", 2*time.Second).sees("at 16.", "1/s")
		v.after("\r", time.Hour).sees("at 17.", "paused")
	})
}

func TestWaysToLeave(t *testing.T) {
	for _, key := range []string{"q", "\x1b", "\x03"} {
		playCounter(t, 1000, animation.Options{Paused: true}, 0, func(v *viewer) { v.after(key, time.Second).hasLeft() })
	}
	playCounter(t, 1000, animation.Options{Paused: true}, 0, func(v *viewer) {
		v.cancel()
		v.after("", 0).hasLeft()
	})
}

func TestTheEndStaysAMomentAndThenLeaves(t *testing.T) {
	playCounter(t, 8, animation.Options{}, 0, func(v *viewer) {
		v.after("", 2*time.Second).sees("at 8.", "done")
		v.after("", 2*time.Second).hasLeft()
	})
	playCounter(t, 2, animation.Options{Paused: true}, 0, func(v *viewer) {
		v.after("\r\r\r\r", time.Hour).sees("at 2.", "done")
	})
}

func TestAFrameSendsOnlyWhatChanged(t *testing.T) {
	playCounter(t, 1e9, animation.Options{Speed: 1000}, 0, func(v *viewer) {
		_, first := v.after("", 0).sent()
		frames, bytes := v.after("", 10*time.Second).sent()
		if frames > 121 || bytes-first > 12*frames {
			t.Errorf("sent %d frames, of %d bytes in all", frames, bytes)
		}
	})
}

func TestASlowClientKeepsThePaceWithFewerFrames(t *testing.T) {
	playCounter(t, 1000, animation.Options{Speed: 100}, time.Second/2, func(v *viewer) {
		v.after("", 10100*time.Millisecond).sees("at 1000.")
		if frames, _ := v.sent(); frames > 21 {
			t.Errorf("sent %d frames", frames)
		}
	})
}

func TestAResizeRedraws(t *testing.T) {
	playCounter(t, 1000, animation.Options{Paused: true}, 0, func(v *viewer) {
		v.after("", 0).screen.Resize(60, 10)
		v.terminal.Resize(terminal.Size{Width: 60, Height: 10})
		v.after("", 0).sees(strings.Repeat("=", 60), "Enter step")
	})
}
