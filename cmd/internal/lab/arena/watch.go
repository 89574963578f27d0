package arena

import (
	"context"
	"time"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/show/animation"
	"clew/cmd/internal/show/cells"
	"clew/cmd/internal/show/text"
	"clew/world/maze"
)

// watchOne is Run shown in a terminal, a move at a time. Leaving stops the program.
// The error is that of a write to the terminal.
func watchOne(ctx context.Context, t *terminal.Terminal, style text.Style, m *maze.Maze, setup Setup, options animation.Options) (Result, error) {
	ctx, stop := context.WithCancel(ctx)
	s := startPacedTrial(ctx, m, setup)
	err := animation.Play(ctx, t, style, s, options)
	stop()
	<-s.done
	return s.trial.result(), err
}

// A pacedTrial is a trial that holds each move back until the player asks for a step.
type pacedTrial struct {
	trial *trial
	// The trial sends on asked when it has a move to make, and makes it once it is allowed.
	asked, allowed chan struct{}
	holding        bool // a move has been asked for and not yet allowed
	done           chan struct{}
	window         cells.Window
}

// stepWait is how long a program may think before the keys and the screen get their turn.
const stepWait = 50 * time.Millisecond

func startPacedTrial(ctx context.Context, m *maze.Maze, setup Setup) *pacedTrial {
	s := &pacedTrial{trial: newTrial(m, setup), asked: make(chan struct{}, 1), allowed: make(chan struct{}, 1), done: make(chan struct{})}
	s.trial.pace = func() {
		select {
		case s.asked <- struct{}{}:
		case <-s.done:
		}
		select {
		case <-s.allowed:
		case <-s.done:
		}
	}
	go func() {
		defer close(s.done)
		s.trial.run(ctx)
	}()
	return s
}

// Advance waits for the move after the last, so that what the program draws on arriving is in the frame.
func (s *pacedTrial) Advance(steps int) animation.Progress {
	limit, cancel := context.WithTimeout(context.Background(), stepWait)
	defer cancel()
	for ; s.awaitMove(limit) && steps > 0; steps-- {
		s.holding = false
		s.allowed <- struct{}{}
	}
	select {
	case <-s.done:
		return animation.Done
	default:
		return animation.Going
	}
}

func (s *pacedTrial) awaitMove(limit context.Context) bool {
	if !s.holding {
		select {
		case <-s.asked:
			s.holding = true
		case <-s.done:
		case <-limit.Done():
		}
	}
	return s.holding
}
