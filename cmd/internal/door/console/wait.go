package console

import (
	"context"
	"fmt"
	"io"
	"time"

	"clew/game/view"
)

// receive waits for the player's input, and shows events meanwhile. It fails with io.EOF when
// the input ends, with errGameOver after a Last view, and when the context ends or a write fails.
//
// The meter runs from one input to the wait for the next, so whatever a key or a line sets off is
// charged, and a player who owes a rest is given no more input. Events are not their doing, and are free.
func receive[T any](s *session, input <-chan T) (T, error) {
	var none T
	for {
		if err := s.prepareToWait(len(input)); err != nil {
			return none, err
		}
		select {
		case value, ok := <-input:
			return value, s.tookInput(ok)
		case v := <-s.seat.Views():
			if err := s.show(v); err != nil {
				return none, err
			}
		case <-s.resized:
			s.meter.Start() // for drawing the screen again
		case <-s.ctx.Done():
			return none, context.Cause(s.ctx)
		}
	}
}

// prepareToWait updates the screen and charges the work so far. It is told how many inputs have already come.
func (s *session) prepareToWait(waiting int) error {
	// While input is waiting, as in a paste, output gathers into fewer writes.
	if waiting == 0 || len(s.unsent) > outputSize {
		if err := s.updateScreen(); err != nil {
			return err
		}
	}
	return s.pause(s.meter.Stop())
}

// tookInput follows a receive from the input's channel, which was ok unless that has closed.
func (s *session) tookInput(ok bool) error {
	if !ok {
		return io.EOF
	}
	s.resetIdleTimer()
	s.meter.Start()
	return nil
}

// pause takes no input for a while, and shows events meanwhile. It fails as receive does.
func (s *session) pause(wait time.Duration) error {
	if wait <= 0 {
		return nil
	}
	over := time.After(wait)
	for {
		if err := s.updateScreen(); err != nil {
			return err
		}
		s.meter.Stop()
		select {
		case <-over:
			s.resetIdleTimer()
			return nil
		case v := <-s.seat.Views():
			if err := s.show(v); err != nil {
				return err
			}
		case <-s.ctx.Done():
			return context.Cause(s.ctx)
		}
	}
}

func (s *session) updateScreen() error {
	s.mode.refresh()
	return s.flush()
}

func (s *session) resetIdleTimer() {
	if s.idleTimer != nil {
		s.idleTimer.Reset(s.Idle)
	}
}

// idleEvent is the kind of the event that ends an idle session.
const idleEvent = "idle"

func idleNotice(limit time.Duration) *view.View {
	length := limit.String()
	if limit > time.Minute && limit%time.Minute == 0 {
		length = fmt.Sprintf("%d minutes", limit/time.Minute)
	}
	notice := view.Format("You have typed nothing for {}, so the connection is closed. Your game is saved.", view.Span{Text: length})
	return &view.View{Kind: view.Event, Event: idleEvent, Last: true, Blocks: []view.Block{notice}}
}
