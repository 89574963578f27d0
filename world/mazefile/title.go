package mazefile

import (
	"bytes"
	"slices"
	"unicode/utf8"
)

const (
	// maxTitleLines is how many lines of title and comment may stand above a maze.
	maxTitleLines   = 40
	wordsNotDrawing = "it holds words, not a drawing"
)

// findBody returns the lines from the maze's first, without the title and the blank lines above it.
func findBody(data []byte) (text, error) {
	data, err := normalise(data)
	if err != nil {
		return text{}, err
	}
	body := text{data, 1}.from(line.blank)
	if body.empty() {
		return text{}, notMaze(1, "the file is empty")
	}
	for range maxTitleLines + 1 {
		rest, ok := cutTitle(body)
		if !ok {
			return body, nil
		}
		if body = rest.from(line.blank); body.empty() {
			break
		}
	}
	return text{}, notMaze(1, wordsNotDrawing)
}

// cutTitle removes a line of words from the top, with any ruled line above or below it.
func cutTitle(t text) (text, bool) {
	title, rest := t.next()
	if title.isRule() {
		title, rest = rest.next()
	}
	below, afterBelow := rest.cut()
	if !title.isProse() || opensMovingAI(title) || title.passesForRow(below) {
		return t, false
	}
	if below.isRule() && (!bytes.Equal(below.chars, []byte("#")) || title.at(0) == '#') {
		return afterBelow, true
	}
	return rest, true
}

// isRule is true of a title's underline, a spreadsheet's empty row and a comment with nothing in it.
func (l line) isRule() bool {
	chars := l.stripped().chars
	return !l.blank() && len(bytes.Trim(chars, "=-~/;,`")) == 0 || string(l.chars) == "#"
}

// passesForRow is true of a first row with a mistake or a remark in it, which must not be dropped as a title.
func (l line) passesForRow(below line) bool {
	chars := l.stripped().chars
	if rows, cols, ok := bytes.Cut(chars, []byte("x")); ok && isNumber(rows) && isNumber(cols) {
		return false // a title such as 10x10
	}
	switch width := len(below.chars); {
	case below.blank() || below.isProse() || below.isPair() || below.isRule():
		return false
	case below.isDigitRow():
		return l.loneBits() >= max(len(below.digitRow(nil))-1, 2) || len(l.chars) == width && count(chars, isDigit)*2 > width
	case len(l.chars) == width:
		return count(chars, isStroke)*2 > len(chars) || isWall(chars[0]) && chars[0] == chars[len(chars)-1]
	default:
		return len(l.chars) > width && width > 3 && count(l.chars[:width], isStroke) >= width-1 && l.chars[width] == ' '
	}
}

func isStroke(c byte) bool { return isWall(c) || c == '-' || c == '_' }

func count(chars []byte, match func(byte) bool) (n int) {
	for _, c := range chars {
		if match(c) {
			n++
		}
	}
	return n
}

// loneBits counts the cells that hold just 0 or 1.
func (l line) loneBits() (n int) {
	for cell := range bytes.FieldsFuncSeq(l.chars, func(r rune) bool { return r < utf8.RuneSelf && isSeparator(byte(r)) }) {
		if string(cell) == "0" || string(cell) == "1" {
			n++
		}
	}
	return n
}

func isNumber(chars []byte) bool { return len(chars) > 0 && len(bytes.Trim(chars, "0123456789")) == 0 }

// wording is the signs of writing in a line.
type wording struct {
	// foreign holds the different letters that mean nothing in a drawing.
	foreign []byte
	// word is a letter before another or before a digit, and capitalised is a capital before a small letter.
	word, capitalised bool
	wall, digit       bool
}

func (l line) wording() wording {
	var w wording
	for i, c := range l.chars {
		w.wall = w.wall || isWall(c) || c == '|'
		w.digit = w.digit || isDigit(c)
		if !isLetter(c) {
			continue
		}
		next := l.at(i + 1)
		w.word = w.word || isLetter(next) && (next != c || c == letterChar) || isDigit(next) && markOf(c) == noMark
		w.capitalised = w.capitalised || c <= 'Z' && next >= 'a' && next <= 'z'
		if !isWall(c) && markOf(c) == noMark && c != 'o' && !slices.Contains(w.foreign, c) {
			w.foreign = append(w.foreign, c)
		}
	}
	return w
}

// isProse tells words from a row of any drawing, known or not.
func (l line) isProse() bool {
	switch w := l.wording(); {
	case l.isPair() || l.isDigitRow():
		return false
	case len(w.foreign) > 2 || w.capitalised && !w.wall:
		return true
	case len(w.foreign) > 0 || w.digit:
		return w.word || l.opensComment()
	default:
		return !w.wall && l.opensComment()
	}
}

func (l line) opensComment() bool {
	return slices.ContainsFunc([]string{"# ", "% ", "//", ";"}, func(opener string) bool {
		return bytes.HasPrefix(l.stripped().chars, []byte(opener))
	})
}

// mostlyProse tells a program or a page of notes that has a row of stars in it from a broken maze.
func (t text) mostlyProse() bool {
	head := t.head(200)
	prose := 0
	for _, l := range head {
		if l.isProse() {
			prose++
		}
	}
	above := t.first - 1
	return prose > 1 && prose*3 > len(head) || above > 4 && above > 2*len(head) && !head[0].isPair()
}
