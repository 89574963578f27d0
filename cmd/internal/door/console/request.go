package console

import (
	"errors"

	"clew/cmd/internal/lobby/league"
	"clew/cmd/internal/show/text"
	"clew/game/view"
)

// The error codes that a console adds to the game's own. Scripts see them in JSON replies.
const (
	codeLocal      = "local"       // a local game has no accounts
	codeRefused    = "refused"     // the door would not do it
	codeCancelled  = "cancelled"   // no new password or program was typed
	codeMismatch   = "mismatch"    // the two passwords differ
	codeBadProgram = "bad-program" // a mouse's program was refused
	codeNoMouse    = "no-mouse"    // the player has taught none
)

// answer shows a reply, and carries out the slow work that it asks for.
func (s *session) answer(reply *view.View) error {
	if reply.Last {
		return s.show(reply)
	}
	switch request := reply.Request.(type) {
	case view.Mouse:
		return s.callMice(reply, request)
	case view.Search:
		return s.mode.showMouse(reply, searchSolver{request})
	case view.Replay:
		return s.replay(reply, request)
	case view.Password:
		return s.changePassword(reply)
	case view.Teach:
		return s.teach(reply, request)
	case view.League:
		return s.showLeague(reply, request)
	case view.Program:
		reply = carryOut(reply, s.Trainer.Show, request)
	case view.Scores:
		reply = carryOut(reply, s.Scores, request)
	case view.Keys:
		reply = carryOut(reply, s.Keys, request)
	case view.Web:
		reply = s.withLink(reply, request)
	case view.RaceLinks:
		if s.RaceLinks != nil {
			reply = withBlocks(reply, s.RaceLinks(request)...)
		}
	case view.Admin:
		s.meter.Stop() // an admin who has waited for a troubled server must not then rest
		reply = carryOut(reply, s.Admin, request)
	case view.Report:
		reply = carryOut(reply, s.Report, request)
	}
	return s.show(reply)
}

// carryOut adds to a reply what a door's handler makes of a request.
func carryOut[R any](reply *view.View, handle func(R) ([]view.Block, error), request R) *view.View {
	if handle == nil {
		return withNoAccounts(reply)
	}
	blocks, err := handle(request)
	if err != nil {
		return withRefusal(reply, err)
	}
	return withBlocks(reply, blocks...)
}

func (s *session) withLink(reply *view.View, request view.Web) *view.View {
	if s.Web == nil {
		return withError(reply, codeLocal, view.Format("To go on with this game in a browser, `quit`, and run `clew web` in place of `clew play`."))
	}
	return carryOut(reply, s.Web, request)
}

func withNoAccounts(reply *view.View) *view.View {
	return withError(reply, codeLocal, view.Format(
		"This game is on your own machine, so it has no passwords, keys or other players. `clew serve` runs one that has."))
}

func withRefusal(reply *view.View, why error) *view.View {
	if errors.Is(why, league.ErrUntaught) {
		return withNoProgram(reply)
	}
	return withError(reply, codeRefused, view.Text{{Text: text.Sentence(why.Error())}})
}

func withError(reply *view.View, code string, why view.Text) *view.View {
	failed := withBlocks(reply, why)
	failed.Error = code
	return failed
}

func succeeded(v *view.View) bool { return v.Error == "" && v.Question == "" }
