package console

import (
	"context"
	"errors"
	"io"

	"github.com/charmbracelet/x/ansi"

	"clew/cmd/internal/show/text"
	"clew/game/view"
)

// Plain plays in whole lines, with no escape codes. It prompts before it waits, for a script that
// looks for that, and repeats each line after its prompt, so that the output reads as a transcript.
func Plain(ctx context.Context, seat Seat, in io.Reader, out io.Writer, options Options) error {
	m := &plainMode{session: newSession(seat, out, text.Style{}, options), input: readLines(in)}
	defer m.input.close()
	return m.run(ctx, m)
}

type plainMode struct {
	*session
	input *lineReader
	line  string
	// A line is awaited, and then unanswered until it is shown above its reply.
	awaited, unanswered bool
	// prompted means that the output ends in the prompt.
	prompted bool
}

// hiddenLine stands for a line that may hold a password.
const hiddenLine = "(hidden)"

func (m *plainMode) readLine() (line string, err error) {
	m.write("\n")
	m.prompt()
	m.awaited = true
	m.line, err = m.input.next(m.session)
	m.awaited, m.unanswered = false, true
	if err == nil && m.Echoed {
		m.prompted, m.unanswered = false, false
	}
	return m.line, err
}

func (m *plainMode) readSecret(reply *view.View, question string) (string, error) {
	m.show(adding(reply, view.Text{{Text: question}}))
	return m.input.next(m.session)
}

func (m *plainMode) show(v *view.View) {
	if v.Kind == view.Reply && m.unanswered {
		m.unanswered = false
		if v.Secret {
			m.line = hiddenLine
		}
		m.prompt()
		m.write(ansi.Truncate(text.Clean(m.line), view.MaxLine, "..."))
	}
	m.leavePrompt()
	m.print(v.Blocks...)
}

// refresh prompts again under an event.
func (m *plainMode) refresh() {
	if m.awaited {
		m.prompt()
	}
}

func (m *plainMode) end(farewell []view.Block) {
	m.leavePrompt()
	m.print(farewell...)
}

func (m *plainMode) prompt() {
	if !m.prompted {
		m.write(prompt)
	}
	m.prompted = true
}

func (m *plainMode) leavePrompt() {
	if m.prompted {
		m.write("\n")
	}
	m.prompted = false
}

// OneLine plays one line, writes its reply alone, and reports whether the line did what it asked.
func OneLine(ctx context.Context, seat Seat, line string, out io.Writer, screen text.Style, options Options) (bool, error) {
	options.Farewell = nil
	m := &lineMode{session: newSession(seat, out, screen, options), line: line[:min(len(line), maxLineBytes)]}
	err := m.run(ctx, m)
	return m.ok, err
}

type lineMode struct {
	*session
	line     string
	sent, ok bool
}

var errOneLine = errors.New("a password is asked for twice, so connect without a command and type it there")

func (m *lineMode) readLine() (string, error) {
	if m.sent {
		return "", io.EOF
	}
	m.sent = true
	return m.line, nil
}

func (m *lineMode) readSecret(*view.View, string) (string, error) { return "", errOneLine }

func (m *lineMode) show(v *view.View) {
	if v.Kind == view.Reply {
		m.ok = succeeded(v)
	}
	if v.Kind == view.Reply || v.Last {
		m.print(v.Blocks...)
	}
}

func (m *lineMode) refresh() {}

func (m *lineMode) end([]view.Block) {}

func succeeded(v *view.View) bool { return v.Error == "" && v.Question == "" }
