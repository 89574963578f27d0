package console

import (
	"slices"
	"strings"

	"clew/cmd/internal/door/terminal"
	"clew/game/view"
)

// dumbMode is for a terminal that obeys no escape code. It echoes and rubs out as a system's own
// line editing does, and the cursor stays at the end of the line.
type dumbMode struct {
	*session
	term   *terminal.Terminal
	secret secretKeys
	editor editor
	// asking is the prompt in use. It is empty between a reply and the next question.
	asking string
	// echoed is as much of the prompt and the line as has been shown.
	echoed []rune
}

func (m *dumbMode) closeEditor() { m.editor.reset() }

func (m *dumbMode) readLine() (string, error) {
	m.write("\n")
	m.asking = prompt
	for {
		key, err := receive(m.session, m.term.Keys())
		switch {
		case err != nil:
			return "", err
		case key.Unmarked() == terminal.Enter:
			return m.editor.text(), nil
		case key == terminal.CtrlD && len(m.editor.line) == 0:
			m.editor.insert("quit")
			return "quit", nil
		case key == terminal.CtrlC:
			m.interrupt()
		case key == terminal.Backspace, key == terminal.CtrlU, key == terminal.CtrlW:
			m.editor.press(key)
		default:
			m.editor.press(asText(key))
		}
	}
}

func (m *dumbMode) interrupt() {
	m.refresh()
	m.write("^C")
	m.leaveLine()
	if len(m.editor.line) == 0 {
		m.print(howToLeave())
	}
	m.editor.reset()
}

func (m *dumbMode) readSecret(reply *view.View, question string) (string, error) {
	m.show(reply)
	m.asking = question + " "
	return m.secret.read(question)
}

func (m *dumbMode) show(v *view.View) {
	if isSilent(v) {
		return
	}
	if v.Kind == view.Reply {
		m.answered(v.Secret)
	}
	m.leaveLine()
	m.screen.Width, m.screen.Height = m.term.Size().Width, m.term.Size().Height
	m.printView(v)
}

// answered leaves the line that was sent on the screen, unless it is secret.
func (m *dumbMode) answered(secret bool) {
	if secret && m.asking == prompt {
		m.editor.reset()
		m.editor.insert(hiddenLine)
	}
	m.refresh()
	m.editor.reset()
	m.asking = ""
}

func (m *dumbMode) showMouse(reply *view.View, shown solver) error {
	return m.reportMouse(reply, shown)
}

// refresh rubs out what has gone from the line, and adds what is new.
func (m *dumbMode) refresh() {
	typed, _ := m.editor.shown()
	line := slices.Concat([]rune(m.asking), typed)
	same := commonLength(line, m.echoed)
	for _, r := range m.echoed[same:] {
		m.write(strings.Repeat("\b \b", runeWidth(r)))
	}
	m.write(string(line[same:]))
	m.echoed = line
}

func (m *dumbMode) end(farewell []view.Block) {
	m.leaveLine()
	m.print(farewell...)
}

func (m *dumbMode) leaveLine() {
	if len(m.echoed) > 0 {
		m.write("\n")
	}
	m.echoed = nil
}
