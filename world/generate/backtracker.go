package generate

// backtracker goes depth first, and backs up from each dead end. It gives long, winding passages.
func backtracker(c *carver) {
	start := c.randomRoom()
	visited := c.startAt(start)
	trail := c.push(nil, start)
	for len(trail) > 0 {
		newest := c.at(trail, len(trail)-1)
		next, extended := c.extend(newest, visited)
		if extended {
			trail = c.push(trail, next)
		} else {
			trail = trail[:len(trail)-1]
		}
	}
}
