package generate

// aldousBroder walks at random, and opens the way into each room that it enters for the
// first time. Every perfect maze is equally likely.
func aldousBroder(c *carver) {
	room := c.randomRoom()
	visited := c.startAt(room)
	unvisited := c.rooms() - 1
	for unvisited > 0 {
		d := c.randomWay(room)
		if next := c.Index(room.Step(d)); !visited[next] {
			visited[next] = true
			c.join(room, d)
			unvisited--
		}
		room = room.Step(d)
	}
}
