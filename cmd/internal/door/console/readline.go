package console

import (
	"io"

	"github.com/chzyer/readline"

	"clew/cmd/internal/door/terminal"
)

const (
	endKey    = string(rune(readline.CharLineEnd))
	deleteKey = string(rune(readline.CharDelete))
)

// readlineKey spells the only keys that readline is given. Among the rest,
// Ctrl-R, Ctrl-S, Ctrl-T and Tab can make it panic where no recover reaches, and Ctrl-Z
// suspends the whole server.
func readlineKey(key terminal.Key) string {
	switch key {
	case terminal.CtrlA, terminal.CtrlB, terminal.CtrlD, terminal.CtrlE, terminal.CtrlF,
		terminal.CtrlN, terminal.CtrlP, terminal.Backspace:
		return string(rune(key))
	case terminal.Up:
		return readlineKey(terminal.CtrlP)
	case terminal.Down:
		return readlineKey(terminal.CtrlN)
	case terminal.Left:
		return readlineKey(terminal.CtrlB)
	case terminal.Right:
		return readlineKey(terminal.CtrlF)
	case terminal.Home:
		return readlineKey(terminal.CtrlA)
	case terminal.End:
		return endKey
	case terminal.Delete:
		return deleteKey
	}
	return ""
}

// guardedReadline feeds readline one key at a time and waits for the result, so that it cannot
// read ahead. It draws nothing and never sees Enter.
type guardedReadline struct {
	instance *readline.Instance
	keyboard *io.PipeWriter
	edits    chan edit
	// replacement, if there is one, takes the place of readline's line after the next key.
	replacement *edit
}

type edit struct {
	line   []rune
	cursor int
}

func startReadline(history []string) *guardedReadline {
	stdin, keyboard := io.Pipe()
	g := &guardedReadline{keyboard: keyboard, edits: make(chan edit)}
	// Every default would use the process's own terminal. NewEx has no way to fail.
	g.instance, _ = readline.NewEx(&readline.Config{
		Stdin:              stdin,
		Stdout:             io.Discard,
		Stderr:             io.Discard,
		FuncIsTerminal:     func() bool { return false },
		FuncMakeRaw:        func() error { return nil },
		FuncExitRaw:        func() error { return nil },
		FuncGetWidth:       func() int { return terminal.MaxWidth },
		FuncOnWidthChanged: func(func()) {},
		Listener:           g,
	})
	for _, earlier := range history {
		_ = g.instance.SaveHistory(earlier) // only a history file can fail, and there is none
	}
	g.instance.Terminal.KickRead()
	return g
}

// apply gives what a key makes of a line.
func (g *guardedReadline) apply(spelling string, before edit) edit {
	g.set(before)
	return g.press(spelling)
}

// set goes by way of a key, because only a listener can place readline's cursor. The key also
// makes it note the line, for Down to come back to.
func (g *guardedReadline) set(to edit) {
	g.replacement = &to
	g.press(endKey)
	g.replacement = nil
}

func (g *guardedReadline) press(spelling string) edit {
	_, _ = io.WriteString(g.keyboard, spelling) // only close ends the pipe
	return <-g.edits
}

// OnChange is called by readline after each key, and with no key when Readline is.
func (g *guardedReadline) OnChange(line []rune, cursor int, key rune) (newLine []rune, newCursor int, replaces bool) {
	if key == 0 {
		return nil, 0, false
	}
	replacement := g.replacement
	g.edits <- edit{line, cursor}
	if replacement == nil {
		return nil, 0, false
	}
	return replacement.line, replacement.cursor, true
}

// close goes in the one order that neither hangs nor leaks a goroutine: empty the line, end the
// input, wait for readline to report that, and only then close it.
func (g *guardedReadline) close() {
	g.set(edit{})
	g.keyboard.Close()
	_, _ = g.instance.Readline()
	g.instance.Close()
}
