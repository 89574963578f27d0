package console

import (
	"errors"
	"fmt"
	"time"
	"unicode/utf8"

	"clew/game/view"
)

const firstQuestion = "New password:"

// hashingWork is about what a new password costs the server.
const hashingWork = 50 * time.Millisecond

// changePassword asks for a new password twice, and hands it to the door.
func (s *session) changePassword(reply *view.View) error {
	if s.SetPassword == nil {
		return s.show(withNoAccounts(reply))
	}
	password, err := s.mode.readSecret(reply, firstQuestion)
	if errors.Is(err, errOneLine) {
		return s.show(withRefusal(reply, err))
	}
	if err != nil {
		return err
	}
	again := ""
	if password != "" {
		again, err = s.mode.readSecret(s.wordless(reply), "The same again:")
		if err != nil {
			return err
		}
	}
	return s.show(s.savePassword(s.wordless(reply), password, again))
}

// savePassword adds to a reply what came of the two answers.
func (s *session) savePassword(reply *view.View, password, again string) *view.View {
	switch {
	case password == "" || again == "":
		return withError(reply, codeCancelled, view.Format("Your password is unchanged."))
	case utf8.RuneCountInString(password) > view.MaxLine:
		return withRefusal(reply, fmt.Errorf("that is over %d characters, so your password is unchanged", view.MaxLine))
	case password != again:
		return withError(reply, codeMismatch, view.Format("Those two differ, so your password is unchanged."))
	}
	// A whole class may be queueing for the hasher, so the clock would overcharge.
	s.meter.Charge(hashingWork)
	resume := s.meter.Pause()
	defer resume()
	return carryOut(reply, s.SetPassword, password)
}
