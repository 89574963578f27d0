package console

import (
	"context"
	"errors"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/show/text"
	"clew/game/view"
)

// TerminalSeat is a Seat that says when it has a view, as a *host.Seat does.
type TerminalSeat interface {
	Seat
	Notify(wake func())
}

// Terminal plays with line editing, history, completion and animation. The screen's size comes
// from term, and its other abilities from screen. A dumb one is sent no escape code.
func Terminal(ctx context.Context, seat TerminalSeat, term *terminal.Terminal, screen text.Style, options Options) error {
	ended := make(chan error)
	StartTerminal(ctx, seat, term, screen, options, func(err error) { ended <- err })
	return <-ended
}

// StartTerminal is Terminal for a caller that will not keep a goroutine waiting. It calls done with the result.
func StartTerminal(ctx context.Context, seat TerminalSeat, term *terminal.Terminal, screen text.Style, options Options, done func(error)) {
	s := newSession(seat, term, screen, options)
	secret := secretKeys{session: s, term: term}
	var m editingMode = &dumbMode{session: s, term: term, secret: secret}
	if !screen.Dumb {
		m = &terminalMode{session: s, term: term, secret: secret}
		s.resized = term.Resized()
		term.MarkPastes()
	}
	s.start(ctx, m, done, seat.Notify, term.Notify)
}

// editingMode is a mode whose editor may have started readline.
type editingMode interface {
	mode
	closeEditor()
}

// terminalMode keeps the line being typed at the bottom of the screen, and the foot
// above it. Anything else is shown by erasing those, and drawing them again underneath.
type terminalMode struct {
	*session
	term   *terminal.Terminal
	secret secretKeys
	editor editor
	drawn  drawnLine
	// asking is the prompt in use. It is empty between a reply and the next question.
	asking string

	foot foot
	// kept is nil outside a logic maze or a race's course, and for a screen reader.
	kept    *keptBoard
	course  course
	watched watchedBoard

	onCourse, takingProgram bool
	// heldAt is when a race's course was left, or a key last came that may have been held down since. Any other key clears it.
	heldAt time.Time
	// hasTyped means that the line has held some text since the last reply.
	hasTyped bool
	// isResting means that readLine was left with errResting, and is to go on with the same line.
	isResting bool
}

func (m *terminalMode) closeEditor() { m.editor.reset() }

func (m *terminalMode) beginLine() error {
	// The line stays in the editor until its reply says whether it may be kept.
	if m.kept == nil && m.asking == "" {
		m.takeDownFoot()
		m.write("\n")
	}
	m.asking = prompt
	m.hasTyped = false
	m.sentByKey = false
	m.refresh()
	return m.flush()
}

func (m *terminalMode) readLine() (string, error) {
	if !m.isResting {
		if err := m.beginLine(); err != nil {
			return "", err
		}
	}
	for {
		key, err := m.nextKey(m.term.Keys())
		m.isResting = errors.Is(err, errResting)
		if err != nil {
			return "", err
		}
		if key == terminal.PasteEnd {
			continue // it is no key, so a board that is held back waits on
		}
		isStray := m.dropStrayKey(key)
		if isStray {
			continue
		}
		command := m.commandFor(key)
		isEnter := key.Unmarked() == terminal.Enter
		emptyLine := len(m.editor.line) == 0
		wasHeldBack := m.bringBackBoard()
		sendsAtOnce := command != "" || isEnter
		switch {
		case wasHeldBack && emptyLine && sendsAtOnce:
			continue // nobody means to move on a board that they cannot see
		case command != "":
			m.sentByKey = true
			return command, nil
		case isEnter:
			return m.editor.text(), nil
		case key == terminal.CtrlD && emptyLine:
			m.editor.insert("quit")
			return "quit", nil
		}
		if err := m.press(key); err != nil {
			return "", err
		}
		m.hasTyped = m.hasTyped || len(m.editor.line) > 0
	}
}

