package text

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"clew/cmd/internal/show/cells"
	"clew/game/view"
)

// wrapper writes paragraphs a word at a time. It measures text before colouring it, which
// costs far less than wrapping text that already holds escape codes.
type wrapper struct {
	Style
	out []byte
	// margin is drawn down the left, a row a line.
	margin margin
	// indent is for each line of a paragraph but its first.
	indent int

	line, column int
	// lineBegun means that this line has its margin, and needsSpace that a word stands before the next.
	lineBegun, needsSpace bool
	// role is the one whose colour is in force.
	role view.Role
}

// margin is a drawing, as rows for a screen. It never changes.
type margin struct {
	width int
	// padded rows are for text to follow. trimmed rows are for none to, and end with the last that is not blank.
	padded, trimmed []string
}

func (s Style) marginOf(canvas cells.Canvas) margin {
	m := margin{width: canvas.Width, padded: make([]string, canvas.Height), trimmed: make([]string, canvas.Height)}
	var row []byte
	for y := range canvas.Height {
		row = canvas.AppendPaddedLine(row[:0], y, s.Colour)
		m.padded[y] = string(row)
		row = canvas.AppendLine(row[:0], y, s.Colour)
		m.trimmed[y] = string(row)
	}
	for len(m.trimmed) > 0 && m.trimmed[len(m.trimmed)-1] == "" {
		m.trimmed = m.trimmed[:len(m.trimmed)-1]
	}
	return m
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
		rest := w.spanText(text, i)
		for {
			part, after, spaced := strings.Cut(rest, " ")
			if part != "" {
				word = append(word, piece{span.Role, part})
			}
			if !spaced {
				break
			}
			w.word(word)
			word = word[:0]
			rest = w.plainWords(span.Role, after)
		}
	}
	w.word(word)
	w.endLine()
}

// plainWords writes as many whole words as fit the line in one piece, which is most of any prose, and gives the rest.
// It leaves to word whatever needs measuring or wrapping.
func (w *wrapper) plainWords(role view.Role, text string) (rest string) {
	room := len(text)
	if w.Width > 0 {
		room = min(room, w.Width-w.column-1)
	}
	if !w.lineBegun || !w.needsSpace || room <= 0 {
		return text
	}
	end := strings.LastIndexByte(text[:room], ' ')
	if end <= 0 || text[0] == ' ' || strings.Contains(text[:end+1], "  ") || !isPrintableASCII(text[:end]) {
		return text
	}
	w.put(" ", 1)
	w.setRole(role)
	w.put(text[:end], end)
	return text[end+1:]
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
	if w.needsSpace && w.overflows(1+length) {
		w.wrap()
	}
	if w.needsSpace {
		w.put(" ", 1)
	}
	tooLong := w.overflows(length)
	for _, p := range pieces {
		if tooLong {
			w.breakUp(p)
		} else {
			w.setRole(p.role)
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
		if w.needsSpace && w.overflows(length) {
			w.wrap()
		}
		w.setRole(p.role)
		w.put(letter, length)
		rest = rest[len(letter):]
	}
}

func (w *wrapper) put(text string, length int) {
	w.out = append(w.out, text...)
	w.column += length
	w.needsSpace = true
}

// setRole writes the escape codes that change to a role's colour.
func (w *wrapper) setRole(role view.Role) {
	if !w.Colour || role == w.role {
		return
	}
	if w.role != view.Plain {
		w.out = append(w.out, resetColour...)
	}
	w.out = append(w.out, colours[role]...)
	w.role = role
}

func (w *wrapper) wrap() {
	w.endLine()
	w.beginLine()
	w.padTo(w.column + w.indent)
}

func (w *wrapper) padTo(column int) {
	for w.column < column {
		w.out = append(w.out, ' ')
		w.column++
	}
}

func (w *wrapper) beginLine() {
	if w.lineBegun {
		return
	}
	w.lineBegun = true
	w.needsSpace = false
	if w.line < len(w.margin.padded) {
		w.out = append(w.out, w.margin.padded[w.line]...)
		w.column = w.margin.width
	}
	if w.margin.width > 0 {
		w.padTo(w.margin.width + gutter)
	}
}

func (w *wrapper) endLine() {
	w.setRole(view.Plain)
	w.out = append(w.out, '\n')
	w.line++
	w.column = 0
	w.lineBegun = false
}

// finishMargin draws the rows of the margin that the text did not reach.
func (w *wrapper) finishMargin() {
	for ; w.line < len(w.margin.trimmed); w.line++ {
		w.out = append(w.out, w.margin.trimmed[w.line]...)
		w.out = append(w.out, '\n')
	}
}
