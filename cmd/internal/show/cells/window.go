package cells

import (
	"iter"

	"clew/world/maze"
)

// Window is the rectangle of squares that is drawn.
type Window struct{ Top, Left, Rows, Cols int }

// Contains reports whether a square is in the window.
func (w Window) Contains(s maze.Square) bool {
	return s.Row >= w.Top && s.Row < w.Top+w.Rows && s.Col >= w.Left && s.Col < w.Left+w.Cols
}

// Squares yields the window's squares in reading order.
func (w Window) Squares() iter.Seq[maze.Square] {
	return func(yield func(maze.Square) bool) {
		for i := range w.Rows * w.Cols {
			if !yield(maze.Square{Row: w.Top + i/w.Cols, Col: w.Left + i%w.Cols}) {
				return
			}
		}
	}
}

// Crop is the part of w, of at most so many rows and columns, with focus as near its middle as can be.
func (w Window) Crop(focus maze.Square, rows, cols int) Window {
	rows, cols = min(rows, w.Rows), min(cols, w.Cols)
	return Window{
		Top:  max(w.Top, min(focus.Row-rows/2, w.Top+w.Rows-rows)),
		Left: max(w.Left, min(focus.Col-cols/2, w.Left+w.Cols-cols)),
		Rows: rows,
		Cols: cols,
	}
}

// Whole is the window that holds every square.
func (m Maze) Whole() Window { return Window{Rows: m.Walls.Rows(), Cols: m.Walls.Cols()} }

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

// Origin is the first character of a square, in the drawing of a window.
func (m Maze) Origin(w Window, s maze.Square) (x, y int) {
	across, down, border := m.pitch()
	return (s.Col-w.Left)*across + border, (s.Row-w.Top)*down + border
}

// Fit narrows the squares, as far as least characters, if that brings the maze's whole width into view.
func (m Maze) Fit(width, least int) Maze {
	narrower := m
	for squareWidth := m.squareWidth(); squareWidth >= max(least, 1); squareWidth-- {
		if needed, _ := narrower.Size(m.Whole()); needed <= width {
			return narrower
		}
		narrower.SquareWidth = squareWidth - 1
	}
	return m
}

// Around is the largest window that fits in so many characters, with focus as near its middle as can be.
func (m Maze) Around(focus maze.Square, width, height int) Window {
	across, down, border := m.pitch()
	rows := max(1, (height-border)/down)
	cols := max(1, (width-border)/across)
	return m.Whole().Crop(focus, rows, cols)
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
