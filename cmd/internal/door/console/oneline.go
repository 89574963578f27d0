package console

import (
	"context"
	"errors"
	"io"

	"clew/cmd/internal/show/text"
	"clew/game/view"
)

// OneLine plays one line, writes its reply alone, and reports whether the line did what it asked.
func OneLine(ctx context.Context, seat Seat, line string, out io.Writer, screen text.Style, options Options) (bool, error) {
	options.Farewell = nil
	line = line[:min(len(line), maxLineBytes)]
	m := &oneLineMode{session: newSession(seat, out, screen, options), line: line}
	err := m.run(ctx, m)
	return m.ok, err
}

type oneLineMode struct {
	*session
	line     string
	sent, ok bool
}

var errOneLine = errors.New("a password is asked for twice, so connect without a command and type it there")

func (m *oneLineMode) readLine() (string, error) {
	if m.sent {
		return "", io.EOF
	}
	m.sent = true
	return m.line, nil
}

func (m *oneLineMode) readSecret(*view.View, string) (string, error) { return "", errOneLine }

func (m *oneLineMode) show(v *view.View) {
	if v.Kind == view.Reply {
		m.ok = succeeded(v)
	}
	if v.Kind == view.Reply || v.Last {
		m.print(v.Blocks...)
	}
}

func (m *oneLineMode) refresh() {}

func (m *oneLineMode) end([]view.Block) {}
