package cells

import "clew/world/maze"

// Window is the rectangle of squares that is drawn.
type Window struct{ Top, Left, Rows, Cols int }

// Whole is the window that holds every square.
func (m Maze) Whole() Window { return Window{0, 0, m.Walls.Rows(), m.Walls.Cols()} }

// pitch is the characters from one square to the next, and border those that the first wall adds.
func (m Maze) pitch() (across, down, border int) {
	switch {
	case !m.thin():
		return m.squareWidth(), 1, 0
	case m.Underlined:
		return m.squareWidth() + 1, 1, 1
	}
	return m.squareWidth() + 1, 2, 1
}

// Size is the characters that a window takes up.
func (m Maze) Size(w Window) (width, height int) {
	across, down, border := m.pitch()
	return w.Cols*across + border, w.Rows*down + border
}

// Fit narrows the squares, as far as least characters, if that brings the maze's whole width into view.
func (m Maze) Fit(width, least int) Maze {
	for narrower := m; narrower.squareWidth() >= least; narrower.SquareWidth = narrower.squareWidth() - 1 {
		if needs, _ := narrower.Size(m.Whole()); needs <= width {
			return narrower
		}
		if narrower.squareWidth() == 1 {
			break
		}
	}
	return m
}

// Around is the largest window that fits in so many characters, with focus as near its middle as can be.
func (m Maze) Around(focus maze.Square, width, height int) Window {
	across, down, border := m.pitch()
	rows := max(1, min(m.Walls.Rows(), (height-border)/down))
	cols := max(1, min(m.Walls.Cols(), (width-border)/across))
	return Window{
		Top:  max(0, min(focus.Row-rows/2, m.Walls.Rows()-rows)),
		Left: max(0, min(focus.Col-cols/2, m.Walls.Cols()-cols)),
		Rows: rows, Cols: cols,
	}
}

// Follow is Around for an animation. It keeps the last window until focus nears
// its edge, which is easier on the eye and on the connection.
func (m Maze) Follow(last Window, focus maze.Square, width, height int) Window {
	next := m.Around(focus, width, height)
	if next.Rows != last.Rows || next.Cols != last.Cols {
		return next
	}
	if wellInside(focus.Row-last.Top, last.Rows) {
		next.Top = last.Top
	}
	if wellInside(focus.Col-last.Left, last.Cols) {
		next.Left = last.Left
	}
	return next
}

func wellInside(at, length int) bool { return at >= length/6 && at < length-length/6 }
