package verify

import (
	"fmt"
	"slices"

	"clew/world/logic"
	"clew/world/maze"
	"clew/world/mouse"
)

func readDirections(q *Question, lines []line) (passages []passage, err error) {
	lists, err := gather(lines, scanOrders)
	for _, l := range lists {
		form := formOf(l.items)
		p, ok := l.passage(func() []reading { return q.readingsOfOrders(l.items, form) })
		if slices.ContainsFunc(l.items, func(o order) bool { return o.way == misspelt }) {
			p.plainness = min(p.plainness, buried)
		}
		if ok && q.allows(form) {
			passages = append(passages, p)
		}
	}
	return passages, err
}

func formOf(orders []order) Form {
	isRelative := func(o order) bool { return o.way == forward || o.way == turnLeft || o.way == turnRight }
	if slices.ContainsFunc(orders, isRelative) {
		return Turns
	}
	return Directions
}

// A manner is what a list of orders leaves unsaid.
type manner struct {
	facing      maze.Direction
	fromOutside bool
	countsLate  bool
}

func (q *Question) readingsOfOrders(orders []order, form Form) (readings []reading) {
	usual := manner{facing: q.Maze.Ends().Facing}
	manners := []manner{usual}
	if slices.ContainsFunc(orders, func(o order) bool { return o.count != o.lateCount }) {
		manners = append(manners, manner{facing: usual.facing, countsLate: true})
	}
	if taught := mouse.TaughtFacing(q.Maze); form == Turns && taught != usual.facing {
		manners = append(manners, manner{facing: taught})
	}
	for _, m := range manners {
		readings = append(readings, reading{Verdict: q.follow(orders, form, m).finish()})
	}
	if q.hasEntry() {
		w := q.follow(orders, form, manner{facing: usual.facing, fromOutside: true})
		// A trace steps in first. In any other list that is one step too many, unless it steps out too.
		isTrace := form == Turns && orders[0].isWord
		outside := reading{Verdict: w.finish(), isUnusual: !isTrace && !w.isOutside}
		if isTrace {
			readings = slices.Insert(readings, 0, outside)
		} else {
			readings = append(readings, outside)
		}
	}
	if slices.ContainsFunc(readings, func(r reading) bool { return r.Correct }) {
		return readings
	}
	return append(readings, q.unusualReadings(orders, form)...)
}

// unusualReadings are the slips that leave a right route underneath.
func (q *Question) unusualReadings(orders []order, form Form) (readings []reading) {
	if form == Turns {
		for _, d := range maze.Compass() {
			readings = append(readings, reading{q.follow(orders, form, manner{facing: d}).finish(), true})
		}
		return readings
	}
	reversed := slices.Clone(orders)
	slices.Reverse(reversed)
	verdict := q.follow(reversed, form, manner{}).finish()
	verdict.Reading += " from last to first"
	return []reading{{verdict, true}}
}

func (m manner) describe(form Form) string {
	reading := "directions"
	if form == Turns {
		reading = "steps and turns, facing " + m.facing.String() + " at first"
	}
	if m.fromOutside {
		reading += ", from outside the entry"
	}
	if m.countsLate {
		reading += ", with each count after its letter"
	}
	return reading
}

func (q *Question) follow(orders []order, form Form, m manner) *walker {
	w := q.newWalker(form, m.describe(form))
	w.facing = m.facing
	if m.fromOutside {
		w.standOutside()
	}
	for _, o := range orders {
		if !w.going() {
			break
		}
		if m.countsLate {
			o.count = o.lateCount
		}
		w.line = int(o.line)
		w.obey(o, form)
	}
	return w
}

// quarterTurns are clockwise.
var quarterTurns = map[way]int{left: 3, turnLeft: 3, right: 1, turnRight: 1, turnRound: 2}

func (w *walker) obey(o order, form Form) {
	if form == Directions && o.way == left {
		o.way = west
	}
	if form == Directions && o.way == right {
		o.way = east
	}
	count := int(o.count)
	if quarters, isTurn := quarterTurns[o.way]; isTurn {
		if count%90 == 0 && o.way != turnRound {
			count /= 90 // degrees
		}
		w.facing = maze.Direction((int(w.facing) + quarters*(count%4)) % 4)
		return
	}
	if o.way <= west {
		w.facing = maze.Direction(o.way)
	}
	isIdle := o.turnsOnly || (o.way == wait && w.Puzzle == nil)
	for ; count > 0 && w.going() && !isIdle; count-- {
		switch o.way {
		case wait:
			w.play(logic.Wait)
		case jump:
			w.jump(o.detail.to)
		case misspelt:
			w.fail(w.at, fmt.Sprintf("is %.40q, which is no direction", o.detail.word))
		default:
			w.step(w.facing)
		}
	}
}
