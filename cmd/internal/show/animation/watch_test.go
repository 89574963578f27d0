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
	if c.at = min(c.at+steps, c.end); c.at == c.end {
		return animation.Done
	}
	return animation.Going
}

func (c *counter) Draw(f animation.Frame) {
	f.Text(0, 0, strings.Repeat("=", f.Width), cells.Ink{})
	f.Text(0, 1, "at "+strconv.Itoa(c.at)+".", cells.Ink{})
}

// watcher is someone at a terminal, in a bubble's fake time.
type watcher struct {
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

func (w *watcher) Write(frame []byte) (int, error) {
	w.mu.Lock()
	_, _ = w.screen.Write(frame)
	w.frames, w.bytes = w.frames+1, w.bytes+len(frame)
	lag := w.lag
	w.mu.Unlock()
	time.Sleep(lag)
	return len(frame), nil
}

func watching(t *testing.T, end int, options animation.Options, lag time.Duration, test func(*watcher)) {
	synctest.Test(t, func(t *testing.T) {
		keys, keyboard := io.Pipe()
		ctx, cancel := context.WithCancel(t.Context())
		w := &watcher{t: t, keyboard: keyboard, cancel: cancel, screen: vt.NewEmulator(40, 10), lag: lag}
		w.terminal = terminal.New(keys, w, terminal.Size{Width: 40, Height: 10})
		_, _ = w.screen.WriteString("before")
		go func() {
			if err := animation.Play(ctx, w.terminal, text.Style{Colour: true}, &counter{end: end}, options); err != nil {
				t.Error(err)
			}
			w.mu.Lock()
			defer w.mu.Unlock()
			w.left = true
		}()
		test(w)
		keyboard.Close()
		w.after("", time.Minute).hasLeft()
	})
}

func (w *watcher) after(keys string, wait time.Duration) *watcher {
	if keys != "" {
		_, _ = io.WriteString(w.keyboard, keys)
	}
	time.Sleep(wait)
	synctest.Wait()
	return w
}

func (w *watcher) sent() (frames, bytes int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.frames, w.bytes
}

func (w *watcher) sees(texts ...string) {
	w.t.Helper()
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, text := range texts {
		if screen := w.screen.String(); !strings.Contains(screen, text) {
			w.t.Errorf("%q is not on the screen:\n%s", text, screen)
		}
	}
}

func (w *watcher) hasLeft() {
	w.t.Helper()
	if !w.left || w.screen.IsAltScreen() {
		w.t.Error("the animation has not given the screen back")
	}
	w.sees("before")
}

func TestKeys(t *testing.T) {
	watching(t, 1000, animation.Options{Speed: 4}, 0, func(w *watcher) {
		w.after("", time.Second).sees("at 4.", "4/s", "q leave")
		w.after(" ", time.Hour).sees("at 4.", "paused")
		w.after("\r\x1b[C", time.Hour).sees("at 6.", "paused")
		w.after("+ ", time.Second).sees("at 14.", "8/s")
		w.after("-----", 2*time.Second).sees("at 16.", "1/s")
		w.after("\r", time.Hour).sees("at 17.", "paused")
	})
}

func TestWaysToLeave(t *testing.T) {
	for _, key := range []string{"q", "\x1b", "\x03"} {
		watching(t, 1000, animation.Options{Paused: true}, 0, func(w *watcher) { w.after(key, time.Second).hasLeft() })
	}
	watching(t, 1000, animation.Options{Paused: true}, 0, func(w *watcher) {
		w.cancel()
		w.after("", 0).hasLeft()
	})
}

func TestTheEndLingersAndThenLeaves(t *testing.T) {
	watching(t, 8, animation.Options{}, 0, func(w *watcher) {
		w.after("", 2*time.Second).sees("at 8.", "done")
		w.after("", 2*time.Second).hasLeft()
	})
	watching(t, 2, animation.Options{Paused: true}, 0, func(w *watcher) {
		w.after("\r\r\r\r", time.Hour).sees("at 2.", "done")
	})
}

func TestAFrameSendsOnlyWhatChanged(t *testing.T) {
	watching(t, 1e9, animation.Options{Speed: 1000}, 0, func(w *watcher) {
		_, first := w.after("", 0).sent()
		if frames, bytes := w.after("", 10*time.Second).sent(); frames > 121 || bytes-first > 12*frames {
			t.Errorf("sent %d frames, of %d bytes in all", frames, bytes)
		}
	})
}

func TestASlowClientKeepsThePaceWithFewerFrames(t *testing.T) {
	watching(t, 1000, animation.Options{Speed: 100}, time.Second/2, func(w *watcher) {
		w.after("", 10100*time.Millisecond).sees("at 1000.")
		if frames, _ := w.sent(); frames > 21 {
			t.Errorf("sent %d frames", frames)
		}
	})
}

func TestAResizeRedraws(t *testing.T) {
	watching(t, 1000, animation.Options{Paused: true}, 0, func(w *watcher) {
		w.after("", 0).screen.Resize(60, 10)
		w.terminal.Resize(terminal.Size{Width: 60, Height: 10})
		w.after("", 0).sees(strings.Repeat("=", 60), "Enter step")
	})
}
