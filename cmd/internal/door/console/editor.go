package console

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"clew/cmd/internal/door/terminal"
	"clew/game/view"
)

// The history holds this many lines, or fewer where they are long.
const (
	historyLines = 100
	historyBytes = 8 << 10
)

// keptLineRoom is the most characters that an editor keeps room for between lines.
const keptLineRoom = 32

// editor is the line being typed, and those before it. Readline moves the cursor, deletes and walks
// the history, but it costs three goroutines, so it runs only from a line's first such key to that
// line's end. Text goes straight into the line, since readline would copy it whole for every key.
type editor struct {
	line   []rune
	cursor int
	// history has a line feed after each line, oldest first. A string for each would be ten times the size.
	history  []byte
	readline *guardedReadline
	// cutText is what Ctrl-Y puts back. Cuts that follow one another add to it.
	cutText []rune
	justCut bool
}

func (e *editor) insert(text string) {
	for _, r := range text {
		e.press(terminal.Key(r))
	}
}

// press ignores a key that is neither text nor known to be safe.
func (e *editor) press(key terminal.Key) {
	if from, to, cuts := e.spanCutBy(key); cuts {
		e.cut(from, to)
		return
	}
	e.justCut = false
	switch {
	case key.Printable():
		e.put(rune(key))
	case key == terminal.CtrlY:
		e.put(e.cutText...)
	case key == terminal.WordLeft:
		e.cursor = e.wordStart()
	case key == terminal.WordRight:
		e.cursor = e.nextWordStart()
	default:
		e.edit(key)
	}
}

// asText makes a tab a space, and takes all meaning from any other key that is not text.
func asText(key terminal.Key) terminal.Key {
	key = key.Unmarked()
	switch {
	case key == terminal.Tab:
		return ' '
	case key.Printable():
		return key
	}
	return terminal.Unknown
}

// put inserts at the cursor, until the line is long enough for the game to refuse it.
func (e *editor) put(text ...rune) {
	room := view.MaxLine + 1 - len(e.line)
	text = text[:min(len(text), room)]
	e.line = slices.Insert(e.line, e.cursor, text...)
	e.cursor += len(text)
}

// text is the line. It goes by way of bytes, from which Go makes a string of one letter with no allocation.
func (e *editor) text() string {
	encoded := make([]byte, 0, keptLineRoom)
	for _, r := range e.line {
		encoded = utf8.AppendRune(encoded, r)
	}
	return string(encoded)
}

// shownTab stands for a tab, which only a program's line can hold.
const shownTab = "    "

// shown gives the line as a screen should have it, and the cursor's place in that.
func (e *editor) shown() (line []rune, cursor int) {
	if !slices.Contains(e.line, '\t') {
		return e.line, e.cursor
	}
	spaced := func(text []rune) []rune { return []rune(strings.ReplaceAll(string(text), "\t", shownTab)) }
	return spaced(e.line), len(spaced(e.line[:e.cursor]))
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
		e.readline = startReadline(e.earlierLines())
	}
	result := e.readline.apply(spelling, edit{e.line, e.cursor})
	e.line, e.cursor = result.line, result.cursor
}

// remember adds the line to the history.
func (e *editor) remember() {
	line := e.text()
	earlier := bytes.TrimSuffix(e.history, lineFeed)
	latest := earlier[bytes.LastIndex(earlier, lineFeed)+1:]
	if line == string(latest) || strings.TrimSpace(line) == "" {
		return
	}
	e.history = append(e.history, line...)
	e.history = append(e.history, lineFeed...)
	for len(e.history) > historyBytes || bytes.Count(e.history, lineFeed) > historyLines {
		_, e.history, _ = bytes.Cut(e.history, lineFeed)
	}
}

var lineFeed = []byte("\n")

func (e *editor) earlierLines() []string {
	return strings.FieldsFunc(string(e.history), func(r rune) bool { return r == '\n' })
}

// reset starts a new line.
func (e *editor) reset() {
	if e.readline != nil {
		e.readline.close()
	}
	e.readline = nil
	e.line, e.cursor = e.line[:0], 0
	if cap(e.line) > keptLineRoom {
		e.line = nil
	}
	e.justCut = false
}
