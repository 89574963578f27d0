package generate

import "clew/world/maze"

// kruskal takes the walls in random order, and removes each that parts two unconnected rooms.
func kruskal(c *carver) {
	// Wall 2i is to the east of room i, and 2i+1 to the south. They are shuffled as they are numbered.
	walls := make([]int32, 2*c.rooms())
	for i := range walls {
		j := c.random.IntN(i + 1)
		walls[i] = walls[j]
		walls[j] = int32(i)
	}
	connected := newSets(c.rooms())
	for _, wall := range walls {
		room := c.SquareAt(int(wall / 2))
		d := maze.East + maze.Direction(wall%2)
		next := room.Step(d)
		if !c.Contains(next) {
			continue
		}
		wereApart := connected.unite(c.Index(room), c.Index(next))
		if wereApart {
			c.join(room, d)
		}
	}
}
