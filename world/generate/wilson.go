package generate

import "clew/world/maze"

// wilson adds random walks with their loops erased. Every perfect maze is equally likely.
func wilson(c *carver) {
	visited := c.startAt(c.randomRoom())
	// Keeping only the last way out of each room is what erases the loops.
	wayOut := make([]maze.Direction, c.rooms())
	for i := range c.rooms() {
		start := c.SquareAt(i)
		room := start
		for !visited[c.Index(room)] {
			d := c.randomWay(room)
			wayOut[c.Index(room)] = d
			room = room.Step(d)
		}
		room = start
		for !visited[c.Index(room)] {
			visited[c.Index(room)] = true
			room = c.join(room, wayOut[c.Index(room)])
		}
	}
}
