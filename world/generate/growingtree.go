package generate

// growingTree extends the newest room three times in four, and otherwise any room that is still growing.
func growingTree(c *carver) {
	start := c.randomRoom()
	visited := c.startAt(start)
	for growing := c.push(nil, start); len(growing) > 0; {
		i := len(growing) - 1
		if c.random.IntN(4) == 0 {
			i = c.random.IntN(len(growing))
		}
		if next, ok := c.extend(c.at(growing, i), visited); ok {
			growing = c.push(growing, next)
		} else {
			growing = growing.without(i)
		}
	}
}
