package console

import (
	"context"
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

func (m *plainMode) readLine() (line string, err error) {
	m.write("\n")
	m.prompt()
	m.awaited = true
	m.line, err = m.input.next(m.session)
	m.awaited = false
	m.unanswered = true
	if err == nil && m.Echoed {
		// The player's own terminal has shown the line, and gone on to the next.
		m.prompted = false
		m.unanswered = false
	}
	return m.line, err
}

func (m *plainMode) readSecret(reply *view.View, question string) (string, error) {
	if question == firstQuestion {
		// A script and a person look the same from here, and only the client could stop its own echo.
		reply = withBlocks(reply, view.Format("This connection has no terminal, so a password that you type will be shown. "+
			"To hide it, press Enter now, and connect again with `ssh -t`."))
	}
	m.show(withBlocks(reply, view.Text{{Text: question}}))
	return m.input.next(m.session)
}

func (m *plainMode) show(v *view.View) {
	if isSilent(v) {
		return
	}
	if v.Kind == view.Reply && m.unanswered {
		m.unanswered = false
		if v.Secret {
			m.line = hiddenLine
		}
		m.prompt()
		m.write(ansi.Truncate(text.Clean(m.line), view.MaxLine, "..."))
	}
	m.leavePrompt()
	m.printView(v)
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
