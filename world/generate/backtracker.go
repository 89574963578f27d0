package generate

// backtracker goes depth first, and backs up from each dead end. It gives long, winding passages.
func backtracker(c *carver) {
	start := c.randomRoom()
	visited := c.startAt(start)
	for trail := c.push(nil, start); len(trail) > 0; {
		if next, ok := c.extend(c.at(trail, len(trail)-1), visited); ok {
			trail = c.push(trail, next)
		} else {
			trail = trail[:len(trail)-1]
		}
	}
}
