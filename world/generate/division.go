package generate

import "clew/world/maze"

// chamber is a rectangle of rooms.
type chamber struct{ top, left, rows, cols int }

// division splits a chamber with a wall that has one opening, and then splits each half.
// The walls are up from the start, so only the openings are made.
func division(c *carver) {
	pending := []chamber{{rows: c.Rows(), cols: c.Cols()}}
	for len(pending) > 0 {
		whole := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if whole.rows == 1 && whole.cols == 1 {
			continue
		}
		splitRows := whole.rows > whole.cols
		if whole.rows == whole.cols {
			splitRows = c.tossCoin()
		}
		first, second := whole, whole
		if splitRows {
			first.rows = 1 + c.random.IntN(whole.rows-1)
			second.top += first.rows
			second.rows -= first.rows
			col := second.left + c.random.IntN(second.cols)
			c.join(maze.Square{Row: second.top, Col: col}, maze.North)
		} else {
			first.cols = 1 + c.random.IntN(whole.cols-1)
			second.left += first.cols
			second.cols -= first.cols
			row := second.top + c.random.IntN(second.rows)
			c.join(maze.Square{Row: row, Col: second.left}, maze.West)
		}
		pending = append(pending, first, second)
	}
}
