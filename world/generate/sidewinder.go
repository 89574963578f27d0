package generate

import "clew/world/maze"

// sidewinder cuts each row into runs, and opens one room of each run to the north.
func sidewinder(c *carver) {
	for row := range c.Rows() {
		runStart := 0
		for col := range c.Cols() {
			// The top row has nothing to its north, so it is one run.
			goEast := col < c.Cols()-1
			if goEast && row > 0 {
				goEast = c.tossCoin()
			}
			if goEast {
				c.join(maze.Square{Row: row, Col: col}, maze.East)
			} else if row > 0 {
				chosen := runStart + c.random.IntN(col-runStart+1)
				c.join(maze.Square{Row: row, Col: chosen}, maze.North)
				runStart = col + 1
			}
		}
	}
}
