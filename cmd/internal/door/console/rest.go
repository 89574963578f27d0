package console

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync/atomic"

	"clew/cmd/internal/door/terminal"
)

// A player at a terminal is nearly always thinking, and a goroutine that waited for them would be a deep stack
// for the collector to scan. So at the usual prompt the session has none. Whatever brings it
// a key, a view, a new size or its end, wakes it.
//
// The way from a key to the game allocates nothing for a usual move. During a collection, each goroutine that allocates
// must first do some 64 KB of the collector's work, and in a crowd that would be more than the machine has time for.

// ErrPanic is a fault in a session that its caller's own recover could not reach.
var ErrPanic = errors.New("panic")

// errResting unwinds a session that has nothing to do.
var errResting = errors.New("nothing to do")

// sleeper is a session that rests.
type sleeper struct {
	session *session
	mode    editingMode
	// wakes counts the calls of wake since the session last rested. At most one goroutine plays, and only while it is above 0.
	wakes atomic.Int64
	// welcomed belongs to that goroutine.
	welcomed bool
	done     func(error)
	// play is playAndEnd, bound once so that wake does not allocate.
	play func()
}

// start plays in the background, and calls done at the end. notifiers are told how to wake the session.
func (s *session) start(ctx context.Context, m editingMode, done func(error), notifiers ...func(wake func())) {
	s.begin(ctx, m)
	z := &sleeper{session: s, mode: m, done: done}
	z.play = z.playAndEnd
	for _, notify := range notifiers {
		notify(z.wake)
	}
	context.AfterFunc(s.ctx, z.wake)
	z.wake()
}

// wake never waits. It does nothing to a session that has ended, whose count stays above 0.
func (z *sleeper) wake() {
	if wakes := z.wakes.Add(1); wakes == 1 {
		go z.play()
	}
}

func (z *sleeper) playAndEnd() {
	growStack()
	err := catchPanic(z.playUntilRest)
	if errors.Is(err, errResting) {
		return
	}
	if fault := catchPanic(z.tidy); fault != nil {
		err = fault
	}
	z.done(err)
}

// growStack has a new goroutine's stack copied once while it is empty, and not twice when it is deep.
//
//go:noinline
func growStack() {
	var room [4 << 10]byte
	runtime.KeepAlive(&room)
}

func catchPanic(work func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%w: %v\n%s", ErrPanic, fault, debug.Stack())
		}
	}()
	return work()
}

func (z *sleeper) tidy() error {
	z.session.release()
	z.mode.closeEditor()
	return nil
}

func (z *sleeper) playUntilRest() error {
	s := z.session
	if !z.welcomed {
		z.welcomed = true
		if err := s.welcome(); err != nil {
			return s.finish(err)
		}
	}
	for {
		wakes := z.wakes.Load()
		err := s.takeTurns()
		if !errors.Is(err, errResting) {
			return s.finish(err)
		}
		// A wake since the count was read may be for something that came after the session last looked.
		mayRest := z.wakes.CompareAndSwap(wakes, 0)
		if mayRest {
			return errResting
		}
	}
}

// nextKey is receive for a session that rests. It fails with errResting where receive would wait.
func (s *session) nextKey(keys <-chan terminal.Key) (terminal.Key, error) {
	for {
		if err := s.prepareToWait(len(keys)); err != nil {
			return 0, err
		}
		if s.ctx.Err() != nil {
			return 0, context.Cause(s.ctx)
		}
		select {
		case key, ok := <-keys:
			return key, s.tookInput(ok)
		case v := <-s.seat.Views():
			if err := s.show(v); err != nil {
				return 0, err
			}
		case <-s.resized:
			s.meter.Start() // for drawing the screen again
		default:
			return 0, errResting
		}
	}
}
