package logic

import (
	"slices"

	"clew/world/maze"
)

// draft is a puzzle that is still being changed at random. A room has one mark at most.
type draft struct {
	*Puzzle
	// rank is that of its difficulty.
	rank int
	dice *dice
}

// side is a side of a room.
type side struct {
	room      room
	direction maze.Direction
}

// newDraft scatters walls and marks, with no care for whether the result can be solved.
func newDraft(a aim, dice *dice) draft {
	d := draft{blank(a.rule, a.rows, a.cols), a.rank, dice}
	for _, s := range d.innerSides() {
		d.setSide(s.room, s.direction, d.rollSide())
	}
	for r := range d.marks {
		d.marks[r] = d.rollMark()
	}
	for _, kind := range d.rule.legend {
		if kind.place == asChaser {
			d.marks[d.anyRoom()] = kind.symbols[:1]
		}
	}
	d.start = d.anyRoom()
	d.goal = d.anyRoom()
	return d
}

func (p *Puzzle) clone() *Puzzle {
	twin := *p
	twin.sides = slices.Clone(p.sides)
	twin.marks = slices.Clone(p.marks)
	return &twin
}

// copyFrom takes on the layout of a puzzle of the same size.
func (p *Puzzle) copyFrom(other *Puzzle) {
	p.start, p.goal = other.start, other.goal
	copy(p.sides, other.sides)
	copy(p.marks, other.marks)
}

// innerSides gives each side once, and none of the outer wall.
func (p *Puzzle) innerSides() (sides []side) {
	for r := range room(len(p.sides)) {
		for _, d := range []maze.Direction{maze.East, maze.South} {
			if p.contains(p.square(r).Step(d)) {
				sides = append(sides, side{r, d})
			}
		}
	}
	return sides
}

func (d draft) anyRoom() room { return room(d.dice.below(len(d.marks))) }

func (d draft) anySide() side {
	compass := maze.Compass()
	for {
		s := side{room: d.anyRoom()}
		s.direction = compass[d.dice.below(len(compass))]
		if d.contains(d.square(s.room).Step(s.direction)) {
			return s
		}
	}
}

// rollSymbol draws from the recipe's supplies for walls or for rooms, and may give nothing.
func (d draft) rollSymbol(inWall bool) string {
	roll := d.dice.below(100)
	for _, supply := range d.rule.recipe.marks {
		if supply.inWall != inWall || supply.from.rank() > d.rank {
			continue
		}
		if roll < supply.percent {
			i := d.dice.below(len(supply.symbols))
			return supply.symbols[i : i+1]
		}
		roll -= supply.percent
	}
	return ""
}

func (d draft) rollMark() string { return d.rollSymbol(false) }

func (d draft) rollSide() byte {
	if d.dice.below(100) < d.rule.recipe.walls {
		return wall
	}
	if symbol := d.rollSymbol(true); symbol != "" {
		return symbol[0]
	}
	return gap
}

// change alters one thing. Sides and marks are rolled as they were at first, so they stay about as thick.
func (d draft) change() {
	changes := [...]func(draft) bool{
		draft.changeSide, draft.changeSide, draft.changeSide, draft.changeSide, draft.changeSide, draft.changeSide,
		draft.changeMark, draft.changeMark, draft.changeMark, draft.changeMark,
		draft.swapSides, draft.swapSides, draft.swapMarks, draft.swapMarks, draft.moveAnEnd,
	}
	for changed := false; !changed; {
		changed = changes[d.dice.below(len(changes))](d)
	}
}

func (d draft) changeSide() bool {
	s := d.anySide()
	old := d.sides[s.room][s.direction]
	d.setSide(s.room, s.direction, d.rollSide())
	return d.sides[s.room][s.direction] != old
}

func (d draft) swapSides() bool {
	a := d.anySide()
	b := d.anySide()
	inA, inB := d.sides[a.room][a.direction], d.sides[b.room][b.direction]
	d.setSide(a.room, a.direction, inB)
	d.setSide(b.room, b.direction, inA)
	return inA != inB
}

func (d draft) changeMark() bool {
	r := d.anyRoom()
	old := d.marks[r]
	if d.holds(r, asChaser) {
		return false
	}
	d.marks[r] = d.rollMark()
	return d.marks[r] != old
}

func (d draft) swapMarks() bool {
	a := d.anyRoom()
	b := d.anyRoom()
	d.marks[a], d.marks[b] = d.marks[b], d.marks[a]
	return d.marks[a] != d.marks[b]
}

func (d draft) moveAnEnd() bool {
	end := &d.start
	if d.dice.below(2) == 0 {
		end = &d.goal
	}
	old := *end
	*end = d.anyRoom()
	return *end != old
}

// holds reports whether a room has a mark that is placed in a certain way.
func (p *Puzzle) holds(r room, place placing) bool {
	for _, kind := range p.rule.legend {
		if kind.place == place && p.symbolIn(r, kind.symbols) != 0 {
			return true
		}
	}
	return false
}

// hasClearEnds reports whether the start and the goal are apart, and hide no mark that could be elsewhere.
func (p *Puzzle) hasClearEnds() bool {
	for _, end := range []room{p.start, p.goal} {
		if p.marks[end] != "" && !p.holds(end, inEveryRoom) {
			return false
		}
	}
	return p.start != p.goal
}
