package text

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"

	"clew/cmd/internal/show/cells"
	"clew/game/view"
)

// wrapper writes paragraphs a word at a time. It measures text before colouring it, which
// costs far less than wrapping text that already holds escape codes.
type wrapper struct {
	Style
	out []byte
	// margin is drawn down the left, a row a line.
	margin cells.Canvas
	// indent is for each line of a paragraph but its first.
	indent int

	line, column int
	begun, blank bool // this line has its margin; and no word yet
	role         view.Role
}

// piece is part of a word. A word has several where its colour changes, as before a comma.
type piece struct {
	role view.Role
	text string
}

func (w *wrapper) paragraph(text view.Text) {
	var buffer [4]piece
	word := buffer[:0]
	for i, span := range text {
		rest := w.spell(text, i)
		for {
			part, after, spaced := strings.Cut(rest, " ")
			if part != "" {
				word = append(word, piece{span.Role, part})
			}
			if !spaced {
				break
			}
			w.word(word)
			word, rest = word[:0], after
		}
	}
	w.word(word)
	w.endLine()
}

// spell gives a span's characters. Without colour, quotes are what marks a command.
func (s Style) spell(text view.Text, i int) string {
	words := s.safe(text[i].Text)
	if s.Colour || text[i].Role != view.Command {
		return words
	}
	if i == 0 || text[i-1].Role != view.Command {
		words = `"` + words
	}
	if i == len(text)-1 || text[i+1].Role != view.Command {
		words += `"`
	}
	return words
}

// safe is Clean, in plain letters where the player asked for ASCII. A screen reader can speak any.
func (s Style) safe(text string) string {
	if isPlain(text) {
		return text
	}
	if text = Clean(text); !s.ASCII || s.ScreenReader {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r <= '~':
			return r
		case r >= '\u0300' && r <= '\u036f': // accents, now apart from their letters
			return -1
		}
		return '?'
	}, norm.NFKD.String(text))
}

func isPlain(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}

func width(text string) int {
	if isPlain(text) {
		return len(text)
	}
	return ansi.StringWidth(text)
}

func (w *wrapper) word(pieces []piece) {
	if len(pieces) == 0 {
		return
	}
	length := 0
	for _, p := range pieces {
		length += width(p.text)
	}
	w.beginLine()
	if !w.blank && w.overflows(1+length) {
		w.wrap()
	} else if !w.blank {
		w.put(" ", 1)
	}
	tooLong := w.overflows(length)
	for _, p := range pieces {
		if tooLong {
			w.breakUp(p)
		} else {
			w.dip(p.role)
			w.put(p.text, width(p.text))
		}
	}
}

// overflows keeps the last column free, where some terminals would wrap by themselves.
func (w *wrapper) overflows(more int) bool { return w.Width > 0 && w.column+more >= w.Width }

// breakUp writes part of a word that is longer than a line.
func (w *wrapper) breakUp(p piece) {
	for rest := p.text; rest != ""; {
		letter, length := ansi.FirstGraphemeCluster(rest, ansi.GraphemeWidth)
		if !w.blank && w.overflows(length) {
			w.wrap()
		}
		w.dip(p.role)
		w.put(letter, length)
		rest = rest[len(letter):]
	}
}

func (w *wrapper) put(text string, length int) {
	w.out, w.column, w.blank = append(w.out, text...), w.column+length, false
}

func (w *wrapper) dip(role view.Role) {
	if !w.Colour || role == w.role {
		return
	}
	if w.role != view.Plain {
		w.out = append(w.out, resetColour...)
	}
	w.out, w.role = append(w.out, colours[role]...), role
}

func (w *wrapper) wrap() {
	w.endLine()
	w.beginLine()
	w.padTo(w.column + w.indent)
}

func (w *wrapper) padTo(column int) {
	for ; w.column < column; w.column++ {
		w.out = append(w.out, ' ')
	}
}

func (w *wrapper) beginLine() {
	if w.begun {
		return
	}
	w.begun, w.blank = true, true
	if w.line < w.margin.Height {
		w.out, w.column = w.margin.AppendPaddedLine(w.out, w.line, w.Colour), w.margin.Width
	}
	if w.margin.Width > 0 {
		w.padTo(w.margin.Width + gutter)
	}
}

func (w *wrapper) endLine() {
	w.dip(view.Plain)
	w.out, w.line, w.column, w.begun = append(w.out, '\n'), w.line+1, 0, false
}

// finishMargin draws the rows of the margin that the text did not reach, down to its last that is not blank.
func (w *wrapper) finishMargin() {
	end := len(w.out)
	for ; w.line < w.margin.Height; w.line++ {
		before := len(w.out)
		if w.out = append(w.margin.AppendLine(w.out, w.line, w.Colour), '\n'); len(w.out) > before+1 {
			end = len(w.out)
		}
	}
	w.out = w.out[:end]
}
