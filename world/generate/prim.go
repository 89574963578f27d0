package generate

import "clew/world/maze"

// prim adds a random room of the frontier each time. It gives many short dead ends.
func prim(c *carver) {
	room := c.randomRoom()
	visited := c.startAt(room)
	reached := c.startAt(room) // visited, or in the frontier
	var frontier roomList
	for range c.rooms() - 1 {
		for _, d := range maze.Compass() {
			if next := room.Step(d); c.Contains(next) && !reached[c.Index(next)] {
				reached[c.Index(next)] = true
				frontier = c.push(frontier, next)
			}
		}
		i := c.random.IntN(len(frontier))
		room = c.at(frontier, i)
		frontier = frontier.without(i)
		c.attach(room, visited)
	}
}
