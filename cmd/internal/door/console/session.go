package console

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"clew/cmd/internal/lobby/pace"
	"clew/cmd/internal/show/text"
	"clew/game/view"
)

const (
	prompt = "> "
	// hiddenLine stands for a line that may hold a password.
	hiddenLine = "(hidden)"
)

// A mode is one way of reading lines and showing views.
type mode interface {
	// readLine waits for a command. Its errors are those of receive, or errResting, after which it is called again for the same line.
	readLine() (string, error)
	// readSecret shows a reply, asks a question, and waits for an answer that is never shown.
	readSecret(reply *view.View, question string) (string, error)
	// readProgram shows a reply, and fills a draft with the whole of a program.
	readProgram(reply *view.View, program *draft) error
	// show adds a view to the output.
	show(v *view.View)
	// showMouse shows a reply and the run that it asks for.
	showMouse(reply *view.View, shown solver) error
	// refresh brings the screen up to date, before a wait.
	refresh()
	// end adds the last of the output, when no Last view will come.
	end(farewell []view.Block)
}

// session is what the modes share. One goroutine at a time owns it.
type session struct {
	Options
	ctx    context.Context
	cancel context.CancelCauseFunc
	seat   Seat
	mode   mode

	out     io.Writer
	unsent  []byte
	screen  text.Style
	resized <-chan struct{} // nil without a terminal

	// standing is the latest view that told how the character stands, less its words and with any later news of their race.
	standing view.View
	// Of the latest line: a key sent it by itself; an event has moved the character since it was read.
	sentByKey, wasMoved bool

	idleTimer *time.Timer
	meter     *pace.Meter
}

// errGameOver unwinds a session whose Last view has been shown.
var errGameOver = errors.New("the game is over")

// errOvertaken withdraws a move that has not been sent yet.
var errOvertaken = errors.New("an event has moved the character")

func newSession(seat Seat, out io.Writer, screen text.Style, options Options) *session {
	return &session{Options: options, seat: seat, out: out, screen: screen}
}

// run plays in one mode until the end.
func (s *session) run(ctx context.Context, m mode) error {
	s.begin(ctx, m)
	defer s.release()
	err := s.welcome()
	if err == nil {
		err = s.takeTurns()
	}
	return s.finish(err)
}

// begin takes up what release gives back.
func (s *session) begin(ctx context.Context, m mode) {
	ctx, s.cancel = context.WithCancelCause(ctx)
	s.meter = s.Pace.Open()
	s.ctx = pace.WithMeter(ctx, s.meter)
	s.mode = m
	if s.Idle > 0 {
		s.idleTimer = time.AfterFunc(s.Idle, func() { s.cancel(ErrIdle) })
	}
}

func (s *session) release() {
	if s.idleTimer != nil {
		s.idleTimer.Stop()
	}
	s.meter.Close()
	s.cancel(nil)
}

// takeTurns goes on until one fails.
func (s *session) takeTurns() error {
	for {
		if err := s.turn(); err != nil {
			return err
		}
	}
}

func (s *session) finish(cause error) error {
	switch {
	case errors.Is(cause, errGameOver):
		return s.flush()
	case errors.Is(cause, io.EOF):
		s.mode.end(s.farewell())
		return s.flush()
	case errors.Is(cause, ErrIdle):
		_ = s.show(idleNotice(s.Idle)) // always errGameOver
		return errors.Join(cause, s.flush())
	}
	return cause
}

func (s *session) farewell() []view.Block {
	if s.Farewell == nil {
		return nil
	}
	return s.Farewell()
}

func (s *session) welcome() error {
	welcome, err := s.await()
	if err != nil {
		return err
	}
	return s.show(withBlocks(welcome, s.Welcome...))
}

func (s *session) turn() error {
	line, err := s.mode.readLine()
	if err != nil {
		return err
	}
	s.wasMoved = false
	reply, err := s.play(line)
	if errors.Is(err, errOvertaken) {
		return nil
	}
	if err != nil {
		return err
	}
	defer reply.Recycle()
	return s.answer(reply)
}

// play sends a line when the player's pace allows, and gives its reply.
func (s *session) play(line string) (*view.View, error) {
	wait, err := s.meter.BeginLine(s.ctx)
	if err != nil {
		return nil, err
	}
	defer s.meter.EndLine()
	if err := s.pause(wait); err != nil {
		return nil, err
	}
	if err := s.checkKeyStillApplies(); err != nil {
		return nil, err
	}
	s.meter.AwaitLoop()
	s.seat.Send(line)
	reply, err := s.await()
	if err != nil {
		return nil, err
	}
	s.meter.CountLine(reply.Commands, reply.Spoke)
	return reply, nil
}

// checkKeyStillApplies fails with errOvertaken if a key was pressed in one place, and would be played in another.
func (s *session) checkKeyStillApplies() error {
	if !s.sentByKey {
		return nil
	}
	for range len(s.seat.Views()) {
		if err := s.show(<-s.seat.Views()); err != nil {
			return err
		}
	}
	if s.wasMoved {
		return errOvertaken
	}
	return nil
}

// paceCommand is for a key that counts as a command, though it sends none.
func (s *session) paceCommand() error {
	s.mode.refresh() // while the meter runs
	wait, err := s.meter.BeginLine(s.ctx)
	if err != nil {
		return err
	}
	defer s.meter.EndLine()
	return s.pause(wait)
}

// await returns the Welcome or Reply that is due. It writes nothing, so that the echo of a
// line, its reply and the next prompt can all go in one packet.
func (s *session) await() (*view.View, error) {
	for {
		// The game always answers, so nothing else need be watched.
		v := <-s.seat.Views()
		if v != nil && v.Kind != view.Event {
			s.follow(v)
			s.meter.Charge(s.seat.Work())
			s.meter.Start()
			return v, nil
		}
		if err := s.show(v); err != nil {
			return nil, err
		}
	}
}

// show returns errGameOver after a Last view. A nil view is the seat closing without one.
func (s *session) show(v *view.View) error {
	if v == nil {
		s.mode.end(s.farewell())
		return errGameOver
	}
	s.borrowBuffer()
	if v.Kind == view.Event {
		s.follow(v)
	}
	if v.Last {
		s.mode.show(withBlocks(v, s.farewell()...))
		return errGameOver
	}
	s.mode.show(v)
	return nil
}

// style is the screen as the player has chosen to see it.
func (s *session) style() text.Style { return s.screen.With(s.standing.Settings) }

// withBlocks returns a view with more blocks. It copies, because one event may go to many players.
func withBlocks(v *view.View, blocks ...view.Block) *view.View {
	longer := *v
	longer.Blocks = slices.Concat(v.Blocks, blocks)
	return &longer
}
