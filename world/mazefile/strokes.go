package mazefile

import (
	"bytes"
	"slices"

	"clew/world/maze"
	"clew/world/mazefile/internal/symbol"
)

func fitOfBox(p *page) fit {
	head := p.headAfterSize()
	if len(head) < 2 || !anyLineHas(head[:2], symbol.IsBox) {
		return noFit
	}
	// Box-drawing characters may also be a few of the squares of a grid.
	isSolid := func(c byte) bool { return c == '#' || symbol.IsBlock(c) }
	return fitIf(!anyLineHas(head[:1], isSolid) && !isWall(head[1].stripped().at(0)), goodFit)
}

// fitOfDashes looks for a line of dashes, and then bars with no dashes among them.
func fitOfDashes(p *page) fit {
	head := p.headAfterSize()
	if len(head) < 2 || !head[0].startsWith("-") {
		return noFit
	}
	hasBar := slices.Contains(head[1].chars, '|')
	hasSquares := anyLineHas(head, func(c byte) bool { return c == '#' || c == '+' || symbol.IsBlock(c) })
	return fitIf(hasBar && !hasSquares && takeTurns(head), goodFit)
}

// takeTurns is true where dashes come only on every second line, and no two bars touch.
func takeTurns(head []line) bool {
	return !slices.ContainsFunc(head, func(l line) bool {
		isLineOfRooms := (l.number-head[0].number)%2 == 1
		return isLineOfRooms && slices.Contains(l.chars, '-') || bytes.Contains(l.chars, []byte("||"))
	})
}

// An axis is where the walls cross one direction of a drawing.
type axis struct {
	first, last int
	// pitch is the distance from one wall to the next.
	pitch int
	seen  bool
}

func (a *axis) add(at int) {
	if !a.seen {
		*a = axis{first: at, last: at, seen: true}
	}
	a.pitch = gcd(a.pitch, max(at-a.first, a.first-at))
	a.first = min(a.first, at)
	a.last = max(a.last, at)
}

func (a axis) rooms() int { return (a.last - a.first) / a.pitch }

// roomAt is the room that a position is in, or nearest to.
func (a axis) roomAt(at int) int { return min(max(at-a.first, 0)/a.pitch, a.rooms()-1) }

// divide sets the pitch by a count of rooms, for a drawing whose walls are too few to show it.
func (a *axis) divide(rooms int) {
	if span := a.last - a.first; rooms > a.rooms() && span%rooms == 0 && a.pitch%(span/rooms) == 0 && span/rooms > 1 {
		a.pitch = span / rooms
	}
}

// strokesReader takes thin walls from the lines of a drawing alone, so that it needs no posts.
type strokesReader struct {
	*draft
	// down counts lines of the file, and across its columns.
	down, across axis
	inRooms      *roomMarks
}

// readStrokes reads walls in box-drawing characters, or in dashes and bars.
func readStrokes(p *page) (*draft, error) {
	claim, body, err := p.cutSize()
	if err != nil {
		return nil, err
	}
	var r strokesReader
	if err := r.measure(body, claim); err != nil {
		return nil, err
	}
	r.draft, err = newDraft(body.admit, r.down.first, r.down.rooms(), r.across.rooms(), true)
	if err != nil {
		return nil, err
	}
	r.inRooms, err = p.newRoomMarks()
	if err != nil {
		return nil, err
	}
	if err := r.draw(body); err != nil {
		return nil, err
	}
	return r.draft, claim.check(r.plan)
}

func (r *strokesReader) measure(body text, claim size) error {
	var strokes axis
	for l := range body.filled() {
		for col, c := range l.chars {
			arms := symbol.Arms(c)
			if arms != 0 && arms != downArms {
				r.down.add(l.number)
			}
			if arms&downArms != 0 {
				r.across.add(col)
			}
			if arms != 0 {
				strokes.add(l.number)
			}
		}
	}
	switch {
	case r.down.seen && strokes.last > r.down.last:
		return faultAt(strokes.last, "the drawing ends without its bottom wall")
	case r.down.pitch == 0 || r.across.pitch == 0 || strokes.first < r.down.first:
		return faultAt(body.first, "expected a drawing in lines, with a wall along its top and both its sides")
	}
	if claim.stated() && claim.rows*claim.cols != r.down.rooms()*r.across.rooms() {
		r.down.divide(claim.rows)
		r.across.divide(claim.cols)
	}
	return nil
}

