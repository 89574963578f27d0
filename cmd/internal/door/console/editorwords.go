package console

import (
	"slices"
	"unicode"

	"clew/cmd/internal/door/terminal"
)

// Words and cuts are not left to readline. Its words are of ASCII alone, its Ctrl-W in the first
// word takes the rest of the line too, and what it has cut would end with the line.

// spanCutBy gives the part of the line that a key cuts out, if it is such a key.
func (e *editor) spanCutBy(key terminal.Key) (from, to int, cuts bool) {
	switch key {
	case terminal.CtrlU:
		return 0, e.cursor, true
	case terminal.CtrlK:
		return e.cursor, len(e.line), true
	case terminal.CtrlW:
		return e.wordStart(), e.cursor, true
	case terminal.AltD:
		return e.cursor, e.wordEnd(), true
	}
	return 0, 0, false
}

func (e *editor) cut(from, to int) {
	if from == to {
		return
	}
	if !e.justCut {
		e.cutText = nil
	}
	if from < e.cursor {
		e.cutText = slices.Concat(e.line[from:to], e.cutText)
	} else {
		e.cutText = slices.Concat(e.cutText, e.line[from:to])
	}
	e.justCut = true
	e.line = slices.Delete(e.line, from, to)
	e.cursor = from
}

// wordStart is where the word before the cursor begins.
func (e *editor) wordStart() int { return e.skipBack(e.skipBack(e.cursor, betweenWords), inWord) }

// wordEnd is where the word after the cursor ends.
func (e *editor) wordEnd() int { return e.skipOn(e.skipOn(e.cursor, betweenWords), inWord) }

func (e *editor) nextWordStart() int { return e.skipOn(e.skipOn(e.cursor, inWord), betweenWords) }

func (e *editor) skipBack(at int, skips func(rune) bool) int {
	for at > 0 && skips(e.line[at-1]) {
		at--
	}
	return at
}

func (e *editor) skipOn(at int, skips func(rune) bool) int {
	for at < len(e.line) && skips(e.line[at]) {
		at++
	}
	return at
}

// inWord is true of any script's letters and digits, of accents, and of emoji.
func inWord(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark, unicode.So)
}

func betweenWords(r rune) bool { return !inWord(r) }
