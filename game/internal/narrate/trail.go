package narrate

import (
	"slices"
	"strconv"
	"strings"

	"clew/game/view"
	"clew/world/maze"
)

// A run in words gives all its legs if there are few, and otherwise only the first and the last.
const (
	mostLegs  = 12
	firstLegs = 6
	lastLegs  = 3
)

// showTrail draws the way that a mouse or the like has just run. The path begins with the square that it set out from.
func (r *Reply) showTrail(path []maze.Square) {
	if len(path) == 0 {
		return
	}
	if r.inWords() {
		r.tellTrail(path)
		return
	}
	m := r.chartAround(frame(path))
	m.Trail = slices.Clone(path)
	r.add(m)
}

// frame gives the middle and the size of a rectangle that holds a path, and a square all round it.
// Of a path that no map would hold, it frames the end.
func frame(path []maze.Square) (maze.Square, mapSize) {
	end := path[len(path)-1]
	low, high := end, end
	for _, square := range path {
		low = maze.Square{Row: min(low.Row, square.Row), Col: min(low.Col, square.Col)}
		high = maze.Square{Row: max(high.Row, square.Row), Col: max(high.Col, square.Col)}
	}
	size := mapSize{rows: high.Row - low.Row + 3, cols: high.Col - low.Col + 3}
	if size.rows > largeMap.rows || size.cols > largeMap.cols {
		return end, largeMap
	}
	return maze.Square{Row: low.Row - 1 + size.rows/2, Col: low.Col - 1 + size.cols/2}, size
}

func (r *Reply) tellTrail(path []maze.Square) {
	legs := legsOf(path)
	switch {
	case len(legs) > mostLegs:
		skipped := 0
		for _, l := range legs[firstLegs : len(legs)-lastLegs] {
			skipped += l.steps
		}
		r.say("It ran {}, then {} more, and lastly {}.", spell(legs[:firstLegs]), counted(skipped, "step"), spell(legs[len(legs)-lastLegs:]))
	case len(legs) > 0:
		r.say("It ran {}.", spell(legs))
	}
	end := path[len(path)-1]
	if end == r.s.Square {
		r.say("It stopped here.")
		return
	}
	r.say("It stopped at {}, {}.", title(r.s.Here.Level.At(end).Name()), r.offset(end))
}

// leg is some steps in one direction.
type leg struct {
	heading maze.Direction
	steps   int
}

func legsOf(path []maze.Square) (legs []leg) {
	for i, to := range path[1:] {
		d, isStep := path[i].WayTo(to)
		if !isStep {
			continue
		}
		if len(legs) == 0 || legs[len(legs)-1].heading != d {
			legs = append(legs, leg{heading: d})
		}
		legs[len(legs)-1].steps++
	}
	return legs
}

// spell gives "north, 2 east".
func spell(legs []leg) view.Span {
	words := make([]string, len(legs))
	for i, l := range legs {
		words[i] = l.heading.String()
		if l.steps > 1 {
			words[i] = strconv.Itoa(l.steps) + " " + words[i]
		}
	}
	return plain(strings.Join(words, ", "))
}