func (r *strokesReader) draw(body text) error {
	var above, top, bottom line
	for _, l := range body.lines() {
		if err := r.drawLine(l, above); err != nil {
			return err
		}
		if l.number == r.down.first {
			top = l
		}
		if l.number == r.down.last {
			bottom = l
		}
		above = l
	}
	// A corner shows that the drawing ends there, however open it is.
	switch {
	case !r.hasOuterWall(maze.North) && symbol.Arms(top.at(r.across.first)) != symbol.SouthArm|symbol.EastArm:
		return faultAt(top.number, "the drawing begins without its top wall")
	case !r.hasOuterWall(maze.South) && symbol.Arms(bottom.at(r.across.first)) != symbol.NorthArm|symbol.EastArm:
		return faultAt(bottom.number, "the drawing ends without its bottom wall")
	}
	return r.inRooms.markEnds(r.draft)
}

func (r *strokesReader) drawLine(l, above line) error {
	if err := r.gatherMarks(l); err != nil {
		return err
	}
	depth := l.number - r.down.first
	if depth < 0 || l.number > r.down.last {
		return nil
	}
	row := depth / r.down.pitch
	if r.down.pitch == 1 && row > 0 {
		r.drawDown(row-1, func(col int) bool { return joins(above.at(col), l.at(col), maze.South) })
	} else if r.down.pitch > 1 && depth%r.down.pitch == r.down.pitch/2 {
		r.drawDown(row, func(col int) bool { return symbol.Arms(l.at(col))&downArms != 0 })
	}
	if depth%r.down.pitch == 0 {
		return r.drawAcross(l, row)
	}
	return nil
}

// joins is true where a stroke reaches one way, and the next one reaches back.
func joins(from, to byte, way maze.Direction) bool {
	return symbol.Arms(from)&(1<<way) != 0 && symbol.Arms(to)&(1<<way.Opposite()) != 0
}

func (r *strokesReader) drawDown(row int, hasWallAt func(col int) bool) {
	for col := range r.plan.Cols() + 1 {
		room, side := r.westWall(maze.Square{Row: row, Col: col})
		r.plan.SetWall(room, side, hasWallAt(r.across.first+col*r.across.pitch))
	}
}

// drawAcross reads the walls to the north of a row, which may be one past the last.
func (r *strokesReader) drawAcross(l line, row int) error {
	side := maze.North
	if row == r.plan.Rows() {
		row--
		side = maze.South
	}
	for col := range r.plan.Cols() {
		isWall, err := r.spanAfter(l, r.across.first+col*r.across.pitch)
		if err != nil {
			return err
		}
		r.plan.SetWall(maze.Square{Row: row, Col: col}, side, isWall)
	}
	return nil
}

// spanAfter reports whether a wall runs from one post to the next.
func (r *strokesReader) spanAfter(l line, post int) (isWall bool, err error) {
	if r.across.pitch == 1 {
		return joins(l.at(post), l.at(post+1), maze.East), nil
	}
	middle := post + r.across.pitch/2
	if symbol.Arms(l.at(middle)) != 0 {
		return true, nil
	}
	for col := post + 1; col < post+r.across.pitch; col++ {
		if symbol.Arms(l.at(col)) == acrossArms {
			return false, lattice{}.misplaced(l, middle, "a whole wall or none between two posts")
		}
	}
	return false, nil
}

// gatherMarks gives what stands in a gap, or just outside, to the nearest room.
func (r *strokesReader) gatherMarks(l line) error {
	for col, c := range l.chars {
		isIndent := c == '\t' && col < r.across.first
		if c == ' ' || isIndent || symbol.Arms(c) != 0 {
			continue
		}
		room := maze.Square{Row: r.down.roomAt(l.number), Col: r.across.roomAt(col)}
		if err := r.inRooms.add(room, l, col, 0); err != nil {
			return err
		}
	}
	return nil
}
