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
	doorways := 0
	for s := range m.Reach(m.Start()) {
		ways := m.Ways(s)
		c.Squares, doorways = c.Squares+1, doorways+ways
		if ways == 1 && s != m.Start() && !m.IsGoal(s) && !m.Gap(s, North) && !m.Gap(s, East) && !m.Gap(s, South) && !m.Gap(s, West) {
			c.DeadEnds++
		}
	}
	c.Loops = doorways/2 - c.Squares + 1
	c.CutOff = -c.Squares
	for _, square := range m.squares {
		if square&solidBit == 0 {
			c.CutOff++
		}
	}
	return c
}
