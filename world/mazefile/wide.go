package mazefile

import (
	"bytes"
	"slices"
)

// fewestWideRows is the least that shows a drawing to be wide by design, and not by chance.
const fewestWideRows = 5

func fitOfWide(p *page) fit {
	if p.leadingPairs() > 1 {
		return noFit
	}
	claim, drawing, err := p.cutSize()
	if err != nil {
		return noFit
	}
	drawing = drawing.trimmed(line.blank)
	if squareWidth(drawing) == 1 {
		return noFit
	}
	e := drawing.measure()
	return fitIf(claim.cols != e.width-e.indent, goodFit)
}

// readWide reads a grid whose squares are two or three characters wide, so that they look square.
func readWide(p *page) (*draft, error) {
	_, drawing, _ := p.cutSize() // readSized reports any fault
	width := max(squareWidth(drawing.trimmed(line.blank)), 2)
	d, err := p.readSized(width)
	if err != nil {
		return nil, err
	}
	d.note("took each %d characters for one square: --input-format grid takes each for its own", width)
	return d, nil
}

// squareWidth is how many characters wide a drawing's walls all are, where its top wall is one line thick.
func squareWidth(drawing text) int {
	head := drawing.head(fewestWideRows)
	if len(head) < fewestWideRows || head[0].isDigitRow() || bytes.Equal(head[0].chars, head[1].chars) {
		return 1
	}
	wall := commonestInk(head[0].chars)
	if wall == '.' || isStroke(wall) && !isWall(wall) {
		return 1
	}
	for _, width := range []int{2, 3} {
		// The top line alone rules out most drawings, which spares measuring them.
		isLikely := wallsComeIn(width, wall, head[1].unindented(len(head[0].indentation()))) || len(head[0].indentation()) > 0
		if isLikely && hasWideWalls(drawing, width, wall) {
			return width
		}
	}
	return 1
}

func hasWideWalls(drawing text, width int, wall byte) bool {
	e := drawing.measure()
	walled := 0
	for l := range drawing.filled() {
		l = l.unindented(e.indent)
		if !wallsComeIn(width, wall, l) {
			return false
		}
		if l.at(0) == wall {
			walled++
		}
	}
	return walled*2 > e.rows
}

// wallsComeIn is true where each square of that width is all wall, or has no wall and one mark at most.
func wallsComeIn(width int, wall byte, l line) bool {
	for square := range slices.Chunk(l.chars, width) {
		if len(square) == width && isWholeWall(square, wall) {
			continue
		}
		symbol := symbolOfSquare(square)
		clashes := func(c byte) bool {
			isDrawn := isWall(c) || isMark(c)
			return c == wall || isDrawn && c != symbol
		}
		if slices.ContainsFunc(square, clashes) {
			return false
		}
	}
	return true
}

func isWholeWall(square []byte, wall byte) bool {
	return bytes.Count(square, []byte{wall}) == len(square) || string(square) == "[]"
}

// symbolOfSquare is the character that says most: an end, or else anything but floor.
func symbolOfSquare(square []byte) byte {
	if at := slices.IndexFunc(square, isMark); at >= 0 {
		return square[at]
	}
	if at := slices.IndexFunc(square, func(c byte) bool { return c != ' ' && c != '.' }); at >= 0 {
		return square[at]
	}
	return square[0]
}

func commonestInk(chars []byte) byte {
	var counts [256]int
	for _, c := range chars {
		counts[c]++
	}
	counts[' '] = 0
	return byte(slices.Index(counts[:], slices.Max(counts[:])))
}
