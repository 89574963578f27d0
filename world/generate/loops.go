package generate

import "clew/world/maze"

// openDeadEnds takes a wall out of random dead ends until that percentage of them is gone.
func openDeadEnds(c *carver, percent int) {
	if percent == 0 {
		return
	}
	var deadEnds roomList
	for i := range c.rooms() {
		if room := c.SquareAt(i); c.isDeadEnd(room) {
			deadEnds = c.push(deadEnds, room)
		}
	}
	quota := (len(deadEnds)*percent + 99) / 100 // rounded up
	for quota > 0 && len(deadEnds) > 0 {
		i := c.random.IntN(len(deadEnds))
		if room := c.at(deadEnds, i); c.isDeadEnd(room) {
			quota -= c.openDeadEnd(room)
		}
		deadEnds = deadEnds.without(i)
	}
}

func (c *carver) isDeadEnd(room maze.Square) bool {
	ways := 0
	for _, d := range maze.Compass() {
		if c.Open(room, d) || c.Gap(room, d) {
			ways++
		}
	}
	return ways == 1
}

// openDeadEnd returns how many dead ends it removed, which is two if it broke into another.
func (c *carver) openDeadEnd(room maze.Square) int {
	walls := make([]maze.Direction, 0, 3)
	for _, d := range maze.Compass() {
		if c.Contains(room.Step(d)) && !c.Open(room, d) {
			walls = append(walls, d)
		}
	}
	if len(walls) == 0 {
		return 0
	}
	d := walls[c.random.IntN(len(walls))]
	removed := 1
	if c.isDeadEnd(room.Step(d)) {
		removed++
	}
	c.SetWall(room, d, false)
	return removed
}
