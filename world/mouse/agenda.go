package mouse

import "clew/world/maze"

// choice is an open neighbour kept for later. It is packed, as an open floor keeps millions.
type choice struct {
	row, col int32
	way      maze.Direction
}

func stack(m chalk) { workThrough(m, takeNewest) }

func queue(m chalk) { workThrough(m, takeOldest) }

func takeNewest(agenda []choice) (next choice, rest []choice) {
	last := len(agenda) - 1
	return agenda[last], agenda[:last]
}

func takeOldest(agenda []choice) (next choice, rest []choice) { return agenda[0], agenda[1:] }

// workThrough is both mice, which differ only in the end of the agenda that they take from.
func workThrough(m chalk, take func([]choice) (next choice, rest []choice)) {
	seen := maze.NewSparse[bool](m.size())
	*seen.At(m.here()) = true
	var agenda []choice
	for m.running() {
		here := m.here()
		m.mark(here, Explored, 0)
		for _, d := range maze.Compass() {
			if s := here.Step(d); m.open(d) && !seen.Get(s) {
				*seen.At(s) = true
				agenda = append(agenda, choice{int32(s.Row), int32(s.Col), d})
				m.mark(s, Frontier, 0)
			}
		}
		if len(agenda) == 0 {
			return
		}
		var next choice
		next, agenda = take(agenda)
		to := maze.Square{Row: int(next.row), Col: int(next.col)}
		if to == here.Step(next.way) {
			m.walk(next.way)
		} else {
			m.jump(to, next.way)
		}
	}
}
