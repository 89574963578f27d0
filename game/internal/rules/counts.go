package rules

import (
	"strconv"

	"clew/world"
)

// count reads a fact that is a number.
func (c *Character) count(name string) int {
	n, _ := strconv.Atoi(string(c.Facts.Get(world.Named(name)))) // a fact that is not set counts as 0
	return n
}

func (c *Character) setCount(name string, n int) {
	var value world.Fact
	if n != 0 {
		value = world.Fact(strconv.Itoa(n))
	}
	c.Facts.Set(world.Named(name), value)
}
