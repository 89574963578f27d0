package mazefile

import (
	"slices"

	"clew/world/maze"
)

// appendRoomBits takes a row with a hex digit a room, or a number up to 15 in each cell.
func appendRoomBits(bits []byte, l line) (_ []byte, ok bool) {
	cells := l.cells()
	if l.countCells() == 1 {
		cells = slices.Chunk(trimBytes(l.chars, blanks), 1)
	}
	for cell := range cells {
		value, ok := roomBitsOf(string(cell))
		if !ok {
			return bits, false
		}
		bits = append(bits, value)
	}
	return bits, l.countCells() > 0
}

func roomBitsOf(cell string) (bits byte, ok bool) {
	switch c := toLower(cell[0]); {
	case len(cell) == 1 && isDigit(c):
		return c - '0', true
	case len(cell) == 1 && c >= 'a' && c <= 'f':
		return c - 'a' + 10, true
	case len(cell) == 2 && c == '1' && cell[1] >= '0' && cell[1] <= '5':
		return cell[1] - '0' + 10, true
	}
	return 0, false
}

// cutHexRows takes up to that many rows of one length from the top.
func cutHexRows(t text, most int) (s sides, rest text) {
	s.line = t.first
	for !t.empty() && s.rows < most {
		l, after := t.cut()
		bits, ok := appendRoomBits(s.bits, l)
		cols := len(bits) - len(s.bits)
		if !ok || s.rows > 0 && cols != s.cols {
			break
		}
		s.bits, s.cols = bits, cols
		s.rows++
		t = after
	}
	return s, t
}

func opensHex(from text) bool {
	first, _ := from.cut()
	if _, ok := roomBitsOf(string(first.stripped().at(0))); !ok || !isHexRow(first.opening()) {
		return false
	}
	// A grid of 0 and 1 may hold an E, and cells such as 10 and 11.
	isMoreThanBits := func(l line) bool { return !l.opening().isDigitRow() && !l.isPair() }
	if !slices.ContainsFunc(from.head(headLines), isMoreThanBits) {
		return false
	}
	// One row more than is compared, so that the last of those is not taken for the bottom.
	s, rest := cutHexRows(from, agreementSide+1)
	below := rest.head(2)
	givesEnds := len(below) == 2 && below[0].isPair() && below[1].isPair()
	isTooSmallToTell := s.rows < 2 || s.rows*s.cols < 9 || first.isPair()
	isShownByEnds := givesEnds && first.countCells() <= 1
	if s.rows == 0 || isTooSmallToTell && !isShownByEnds {
		return false
	}
	return s.isMaze()
}

// isMaze tells rooms from any other table of small numbers.
func (s sides) isMaze() bool {
	var all byte
	for _, bits := range s.bits {
		all |= bits
	}
	isNearlyEmpty := count(s.bits, func(bits byte) bool { return bits <= 1 })*2 > len(s.bits)
	return all == allSides && !isNearlyEmpty && s.bestAgreement().isConvincing()
}

func (p *page) findHex() (text, bool) {
	if from, found := p.findOpening(opensHex); found {
		return from, true
	}
	_, afterSize, _ := p.cutSize()
	afterSize = afterSize.trimmedTop(line.blank)
	if afterSize.first == p.drawing.first || afterSize.empty() {
		return text{}, false
	}
	from := p.whole.trimmedTop(func(l line) bool { return l.number < afterSize.first })
	return from, opensHex(from)
}

func fitOfHex(p *page) fit {
	from, found := p.findHex()
	first, _ := from.cut()
	// With brackets, it is an array.
	return fitIf(found && !slices.ContainsFunc(first.chars, isBracket), sureFit)
}

// readHex reads rooms whose sides are the bits of a number, and the ends below them as x,y.
func readHex(p *page) (*draft, error) {
	from, found := p.findHex()
	if !found {
		from = p.whole.trimmedTop(func(l line) bool { return l.readsAsWords() && !isHexRow(l) })
	}
	if err := p.admitCopy(len(from.data)); err != nil {
		return nil, err
	}
	s, rest := cutHexRows(from, maze.MaxSquares)
	if s.rows == 0 {
		return nil, faultAt(rest.first, expectedHexRow)
	}
	from.data = from.data[:len(from.data)-len(rest.data)]
	p.confine(from, rest)
	p.stated.order = columnFirst
	p.stated.hearBareEnds(p.below)
	d, err := p.readSides(s)
	if err != nil || d.hasOuterWall(maze.South) {
		return d, err
	}
	if next, _ := rest.cut(); !next.blank() {
		return nil, faultAt(next.number, expectedHexRow)
	}
	return nil, faultAt(rest.first-1, "the rooms end without their bottom wall")
}

const expectedHexRow = "expected a row as long as the others, with a hex digit or a number up to 15 for each room"

func isHexRow(l line) bool {
	_, ok := appendRoomBits(nil, l)
	return ok
}
