package generate

import "clew/world/maze"

// sidewinder cuts each row into runs, and opens one room of each run to the north.
func sidewinder(c *carver) {
	for row := range c.Rows() {
		runStart := 0
		for col := range c.Cols() {
			if col < c.Cols()-1 && (row == 0 || c.coin()) {
				c.join(maze.Square{Row: row, Col: col}, maze.East)
			} else if row > 0 {
				c.join(maze.Square{Row: row, Col: runStart + c.random.IntN(col-runStart+1)}, maze.North)
				runStart = col + 1
			}
		}
	}
}
