package console

import (
	"io"
	"strings"

	"github.com/chzyer/readline"

	"clew/cmd/internal/door/terminal"
	"clew/game/view"
)

// The history holds this many lines, or fewer where they are long.
const (
	historyLines = 100
	historyBytes = 8 << 10
)

// editor is the line being typed, and those before it. Readline does the editing and walks the
// history, but it costs three goroutines, so it runs only from a line's first editing key to
// that line's end. A line that is simply typed or pasted never starts it.
type editor struct {
	line        []rune
	cursor      int
	history     []string
	historySize int
	readline    *guardedReadline
}

func (e *editor) insert(text string) {
	for _, r := range text {
		e.press(terminal.Key(r))
	}
}

// press ignores a key that is neither text nor known to be safe.
func (e *editor) press(key terminal.Key) {
	switch {
	case !key.Printable():
		e.edit(key)
	case len(e.line) > view.MaxLine: // enough for the game to refuse the line
	case e.readline == nil:
		e.line = append(e.line, rune(key))
		e.cursor++
	default:
		e.line, e.cursor = e.readline.press(string(rune(key)))
	}
}

func (e *editor) edit(key terminal.Key) {
	spelling := readlineKey(key)
	// Readline takes Delete on an empty line for the end of input.
	if spelling == "" || spelling == deleteKey && len(e.line) == 0 {
		return
	}
	if e.readline == nil {
		e.readline = startReadline(e.history, string(e.line))
	}
	e.line, e.cursor = e.readline.press(spelling)
}

// remember adds the line to the history.
func (e *editor) remember() {
	line := string(e.line)
	if strings.TrimSpace(line) == "" || len(e.history) > 0 && line == e.history[len(e.history)-1] {
		return
	}
	e.history, e.historySize = append(e.history, line), e.historySize+len(line)
	for e.historySize > historyBytes || len(e.history) > historyLines {
		e.history, e.historySize = e.history[1:], e.historySize-len(e.history[0])
	}
}

// reset starts a new line.
func (e *editor) reset() {
	if e.readline != nil {
		e.readline.close()
	}
	e.line, e.cursor, e.readline = nil, 0, nil
}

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
