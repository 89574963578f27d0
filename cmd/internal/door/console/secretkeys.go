package console

import (
	"context"
	"slices"
	"time"

	"clew/cmd/internal/door/terminal"
	"clew/game/view"
)

// quietTime is how long the keyboard must be still before a paste with no brackets counts as over.
const quietTime = 150 * time.Millisecond

// secretKeys reads passwords from a terminal, without readline, whose ReadPassword leaks and shows
// no prompt on a server.
type secretKeys struct {
	*session
	term *terminal.Terminal
	// scripted means that the answers came before the first question, so commands may follow them.
	scripted bool
}

// read takes one answer. After the last, it drops whatever else was pasted, or the game would show and play it.
func (s *secretKeys) read(question string) (string, error) {
	if question == firstQuestion {
		s.scripted = s.term.KeysAreWaiting()
	}
	answer, end, err := s.readAnswer()
	isLast := answer == "" || question != firstQuestion
	switch {
	case err != nil || !isLast:
		return answer, err
	case end.Pasted():
		return answer, s.dropPaste()
	case end == terminal.Enter && !s.scripted:
		return answer, s.dropBurst()
	}
	return answer, nil
}

// readAnswer gives the bytes that the same keys would give at an ssh client's prompt, and the key
// that ended them. Systems differ over keys such as Esc and Ctrl-W, so Backspace does not take one
// of those out again, and the password is refused.
func (s *secretKeys) readAnswer() (answer string, end terminal.Key, err error) {
	var typed, control []terminal.Key
	for {
		key, err := receive(s.session, s.term.Keys())
		isEmpty := len(typed) == 0 && len(control) == 0
		switch {
		case err != nil, key == terminal.CtrlC, key == terminal.CtrlD && isEmpty:
			return "", key, err
		case key.Unmarked() == terminal.Enter:
			return spell(slices.Concat(typed, control)), key, nil
		case key == terminal.PasteEnd:
			continue
		case key == terminal.CtrlU:
			typed, control = nil, nil
		case key == terminal.Backspace:
			typed = typed[:max(len(typed)-1, 0)]
		case key < ' ' && key != terminal.Tab:
			control = []terminal.Key{key}
		case len(typed) <= view.MaxLine:
			typed = append(typed, key)
		}
	}
}

func spell(keys []terminal.Key) string {
	var text []byte
	for _, key := range keys {
		text = key.AppendBytes(text)
	}
	return string(text)
}

func (s *secretKeys) dropPaste() error {
	for {
		key, err := receive(s.session, s.term.Keys())
		if err != nil || key == terminal.PasteEnd {
			return err
		}
	}
}

// dropBurst is for a terminal that puts no brackets round a paste.
func (s *secretKeys) dropBurst() error {
	if !s.term.KeysAreWaiting() {
		return nil
	}
	s.meter.Stop() // waiting is no work
	for {
		select {
		case _, open := <-s.term.Keys():
			if !open {
				return nil
			}
		case <-time.After(quietTime):
			return nil
		case <-s.ctx.Done():
			return context.Cause(s.ctx)
		}
	}
}
