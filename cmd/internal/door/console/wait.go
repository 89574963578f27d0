package console

import (
	"context"
	"fmt"
	"io"
	"time"

	"golang.org/x/time/rate"

	"clew/game/view"
)

// receive waits for the player's input, and shows events meanwhile. It fails with io.EOF when
// the input ends, with errGameOver after a Last view, and when the context ends or a write fails.
func receive[T any](s *session, input <-chan T) (T, error) {
	var none T
	for {
		// While input is waiting, as in a paste, output gathers into fewer writes.
		if len(input) == 0 || len(s.unsent) > maxKeptOutput {
			s.mode.refresh()
			if err := s.flush(); err != nil {
				return none, err
			}
		}
		select {
		case value, ok := <-input:
			if !ok {
				return none, io.EOF
			}
			s.resetIdleTimer()
			return value, nil
		case v := <-s.seat.Views():
			if err := s.show(v); err != nil {
				return none, err
			}
		case <-s.resized:
			continue // to refresh the screen
		case <-s.ctx.Done():
			return none, context.Cause(s.ctx)
		}
	}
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

// paceCommand counts a command, and waits until every limit allows it.
func (s *session) paceCommand() error {
	s.charge(s.Commands)
	return s.pause(time.Until(s.notBefore))
}

// charge counts one action against a limit.
func (s *session) charge(limit *rate.Limiter) {
	if limit == nil {
		return
	}
	now := time.Now()
	reservation := limit.ReserveN(now, 1)
	allowed := now.Add(reservation.DelayFrom(now))
	if allowed.After(s.notBefore) {
		s.notBefore = allowed
	}
}

// pause takes no input for a while, and shows events meanwhile.
func (s *session) pause(wait time.Duration) error {
	if wait <= 0 {
		return nil
	}
	_, err := receive(s, time.After(wait))
	return err
}
