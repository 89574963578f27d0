package console

import (
	"context"
	"errors"
	"io"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/show/text"
	"clew/game/view"
)

func isPlaying() bool {
	stacks := make([]byte, 1<<20)
	return strings.Contains(string(stacks[:runtime.Stack(stacks, true)]), "playAndEnd")
}

func TestARestingPlayerHasNoGoroutine(t *testing.T) {
	options := Options{SetPassword: func(string) ([]view.Block, error) { return nil, nil }}
	play(t, 80, options, func(t *testing.T, p *player) {
		for name, disturb := range map[string]func(){
			"a line":      func() { p.types("n\r") },
			"half a line": func() { p.types("lo") },
			"news":        func() { p.hears(speech("Hello.")) },
			"a resize":    func() { p.term.Resize(terminal.Size{Width: 60, Height: 20}) },
		} {
			disturb()
			synctest.Wait()
			expect(t, "playing after "+name, isPlaying(), false)
		}
		p.types("\x15password\r")
		expect(t, "playing at a question", isPlaying(), true)
	})
}

// startWith gives the keyboard of a session that writes to nowhere, and what will tell of its end.
func startWith(ctx context.Context, seat TerminalSeat, options Options) (keyboard *io.PipeWriter, ended <-chan error) {
	in, keyboard := io.Pipe()
	result := make(chan error, 1)
	StartTerminal(ctx, seat, terminal.New(in, io.Discard, terminal.Size{}), text.Style{}, options, func(err error) { result <- err })
	return keyboard, result
}

// Each key and each view races with the session's going to rest. One that failed to wake it would leave this waiting.
func TestNoWakeIsLost(t *testing.T) {
	const count = 2000
	seat := newEchoSeat()
	seat.views = make(chan *view.View, 3*count)
	seat.views <- &view.View{Kind: view.Welcome}
	keyboard, ended := startWith(t.Context(), seat, Options{})
	var sending sync.WaitGroup
	sending.Go(func() {
		for range count {
			seat.deliver(speech("Hello."))
			for len(seat.views) > 0 {
				runtime.Gosched()
			}
		}
	})
	for range count {
		_, _ = io.WriteString(keyboard, "n\r") // only this test closes the pipe
	}
	sending.Wait()
	keyboard.Close()
	expect(t, "the end", <-ended, nil)
	expect(t, "the game heard", seat.heard(), strings.Repeat("n|", count))
}

func TestARestingSessionEndsWithItsContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		keyboard, ended := startWith(ctx, newEchoSeat(), Options{})
		defer keyboard.Close()
		synctest.Wait()
		cancel()
		expect(t, "the end", <-ended, context.Canceled)
	})
}

func TestAPanicEndsOnlyTheSession(t *testing.T) {
	broken := func(view.Scores) ([]view.Block, error) { panic("a fault") }
	keyboard, ended := startWith(t.Context(), newEchoSeat(), Options{Scores: broken})
	defer keyboard.Close()
	_, _ = io.WriteString(keyboard, "scores\r") // only this test closes the pipe
	if err := <-ended; !errors.Is(err, ErrPanic) || !strings.Contains(err.Error(), "a fault") {
		t.Errorf("the session ended with %v", err)
	}
}

func TestAMoveIsTypedWithNoAllocation(t *testing.T) {
	var e editor
	var line string
	typeMove := func() {
		e.press('n')
		line = e.text()
		e.reset()
	}
	expect(t, "allocations", testing.AllocsPerRun(10, typeMove), 0)
	expect(t, "the line", line, "n")
}
