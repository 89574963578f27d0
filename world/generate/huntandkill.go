package generate

import "clew/world/maze"

// huntAndKill walks until it is stuck, then hunts in reading order for a room to go on from.
// It begins in the first room, so the first unvisited one always has a visited neighbour
// and the hunt never has to start over.
func huntAndKill(c *carver) {
	visited := c.startAt(maze.Square{})
	walkUntilStuck(c, maze.Square{}, visited)
	for i := range c.rooms() {
		if visited[i] {
			continue
		}
		room := c.SquareAt(i)
		c.attach(room, visited)
		walkUntilStuck(c, room, visited)
	}
}

func walkUntilStuck(c *carver, room maze.Square, visited visits) {
	for {
		next, extended := c.extend(room, visited)
		if !extended {
			return
		}
		room = next
	}
}
