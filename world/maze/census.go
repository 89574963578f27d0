package maze

// Census counts what can be walked to from the start.
type Census struct {
	Squares int
	// Loops is how many passages could be closed with nothing cut off. A perfect maze has none.
	Loops int
	// DeadEnds leaves out the start, the goals and the gaps in the outer wall.
	DeadEnds int
	// CutOff counts the floor that cannot be reached.
	CutOff int
}

// Census walks the whole maze.
func (m *Maze) Census() Census {
	var c Census
	allWays := 0
	for s := range m.Reach(m.Start()) {
		ways := m.Ways(s)
		c.Squares++
		allWays += ways
		if ways == 1 && !m.isEndOrGap(s) {
			c.DeadEnds++
		}
	}
	// Each passage was counted from both sides. A maze with no loop has one fewer than it has squares.
	passages := allWays / 2
	c.Loops = passages - (c.Squares - 1)
	c.CutOff = m.countFloor() - c.Squares
	return c
}

func (m *Maze) isEndOrGap(s Square) bool {
	if s == m.Start() || m.IsGoal(s) {
		return true
	}
	return m.Gap(s, North) || m.Gap(s, East) || m.Gap(s, South) || m.Gap(s, West)
}

func (m *Maze) countFloor() int {
	floor := 0
	for _, square := range m.squares {
		if square&solidBit == 0 {
			floor++
		}
	}
	return floor
}
