package generate

// growingTree extends the newest room three times in four, and otherwise any room that is still growing.
func growingTree(c *carver) {
	start := c.randomRoom()
	visited := c.startAt(start)
	growing := c.push(nil, start)
	for len(growing) > 0 {
		i := len(growing) - 1
		takeAny := c.random.IntN(4) == 0
		if takeAny {
			i = c.random.IntN(len(growing))
		}
		next, extended := c.extend(c.at(growing, i), visited)
		if extended {
			growing = c.push(growing, next)
		} else {
			growing = growing.without(i)
		}
	}
}
