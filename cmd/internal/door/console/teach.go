package console

import (
	"context"
	"errors"
	"slices"

	"clew/cmd/internal/lobby/league"
	"clew/game/view"
)

// errAskedForProgram means that the reply has been shown, and that the program will come with a later line, if at all.
var errAskedForProgram = errors.New("the program has been asked for")

// A reportShower is a mode that has a use for a report's facts, as well as for its words.
type reportShower interface {
	showReport(reply *view.View, report league.Report)
}

// teach takes all of a program before it judges any, so that no line of one is ever played as a command.
func (s *session) teach(reply *view.View, request view.Teach) error {
	program := newDraft(request.FirstLine)
	err := s.mode.readProgram(reply, program)
	if errors.Is(err, errAskedForProgram) {
		return nil
	}
	if err != nil {
		return err
	}
	wordless := s.wordless(reply)
	if fault := program.fault(); fault != nil {
		return s.showReport(wordless, league.Refusal(fault), nil)
	}
	if program.isCancelled() {
		return s.show(withError(wordless, codeCancelled, view.Format("No program was given, so your mouse is as it was.")))
	}
	s.meter.Start() // waiting for the end of an input leaves it stopped
	report, err := s.Trainer.Teach(s.ctx, program.source)
	if s.ctx.Err() != nil {
		return context.Cause(s.ctx)
	}
	return s.showReport(wordless, report, err)
}

func (s *session) showLeague(reply *view.View, request view.League) error {
	report, err := s.Trainer.Standings(request)
	return s.showReport(reply, report, err)
}

// showReport shows a reply with a report, or with the error that came in place of one.
func (s *session) showReport(reply *view.View, report league.Report, failure error) error {
	if failure != nil {
		return s.show(withRefusal(reply, failure))
	}
	reply = withBlocks(reply, report.Blocks...)
	if report.Fault != nil {
		reply.Error = codeBadProgram
	}
	if shower, hasUse := s.mode.(reportShower); hasUse {
		shower.showReport(reply, report)
		return nil
	}
	return s.show(reply)
}

// callMice shows a run. The game knows the player's own mouse only by name, so it is fetched here.
func (s *session) callMice(reply *view.View, request view.Mouse) error {
	if slices.Contains(request.Mice, view.OwnMouse) {
		own, err := s.Trainer.Mouse()
		if err != nil {
			return s.show(withRefusal(reply, err))
		}
		request.Taught = append(request.Taught, own)
	}
	return s.mode.showMouse(reply, mouseSolver{request})
}

func withNoProgram(reply *view.View) *view.View {
	advice := view.Format("Your mouse has no program yet. `teach mouse` takes one in Python, such as this:")
	return withBlocks(withError(reply, codeNoMouse, advice), view.ExampleProgram)
}
