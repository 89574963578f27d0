package mouse

import "clew/world/maze"

// breadcrumbs is the textbook's recursive search, with the call stack laid on the floor.
func breadcrumbs(m chalk) {
	start := m.here()
	entered := maze.NewSparse[arrow](m.size())
	*entered.At(start) = arrowOf(m.facing())
	m.mark(start, Crumb, 0)
	for m.running() {
		if d, ok := untried(m, entered); ok {
			m.walk(d)
			*entered.At(m.here()) = arrowOf(d)
			m.mark(m.here(), Crumb, 0)
			continue
		}
		m.mark(m.here(), Abandoned, 0)
		if m.here() == start {
			return
		}
		m.walk(entered.Get(m.here()).back())
	}
}

func untried(m chalk, entered *maze.Sparse[arrow]) (maze.Direction, bool) {
	for _, d := range [...]maze.Direction{maze.North, maze.South, maze.West, maze.East} {
		if m.open(d) && entered.Get(m.here().Step(d)) == 0 {
			return d, true
		}
	}
	return 0, false
}
