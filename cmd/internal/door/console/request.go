package console

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"clew/game/view"
)

// answer shows a reply, and carries out the slow work that it asks for.
func (s *session) answer(reply *view.View) error {
	if reply.Last {
		return s.show(reply)
	}
	switch request := reply.Request.(type) {
	case view.Mouse:
		return s.mode.showMouse(reply, request)
	case view.Password:
		return s.changePassword(reply)
	case view.Scores:
		reply = carryOut(reply, s.Scores, request)
	case view.Keys:
		reply = carryOut(reply, s.Keys, request)
	case view.Admin:
		reply = carryOut(reply, s.Admin, request)
	}
	return s.show(reply)
}

// carryOut adds to a reply what a door's handler makes of a request.
func carryOut[R any](reply *view.View, handle func(R) ([]view.Block, error), request R) *view.View {
	if handle == nil {
		return failing(reply, "local", view.Format(
			"This game is on your own machine, so it has no passwords, keys or other players. `clew serve` runs one that has."))
	}
	blocks, err := handle(request)
	if err != nil {
		return failing(reply, "refused", sentence(err))
	}
	return adding(reply, blocks...)
}

func (s *session) changePassword(reply *view.View) error {
	if s.SetPassword == nil {
		return s.show(carryOut(reply, s.SetPassword, ""))
	}
	password, err := s.mode.readSecret(reply, "New password:")
	outcome := *reply
	outcome.Blocks = nil
	again := ""
	if err == nil && password != "" {
		again, err = s.mode.readSecret(&outcome, "The same again:")
	}
	switch {
	case errors.Is(err, errOneLine):
		return s.show(failing(reply, "refused", sentence(err)))
	case err != nil:
		return err
	case password == "" || again == "":
		return s.show(failing(&outcome, "cancelled", view.Format("Your password is unchanged.")))
	case utf8.RuneCountInString(password) > view.MaxLine:
		return s.show(failing(&outcome, "refused", sentence(fmt.Errorf("that is over %d characters, so your password is unchanged", view.MaxLine))))
	case password != again:
		return s.show(failing(&outcome, "mismatch", view.Format("Those two differ, so your password is unchanged.")))
	}
	return s.show(carryOut(&outcome, s.SetPassword, password))
}

func failing(reply *view.View, code string, why view.Text) *view.View {
	failed := adding(reply, why)
	failed.Error = code
	return failed
}

// sentence gives an error's text a capital and a full stop.
func sentence(err error) view.Text {
	text := err.Error()
	first, size := utf8.DecodeRuneInString(text)
	return view.Text{{Text: string(unicode.ToUpper(first)) + strings.TrimSuffix(text[size:], ".") + "."}}
}

func inWords(d time.Duration) string {
	if d > time.Minute && d%time.Minute == 0 {
		return fmt.Sprintf("%d minutes", d/time.Minute)
	}
	return d.String()
}
