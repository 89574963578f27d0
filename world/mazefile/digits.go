package mazefile

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"clew/world/maze"
)

// isDigitRow is true of a row of 0 and 1, among which a letter may mark an end.
func (l line) isDigitRow() bool {
	hasBit := false
	for i := 0; i < len(l.chars); i++ {
		c := l.chars[i]
		switch {
		case isBit(c):
			hasBit = true
			i += l.fractionAfter(i)
		case !isSeparator(c) && !isMark(c):
			return false
		}
	}
	return hasBit
}

// digitRow appends the row's squares, without what separates them.
func (l line) digitRow(squares []byte) []byte {
	for i := 0; i < len(l.chars); i++ {
		if c := l.chars[i]; !isSeparator(c) {
			squares = append(squares, c)
			i += l.fractionAfter(i)
		}
	}
	return squares
}

// fractionAfter is the length of what a float adds to the whole number in column i, as in 1., 1.0 or NumPy's 1.00e+00.
func (l line) fractionAfter(i int) int {
	if l.at(i+1) != '.' {
		return 0
	}
	rest := bytes.TrimLeft(l.chars[i+2:], "0")
	hasExponent := len(rest) > 2 && toLower(rest[0]) == 'e' && rest[1] == '+'
	if hasExponent {
		rest = bytes.TrimLeft(rest[2:], "0")
	}
	beginsCell := i == 0 || isSeparator(l.chars[i-1])
	endsCell := len(rest) == 0 || isSeparator(rest[0])
	if !isDigit(l.chars[i]) || !beginsCell || !endsCell {
		return 0
	}
	return len(l.chars) - len(rest) - i - 1
}

// readDigits reads a grid of 0 for floor and 1 for wall.
func readDigits(t text, claim size) (*draft, error) {
	rows, cols, err := measureDigits(t, claim)
	if err != nil {
		return nil, err
	}
	d, err := newDraft(t.admit, t.first, rows, cols, false)
	if err != nil {
		return nil, err
	}
	var squares []byte
	row := 0
	for l := range t.filled() {
		squares = l.digitRow(squares[:0])
		for col, c := range squares {
			s := maze.Square{Row: row, Col: col}
			if c == '1' {
				d.plan.SetSolid(s, true)
			} else {
				d.note(c, s, l.number)
			}
		}
		if len(squares) > 0 {
			row++
		}
	}
	return d, nil
}

// measureDigits refuses a short row, since no editor trims a 0.
func measureDigits(t text, claim size) (rows, cols int, err error) {
	var squares []byte
	for l := range t.filled() {
		squares = l.digitRow(squares[:0])
		if len(squares) == 0 {
			continue
		}
		unknown := slices.IndexFunc(squares, func(c byte) bool { return !isBit(c) && !isMark(c) })
		switch {
		case unknown >= 0:
			return 0, 0, faultAt(l.number, "%s is neither 0 (floor) nor 1 (wall)", describe(squares[unknown]))
		case claim.stated() && len(squares) != claim.cols:
			return 0, 0, claim.wrongCols(l.number, len(squares))
		case rows > 0 && len(squares) != cols:
			return 0, 0, faultAt(l.number, "this row has %d squares, but the first has %d", len(squares), cols)
		}
		rows++
		cols = len(squares)
	}
	return rows, cols, claim.checkRows(rows)
}

// loneBits counts the cells that hold just 0 or 1.
func (l line) loneBits() int {
	separates := func(r rune) bool { return r < utf8.RuneSelf && isSeparator(byte(r)) }
	bits := 0
	for cell := range bytes.FieldsFuncSeq(l.chars, separates) {
		fraction := line{chars: cell}.fractionAfter(0)
		if isBit(cell[0]) && len(cell) == 1+fraction {
			bits++
		}
	}
	return bits
}
