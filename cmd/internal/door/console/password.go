package console

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"clew/game/view"
)

const firstQuestion = "New password:"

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
	// The reply's own words have been shown, above the first question.
	wordless := *reply
	wordless.Blocks = nil
	again := ""
	if password != "" {
		again, err = s.mode.readSecret(&wordless, "The same again:")
		if err != nil {
			return err
		}
	}
	return s.show(s.savePassword(&wordless, password, again))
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
	return carryOut(reply, s.SetPassword, password)
}
