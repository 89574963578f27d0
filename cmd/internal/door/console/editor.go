package console

import (
	"strings"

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
	if !key.Printable() {
		e.edit(key)
		return
	}
	if len(e.line) > view.MaxLine {
		return // that is already enough for the game to refuse the line
	}
	if e.readline != nil {
		e.line, e.cursor = e.readline.press(string(rune(key)))
		return
	}
	e.line = append(e.line, rune(key))
	e.cursor++
}

func (e *editor) edit(key terminal.Key) {
	spelling := readlineKey(key)
	if spelling == "" {
		return
	}
	// Readline takes Delete on an empty line for the end of input.
	if spelling == deleteKey && len(e.line) == 0 {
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
	repeated := len(e.history) > 0 && line == e.history[len(e.history)-1]
	if repeated || strings.TrimSpace(line) == "" {
		return
	}
	e.history = append(e.history, line)
	e.historySize += len(line)
	for e.historySize > historyBytes || len(e.history) > historyLines {
		e.historySize -= len(e.history[0])
		e.history = e.history[1:]
	}
}

// reset starts a new line.
func (e *editor) reset() {
	if e.readline != nil {
		e.readline.close()
	}
	e.readline = nil
	e.line, e.cursor = nil, 0
}
