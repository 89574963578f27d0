package mouse

import "clew/world/maze"

// filling is a maze with some of its squares filled in.
type filling struct {
	knownMaze
	filled *maze.Sparse[bool]
}

func (f filling) Open(s maze.Square, d maze.Direction) bool {
	return f.Maze.Open(s, d) && !f.filled.Get(s.Step(d))
}

// deadEnd reports whether s is to be filled, and the square that it leads to, if any.
func (f filling) deadEnd(s maze.Square) (next maze.Square, dead bool) {
	if !f.Floor(s) || f.filled.Get(s) || s == f.Start() || f.IsGoal(s) {
		return s, false
	}
	next = s
	for _, d := range maze.Compass() {
		if f.Open(s, d) {
			if next != s {
				return s, false
			}
			next = s.Step(d)
		}
	}
	return next, true
}

// fillFrom fills a dead end, and the passage that leads to it as far as a junction.
func (f filling) fillFrom(m chalk, s maze.Square) {
	for {
		next, dead := f.deadEnd(s)
		if !dead || !m.running() {
			return
		}
		*f.filled.At(s) = true
		m.mark(s, Filled, 0)
		s = next
	}
}

// deadEndFill is left with only the route in a perfect maze. Loops have no end
// to fill from, so it searches what is left for the shortest way through.
func deadEndFill(m chalk, whole *maze.Maze) {
	f := filling{newKnownMaze(whole), maze.NewSparse[bool](m.size())}
	for i := 0; i < whole.Rows()*whole.Cols() && m.running(); i++ {
		f.fillFrom(m, whole.SquareAt(i))
	}
	note := func(s maze.Square, sign Sign, _ int) bool {
		if sign == Explored {
			m.mark(s, sign, 0)
		}
		return m.running()
	}
	ways, _ := newSearch(m, f, note).route(m.here())
	follow(m, ways)
}
