package mazefile

import (
	"bytes"
	"regexp"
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
		rest, ok := cutHeading(body)
		if !ok {
			return body, nil
		}
		if body = rest.from(line.blank); body.empty() {
			break
		}
	}
	return text{}, notMaze(1, wordsNotDrawing)
}

func cutHeading(t text) (text, bool) {
	for _, cut := range []func(text) (text, bool){cutComment, cutFence, cutAssignment, cutBanner, cutTitle} {
		if rest, ok := cut(t); ok {
			return rest, true
		}
	}
	return t, false
}

// cutTitle removes a line of words from the top, with any ruled line above or below it.
func cutTitle(t text) (text, bool) {
	title, rest := t.next()
	next, afterNext := rest.next()
	switch {
	case title.isEmptyComment() && len(next.stripped().chars) > 2:
		return rest, true
	case title.isRule():
		title, rest = next, afterNext
		next, _ = rest.next()
	}
	below, afterBelow := rest.cut()
	if !title.isProse() && !title.isNumbering(next) || opensMovingAI(title) || title.passesForRow(below) {
		return t, false
	}
	if below.isRule() && (!below.isEmptyComment() || title.at(0) == '#') {
		return afterBelow, true
	}
	return rest, true
}

// isRule is true of a title's underline, a spreadsheet's empty row and a comment with nothing in it.
func (l line) isRule() bool {
	chars := bytes.TrimPrefix(l.stripped().chars, []byte("# "))
	return !l.blank() && len(bytes.Trim(chars, "=-~/;,`")) == 0 || l.isEmptyComment()
}

func (l line) isEmptyComment() bool { return string(l.chars) == "#" }

var (
	sizeTitle   = regexp.MustCompile(`^\d+ ?x ?\d+$`)
	numberTitle = regexp.MustCompile(`^(#\d+|(19|20)\d\d|\d+[-/.]\d+[-/.]\d\d+)$`)
)

// isNumbering is true of a title with no words: a size, a date or a number. Above numbers, a bare one may be a broken row.
func (l line) isNumbering(next line) bool {
	chars := l.stripped().chars
	aboveNumbers := isDigit(next.stripped().at(0)) || next.isDigitRow() || next.loneBits() > 0
	return sizeTitle.Match(chars) || numberTitle.Match(chars) || isNumber(chars) && len(chars) < 4 && !next.blank() && !aboveNumbers
}

// passesForRow is true of a first row with a mistake or a remark in it, which must not be dropped as a title.
func (l line) passesForRow(below line) bool {
	chars := l.stripped().chars
	if sizeTitle.Match(chars) {
		return false
	}
	switch width := len(below.chars); {
	case below.blank() || below.isProse() || below.isPair() || below.isRule():
		return false
	case below.isDigitRow():
		return l.loneBits() >= max(len(below.digitRow(nil))-1, 2) || len(l.chars) == width && count(chars, isDigit)*2 > width
	case len(l.chars) == width:
		return count(chars, isStroke)*2 > len(chars) || isWall(chars[0]) && chars[0] == chars[len(chars)-1]
	default:
		return len(l.chars) > width && width > 3 && (l.chars[width] == ' ' || isStroke(l.chars[width])) && isDrawn(l.chars[:width])
	}
}

// isDrawn is true of some walls, with at most one character among them that no drawing has.
func isDrawn(chars []byte) bool {
	strokes := count(chars, isStroke)
	floor := count(chars, func(c byte) bool { return c == ' ' || c == '.' || markOf(c) != noMark })
	return strokes >= len(chars)-1 || strokes > 2 && strokes+floor == len(chars)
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
		if (cell[0] == '0' || cell[0] == '1') && len(cell) == 1+(line{chars: cell}).fractionAfter(0) {
			n++
		}
	}
	return n
}

func isNumber(chars []byte) bool { return len(chars) > 0 && len(bytes.Trim(chars, "0123456789")) == 0 }
