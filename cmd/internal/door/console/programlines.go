package console

import (
	"errors"
	"io"
	"time"

	"clew/cmd/internal/door/terminal"
	"clew/game/view"
	"clew/world/mouse"
)

const (
	sendProgram   = "Send your mouse's program, in Python."
	howToEndLines = "To finish, send `" + endLine + "` on a line by itself, or `" + cancelLine + "` to cancel."
	// typistWait is how long an input must be silent to be taken for a person's, and not a file.
	typistWait = time.Second
)

func (m *plainMode) readProgram(reply *view.View, program *draft) error {
	m.show(withBlocks(reply, view.Format(sendProgram+" "+howToEndLines)))
	return m.readProgramLines(m.input, program, func() {})
}

// readProgram answers each line, as programs are promised.
func (m *jsonMode) readProgram(reply *view.View, program *draft) error {
	ask := func(question view.Text) {
		asking := withBlocks(m.upToDate(reply), question)
		asking.Question = question.String()
		m.show(asking)
	}
	ask(view.Format(sendProgram + " " + howToEndLines))
	return m.readProgramLines(m.input, program, func() { ask(view.Format("And the next line?")) })
}

// readProgramLines calls goOn after each line but the one that ends the program.
func (s *session) readProgramLines(input *lineReader, program *draft, goOn func()) error {
	for {
		line, err := input.next(s)
		if err != nil {
			return s.unlessFinished(err)
		}
		program.addLine(line)
		if program.ended {
			return nil
		}
		goOn()
	}
}

// unlessFinished takes the end of the input for the end of a program, unless that is because its sender has gone.
func (s *session) unlessFinished(err error) error {
	if errors.Is(err, io.EOF) {
		return s.pause(hangUpWait)
	}
	return err
}

func (m *oneLineMode) readProgram(reply *view.View, program *draft) error {
	if m.InputIsKeys {
		return m.readProgramKeys(reply, program)
	}
	m.print(reply.Blocks...)
	files := make(chan file, 1)
	go func() {
		text, err := io.ReadAll(io.LimitReader(m.Input, mouse.MaxProgram+1))
		files <- file{text, err}
	}()
	sent, err := m.awaitFile(files)
	if err != nil {
		return err
	}
	program.add(sent.text)
	return m.unlessFinished(io.EOF)
}

// file is all of an input, up to a limit.
type file struct {
	text []byte
	err  error
}

func (m *oneLineMode) awaitFile(files <-chan file) (file, error) {
	m.meter.Stop()
	var sent file
	select {
	case sent = <-files:
		return sent, sent.err
	case <-time.After(typistWait):
		m.print(view.Format("Paste or type your mouse's program, in Python. To finish, press Ctrl-D. Ctrl-C cancels."))
	}
	sent, err := receive(m.session, files)
	return sent, errors.Join(err, sent.err)
}

// readProgramKeys is for "ssh -t", whose client leaves it to the server to echo.
func (m *oneLineMode) readProgramKeys(reply *view.View, program *draft) error {
	term := terminal.New(m.Input, io.Discard, terminal.Size{Width: m.screen.Width})
	defer term.Close()
	echoing := &dumbMode{session: m.session, term: term}
	defer echoing.editor.reset()
	m.mode = echoing
	defer func() { m.mode = m }()
	err := echoing.readProgram(reply, program)
	echoing.refresh()
	return m.unlessFinished(err)
}
