package generate

import "clew/world/maze"

// division splits a chamber with a wall that has one door, and then splits each half.
// The walls are up from the start, so only the doors are made.
func division(c *carver) {
	type chamber struct{ top, left, rows, cols int }
	for pending := []chamber{{0, 0, c.Rows(), c.Cols()}}; len(pending) > 0; {
		whole := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		a, b := whole, whole
		switch {
		case whole.rows == 1 && whole.cols == 1:
			continue
		case whole.rows > whole.cols || whole.rows == whole.cols && c.coin():
			a.rows = 1 + c.random.IntN(whole.rows-1)
			b.top, b.rows = whole.top+a.rows, whole.rows-a.rows
			c.join(maze.Square{Row: b.top, Col: b.left + c.random.IntN(b.cols)}, maze.North)
		default:
			a.cols = 1 + c.random.IntN(whole.cols-1)
			b.left, b.cols = whole.left+a.cols, whole.cols-a.cols
			c.join(maze.Square{Row: b.top + c.random.IntN(b.rows), Col: b.left}, maze.West)
		}
		pending = append(pending, a, b)
	}
}
