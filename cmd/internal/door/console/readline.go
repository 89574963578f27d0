package console

import (
	"io"

	"github.com/chzyer/readline"

	"clew/cmd/internal/door/terminal"
)

const (
	endKey       = string(rune(readline.CharLineEnd))
	deleteKey    = string(rune(readline.CharDelete))
	killFrontKey = string(rune(readline.CharCtrlU))
)

// readlineKey spells the only keys, other than text, that readline is given. Among the rest,
// Ctrl-R, Ctrl-S, Ctrl-T and Tab can make it panic where no recover reaches, and Ctrl-Z
// suspends the whole server.
func readlineKey(key terminal.Key) string {
	switch key {
	case terminal.CtrlA, terminal.CtrlB, terminal.CtrlD, terminal.CtrlE, terminal.CtrlF, terminal.CtrlK,
		terminal.CtrlN, terminal.CtrlP, terminal.CtrlU, terminal.CtrlW, terminal.Backspace:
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
	case terminal.WordLeft:
		return "\x1bb"
	case terminal.WordRight:
		return "\x1bf"
	}
	return ""
}

// guardedReadline feeds readline one key at a time and waits for the result, so that it cannot
// read ahead. It draws nothing and never sees Enter.
type guardedReadline struct {
	instance *readline.Instance
	keyboard *io.PipeWriter
	edits    chan edit
}

type edit struct {
	line   []rune
	cursor int
}

func startReadline(history []string, line string) *guardedReadline {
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
	g.instance.Operation.SetBuffer(line)
	g.instance.Terminal.KickRead()
	g.press(endKey) // any key makes it note the line, for Down to come back to
	return g
}

func (g *guardedReadline) press(spelling string) (line []rune, cursor int) {
	_, _ = io.WriteString(g.keyboard, spelling) // only close ends the pipe
	result := <-g.edits
	return result.line, result.cursor
}

// OnChange is called by readline after each key, and with no key when Readline is.
func (g *guardedReadline) OnChange(line []rune, cursor int, key rune) ([]rune, int, bool) {
	if key != 0 {
		g.edits <- edit{line, cursor}
	}
	return nil, 0, false
}

// close goes in the one order that neither hangs nor leaks a goroutine: empty the line, end the
// input, wait for readline to report that, and only then close it.
func (g *guardedReadline) close() {
	g.press(endKey)
	g.press(killFrontKey)
	g.keyboard.Close()
	_, _ = g.instance.Readline()
	g.instance.Close()
}
