package mazefile

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"clew/world/maze"
)

// axisOrder is which of a place's two numbers comes first.
type axisOrder int

const (
	unsaidOrder axisOrder = iota
	rowFirst
	columnFirst
)

// A place is two numbers that a file gives for an end.
type place struct {
	first, second int
	order         axisOrder
	line          int
}

// coordinate is one of them. Its order is the place's, if it comes first.
type coordinate struct {
	value int
	order axisOrder
}

func coordinateOf(axis, number string) coordinate {
	value, _ := strconv.Atoi(number) // a pattern has checked it
	switch axis {
	case "":
		return coordinate{value, unsaidOrder}
	case "row", "r", "y":
		return coordinate{value, rowFirst}
	}
	return coordinate{value, columnFirst}
}

func placeOf(first, second coordinate, line int) place {
	return place{first.value, second.value, first.order, line}
}

// A counting is one way to take places as squares.
type counting struct {
	order axisOrder
	base  int
}

func (c counting) marks(places []place) (marks []mark) {
	for _, p := range places {
		s := maze.Square{Row: p.first - c.base, Col: p.second - c.base}
		if cmp.Or(p.order, c.order) == columnFirst {
			s.Row, s.Col = s.Col, s.Row
		}
		marks = append(marks, mark{s, p.line})
	}
	return marks
}

func (c counting) String() string {
	if c.order == columnFirst {
		return fmt.Sprintf("x,y from %d", c.base)
	}
	return fmt.Sprintf("row,column from %d", c.base)
}

// countings lists the ways that the places may be meant, the usual one first.
func (s statements) countings() []counting {
	order := cmp.Or(s.order, rowFirst)
	otherOrder := rowFirst + columnFirst - order
	return []counting{{order, s.base}, {otherOrder, s.base}, {order, 1 - s.base}, {otherOrder, 1 - s.base}}
}

// takeStatedEnds marks the ends that the file's words give, where neither its drawing nor the user does.
func (d *draft) takeStatedEnds(options Options) error {
	s := d.stated
	if options.Start != nil {
		s.starts = nil
	}
	if len(options.Goals) > 0 {
		s.goals = nil
	}
	if s.garbled > 0 && options.Start == nil {
		d.warn("line %d names an end, but not by two whole numbers, so it is passed over: give it with --start or --goal", s.garbled)
	}
	places := slices.Concat(s.starts, s.goals)
	if len(places) == 0 {
		return nil
	}
	usual := s.countings()[0]
	suited := d.suitedCountings(s)
	addsStart := len(s.starts) > 0 && len(d.starts) == 0
	addsGoal := len(s.goals) > 0 && len(d.goals) == 0
	addsNothing := !addsStart && !addsGoal
	switch {
	case addsNothing && len(suited) == 0:
		d.warn("line %d puts an end where the drawing does not, and the drawing is followed: --start and --goal can say otherwise", places[0].line)
		return nil
	case addsNothing:
		return nil
	case len(suited) == 0:
		return d.misplacedEnd(s, usual)
	case suited[0] != usual && len(suited) > 1:
		return faultAt(places[0].line, "the ends could be meant as %v, or as %v: give them with --start and --goal", suited[0], suited[1])
	case suited[0] != usual:
		d.warn("the ends on line %d are read as %v, since only that puts them on the floor: --start and --goal can say otherwise", places[0].line, suited[0])
	case places[0].order == unsaidOrder && d.format != Hex:
		d.note("took the ends from line %d, as %v", places[0].line, usual)
	}
	d.addStated(s, suited[0])
	return nil
}

// suitedCountings lists those that put every end on the floor, and on the drawing's own mark if it has one.
// Of those that give the same squares, it keeps the first.
func (d *draft) suitedCountings(s statements) (suited []counting) {
	for _, c := range s.countings() {
		starts, goals := c.marks(s.starts), c.marks(s.goals)
		isRepeat := slices.ContainsFunc(suited, func(earlier counting) bool {
			return slices.Equal(earlier.marks(s.starts), starts) && slices.Equal(earlier.marks(s.goals), goals)
		})
		if !isRepeat && d.canBe(starts, d.starts) && d.canBe(goals, d.goals) {
			suited = append(suited, c)
		}
	}
	return suited
}

func (d *draft) canBe(stated, drawn []mark) bool {
	isDrawn := map[maze.Square]bool{}
	for _, m := range drawn {
		isDrawn[m.Square] = true
	}
	return !slices.ContainsFunc(stated, func(m mark) bool {
		return !d.plan.Floor(m.Square) || len(drawn) > 0 && !isDrawn[m.Square]
	})
}

func (d *draft) addStated(s statements, c counting) {
	if len(d.starts) == 0 {
		for _, start := range c.marks(s.starts) {
			d.addStart(start)
		}
	}
	if len(d.goals) == 0 {
		d.goals = c.marks(s.goals)
	}
}

func (d *draft) misplacedEnd(s statements, c counting) error {
	err := cmp.Or(d.checkOnFloor("start", c.marks(s.starts)), d.checkOnFloor("goal", c.marks(s.goals)))
	if err == nil {
		err = faultAt(slices.Concat(s.starts, s.goals)[0].line, "the words put an end where the drawing does not")
	}
	return withAdvice(err, "give the ends with --start and --goal")
}

// checkStatedSize warns, since a file that was cut short may still be a maze.
func (d *draft) checkStatedSize() {
	claim := d.stated.size
	if claim.rows > 0 && claim.cols > 0 && !claim.describes(d.plan) {
		d.warn("line %d says %d x %d, but the drawing is %d x %d", claim.line, claim.rows, claim.cols, d.plan.Rows(), d.plan.Cols())
	}
}
