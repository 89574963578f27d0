package mazefile

import (
	"fmt"
	"strings"

	"clew/world/maze"
)

// readGrid reads a drawing, which a line with its size may head.
func readGrid(body text) (*draft, error) {
	if !opensWithSize(body) {
		return readSquares(body, size{})
	}
	first, rest := body.next()
	claim, err := readSize(first)
	if err != nil {
		return nil, err
	}
	return readSquares(rest, claim)
}

// opensWithSize tells a size from the first row of a grid of 0 and 1 in two columns.
func opensWithSize(body text) bool {
	first, rest := body.next()
	if !isBitPair(first) {
		return first.isPair()
	}
	second, _ := rest.next()
	return !second.blank() && !isBitPair(second)
}

// readSquares reads a drawing with a character a square.
func readSquares(t text, claim size) (*draft, error) {
	first, _ := t.next()
	if first.blank() {
		return nil, faultAt(claim.line, "the file ends after its header, with no grid")
	}
	if first.isDigitRow() || first.loneBits() > 1 {
		return readDigits(t, claim)
	}
	t = withoutCells(t)
	drawing := t.trimmed(line.blank)
	if drawing.empty() {
		return nil, faultAt(first.number, "every cell is empty")
	}
	if claim.stated() && drawing.measure().rows < claim.rows {
		// A row that is all floor is as wide as the others, unlike a blank line.
		drawing = t.trimmed(func(l line) bool { return l.blank() && l.savedLength < claim.cols })
	}
	shape, err := findGridLayout(drawing, claim)
	if err != nil {
		return nil, err
	}
	d, err := newDraft(t.admit, first.number, shape.rows, shape.cols, false)
	if err != nil {
		return nil, err
	}
	return d, d.drawSquares(drawing, shape)
}

func (d *draft) drawSquares(t text, shape gridLayout) error {
	var wallsUsed [256]bool
	for row, l := range t.lines() {
		squares := shape.withoutMargin(l)
		for col := 0; col*shape.stride < len(squares); col++ {
			c := squares[col*shape.stride]
			if c == ' ' {
				continue
			}
			s := maze.Square{Row: row, Col: col}
			if isWall(c) {
				wallsUsed[c] = true
				d.plan.SetSolid(s, true)
				continue
			}
			if shape.pacman {
				c = fromPacman(c)
			}
			if c != '.' && !isMark(c) {
				margin := len(l.chars) - len(squares)
				return faultAt(l.number, "%s in column %d is no wall (# H * + %% X), floor (space .), start (S A P) or goal (E G B F)",
					describe(c), margin+col*shape.stride+1)
			}
			d.note(c, s, l.number)
		}
	}
	d.warnOfMixedWalls(&wallsUsed)
	return nil
}

// fromPacman translates a character of a Pac-Man layout into the one that means the same in any other grid.
func fromPacman(c byte) byte {
	switch c {
	case '.': // food is a goal
		return 'G'
	case 'G', 'g', '1', '2', '3', '4', 'O', 'o': // ghosts and capsules are floor
		return '.'
	}
	return c
}

// warnOfMixedWalls speaks up because a second wall character may be a route that someone drew in.
func (d *draft) warnOfMixedWalls(used *[256]bool) {
	var names []string
	for c, isUsed := range used {
		if isUsed {
			names = append(names, describe(byte(c)))
		}
	}
	if len(names) > 1 {
		d.warnings = append(d.warnings, fmt.Sprintf("%s are each read as wall", strings.Join(names, " and ")))
	}
}