func (m *terminalMode) press(key terminal.Key) error {
	if key.Pasted() {
		key = asText(key)
	}
	if key == ' ' && m.arrowsMove() && len(m.editor.line) == 0 {
		return nil // it could not be seen, and yet would stop the arrow keys from moving
	}
	switch key {
	case terminal.Tab:
		listed := m.complete()
		if !listed {
			return nil
		}
	case terminal.CtrlC:
		m.interrupt()
	case terminal.CtrlZ:
		return m.suspend()
	case terminal.CtrlL:
		m.write(ansi.CursorHomePosition + ansi.EraseEntireScreen)
		m.drawn.forget()
		m.foot.rows = nil
		m.foot.changed = true
	default:
		m.editor.press(key)
		return nil
	}
	// These keys cost as much as a command does, so a flood of them is slowed like one.
	return m.paceCommand()
}

func (m *terminalMode) interrupt() {
	empty := len(m.editor.line) == 0
	m.leaveLine("^C")
	if empty {
		m.tell(howToLeave())
	}
	m.editor.reset()
	m.hasTyped = false
}

func howToLeave() view.Text { return view.Format("To leave, type `quit` or press Ctrl-D.") }

// suspend leaves the line above the shell's prompt. The next refresh draws it again, and any board.
func (m *terminalMode) suspend() error {
	if !m.term.CanSuspend() {
		return nil
	}
	m.leaveLine("^Z")
	if err := m.flush(); err != nil {
		return err
	}
	m.term.Suspend()
	return nil
}

// complete adds what Tab can, or else lists the choices, and reports whether it listed them.
func (m *terminalMode) complete() bool {
	known := vocabulary{verbs: m.Verbs, things: m.standing.Words, places: m.standing.Places}
	addition, choices := known.complete(string(m.editor.line[:m.editor.cursor]))
	m.editor.insert(addition)
	if len(choices) == 0 {
		return false
	}
	m.leaveLine("")
	var list view.Text
	for _, choice := range choices {
		list = append(list, view.Span{Text: choice}, view.Span{Role: view.Faint, Text: ", "})
	}
	m.tell(list[:len(list)-1])
	return true
}

func (m *terminalMode) readSecret(reply *view.View, question string) (string, error) {
	m.show(reply)
	m.bringBackBoard()
	m.asking = question + " "
	return m.secret.read(question)
}

func (m *terminalMode) show(v *view.View) {
	m.measure()
	m.watched.follow(v)
	if m.hasFoot() {
		v = m.watched.withoutBoard(v)
	}
	if !tellsStanding(v) {
		m.showNews(v)
		return
	}
	m.showStanding(v)
	if v.Moved && m.takingProgram {
		m.print(howToEnd())
	}
}

// answered leaves the line that was sent on the screen and in the history, unless it is secret.
func (m *terminalMode) answered(secret bool) {
	if !secret {
		m.editor.remember()
	} else if m.asking == prompt {
		m.editor.reset()
		m.editor.insert(hiddenLine)
	}
	if m.sentByKey {
		m.eraseFootAndLine()
	} else {
		m.leaveLine("")
	}
	m.editor.reset()
	m.asking = ""
}

// leaveLine goes on to a new row, under the line as it stands with a mark after it.
func (m *terminalMode) leaveLine(mark string) {
	m.measure()
	m.takeDownFoot()
	line, _ := m.editor.shown()
	text := slices.Concat([]rune(m.asking), line, []rune(mark))
	m.unsent = m.drawn.draw(m.unsent, text, len(text))
	m.unsent = m.drawn.leave(m.unsent)
}

func (m *terminalMode) refresh() {
	m.measure()
	line, cursor := m.editor.shown()
	text := append([]rune(m.asking), line...)
	if m.foot.changed || len(m.foot.rows) > 0 {
		m.refreshFoot(m.drawn.positionOf(text).row + 1)
	}
	m.unsent = m.drawn.draw(m.unsent, text, utf8.RuneCountInString(m.asking)+cursor)
}

func (m *terminalMode) end(farewell []view.Block) {
	m.measure()
	m.takeDownFoot()
	m.unsent = m.drawn.erase(m.unsent)
	m.print(farewell...)
}

// measure follows the window's size.
func (m *terminalMode) measure() {
	size := m.term.Size()
	resized := size.Width != m.screen.Width || size.Height != m.screen.Height
	m.screen.Width, m.screen.Height = size.Width, size.Height
	m.unsent = m.drawn.resize(m.unsent, size.Width)
	if resized {
		m.refitFoot()
	}
}
