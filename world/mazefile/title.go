package mazefile

import (
	"bytes"
	"regexp"
)

const (
	// maxTitleLines is how many lines of title and comment may stand above a maze.
	maxTitleLines   = 40
	wordsNotDrawing = "it holds words, not a drawing"
)

// findBody returns the lines of title above a maze, and the lines from the maze's first.
func findBody(data []byte) (heading []line, body text, err error) {
	data, err = normalise(data)
	if err != nil {
		return nil, text{}, err
	}
	whole := text{data: data, first: 1}.trimmedTop(line.blank)
	if whole.empty() {
		return nil, text{}, notMaze(1, "the file is empty")
	}
	body = whole
	for range maxTitleLines + 1 {
		rest, ok := cutHeading(body)
		if !ok {
			return whole.above(body), body, nil
		}
		body = rest.trimmedTop(line.blank)
		if body.empty() {
			break
		}
	}
	return nil, text{}, notMaze(1, wordsNotDrawing)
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
	// Above a very narrow drawing, a lone # is its first row.
	if title.isEmptyComment() && len(next.stripped().chars) > 2 {
		return rest, true
	}
	if title.isRule() {
		title, rest = next, afterNext
		next, _ = rest.next()
	}
	if !title.isProse() && !title.isNumbering(next) {
		return t, false
	}
	below, afterBelow := rest.cut()
	if opensMovingAI(title) || title.passesForRow(below) {
		return t, false
	}
	if below.underlines(title) {
		return afterBelow, true
	}
	return rest, true
}

// underlines takes a lone # for a ruled line only under a comment.
func (l line) underlines(title line) bool {
	if l.isEmptyComment() {
		return title.at(0) == '#'
	}
	return l.isRule()
}

// isRule is true of a title's underline, a spreadsheet's empty row and a comment with nothing in it.
func (l line) isRule() bool {
	if l.isEmptyComment() {
		return true
	}
	chars := bytes.TrimPrefix(l.stripped().chars, []byte("# "))
	return !l.blank() && consistsOf(chars, "=-~/;,`")
}

func (l line) isEmptyComment() bool { return string(l.chars) == "#" }

var (
	sizeTitle   = regexp.MustCompile(`^\d+ ?x ?\d+$`)
	numberTitle = regexp.MustCompile(`^(#\d+|(19|20)\d\d|\d+[-/.]\d+[-/.]\d\d+)$`)
)

// isNumbering is true of a title with no words: a size, a date or a number. Above numbers, a bare one may be a broken row.
func (l line) isNumbering(next line) bool {
	chars := l.stripped().chars
	if sizeTitle.Match(chars) || numberTitle.Match(chars) {
		return true
	}
	shortNumber := isNumber(chars) && len(chars) < 4
	if !shortNumber || next.blank() {
		return false
	}
	aboveNumbers := isDigit(next.stripped().at(0)) || next.isDigitRow() || next.loneBits() > 0
	return !aboveNumbers
}

// passesForRow is true of a first row with a mistake or a remark in it, which must not be dropped as a title.
func (l line) passesForRow(below line) bool {
	if sizeTitle.Match(l.stripped().chars) {
		return false
	}
	switch {
	case below.blank(), below.isProse(), below.isPair(), below.isRule():
		return false
	case below.isDigitRow():
		return l.passesForDigitRow(below)
	case len(l.chars) == len(below.chars):
		return l.passesForDrawnRow()
	}
	return l.isRowWithRemark(len(below.chars))
}

func (l line) passesForDigitRow(below line) bool {
	cols := len(below.digitRow(nil))
	if l.loneBits() >= max(cols-1, 2) {
		return true
	}
	mostlyDigits := count(l.chars, isDigit)*2 > len(l.chars)
	return len(l.chars) == len(below.chars) && mostlyDigits
}

func (l line) passesForDrawnRow() bool {
	chars := l.stripped().chars
	mostlyStrokes := count(chars, isStroke)*2 > len(chars)
	wallAtBothEnds := isWall(chars[0]) && chars[0] == chars[len(chars)-1]
	return mostlyStrokes || wallAtBothEnds
}

// isRowWithRemark is true of a row of that width, with something written after it.
func (l line) isRowWithRemark(width int) bool {
	if width <= 3 || len(l.chars) <= width {
		return false
	}
	afterRow := l.chars[width]
	if afterRow != ' ' && !isStroke(afterRow) {
		return false
	}
	return isDrawn(l.chars[:width])
}

// isDrawn is true of some walls, with at most one character among them that no drawing has.
func isDrawn(chars []byte) bool {
	strokes := count(chars, isStroke)
	if strokes >= len(chars)-1 {
		return true
	}
	floor := count(chars, func(c byte) bool { return c == ' ' || c == '.' || isMark(c) })
	return strokes > 2 && strokes+floor == len(chars)
}

func isStroke(c byte) bool { return isWall(c) || c == '-' || c == '_' }
