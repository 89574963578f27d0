package generate

import "clew/world/maze"

// huntAndKill walks until it is stuck, then hunts in reading order for a room to go on from.
// It begins in the first room, so the first unvisited one always has a visited neighbour
// and the hunt never has to start over.
func huntAndKill(c *carver) {
	visited := c.startAt(maze.Square{})
	for i := range c.rooms() {
		room := c.SquareAt(i)
		if i > 0 {
			if visited[i] {
				continue
			}
			c.attach(room, visited)
		}
		for walking := true; walking; {
			room, walking = c.extend(room, visited)
		}
	}
}
