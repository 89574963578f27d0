package cells

import (
	"slices"

	"clew/world/maze"
)

// edge is the north or west side of s, which may be just past the last row or column.
func (m *Maze) edge(s maze.Square, side maze.Direction) Edge {
	if !m.known(s) {
		if s, side = s.Step(side), side.Opposite(); !m.known(s) {
			return Edge{}
		}
	}
	var e Edge
	if !m.Walls.Open(s, side) && !m.Walls.Gap(s, side) {
		e.Wall, e.Ink = true, m.WallInk
	}
	if m.Edge != nil {
		return m.Edge(s, side, e)
	}
	return e
}

// drawRooms visits each post, and draws what lies east, south and south-east of it.
func (m *Maze) drawRooms(c Canvas, w Window) {
	across, down, _ := m.pitch()
	// The usual window fits this buffer, which keeps a frame from making garbage.
	above := slices.Grow(make([]Edge, 0, 32), w.Cols+1)[:w.Cols+1]
	for row := range w.Rows + 1 {
		var arms [4]Edge
		for col := range w.Cols + 1 {
			s := maze.Square{Row: w.Top + row, Col: w.Left + col}
			arms[maze.West], arms[maze.North] = arms[maze.East], above[col]
			arms[maze.East], arms[maze.South] = Edge{}, Edge{}
			x, y := col*across, row*down
			if col < w.Cols {
				arms[maze.East] = m.edge(s, maze.North)
			}
			if row < w.Rows {
				arms[maze.South] = m.edge(s, maze.West)
			}
			if row < w.Rows && col < w.Cols {
				c.place(x+1, y+1, across-1, m.content(s))
			}
			m.drawPost(c, x, y, &arms)
			above[col] = arms[maze.South]
		}
	}
}

func (m *Maze) drawPost(c Canvas, x, y int, arms *[4]Edge) {
	flat, upright, width := '─', '│', m.squareWidth()
	if m.ASCII {
		flat, upright = '-', '|'
	}
	c.place(x, y+1, 1, arms[maze.South].drawn(upright))
	if m.Underlined {
		if arms[maze.East].Wall {
			c.underline(x+1, y, width, arms[maze.East].Ink)
		}
		if !arms[maze.North].Wall && (arms[maze.East].Wall || arms[maze.West].Wall) {
			c.underline(x, y, 1, m.post(arms).Ink)
		}
		return
	}
	c.place(x+1, y, width, arms[maze.East].drawn(flat))
	c.place(x, y, 1, m.post(arms))
}

func (e *Edge) drawn(wall rune) Content {
	if e.Wall {
		return Content{Fill: wall, Ink: e.Ink}
	}
	return e.Content
}

// posts is indexed by a bit for each arm, clockwise from north.
var posts = []rune(" ╵╶└╷│┌├╴┘─┴┐┤┬┼")

// post joins the walls that meet at it, in the ink of the least faint.
func (m *Maze) post(arms *[4]Edge) (post Content) {
	shape := 0
	for d := range arms {
		if arms[d].Wall {
			if shape == 0 || post.Ink.Faint {
				post.Ink = arms[d].Ink
			}
			shape |= 1 << d
		}
	}
	if post.Fill = posts[shape]; m.ASCII && shape != 0 {
		post.Fill = '+'
	}
	return post
}

// underline draws a wall under cells. Under a character it must take that character's ink.
func (c Canvas) underline(x, y, count int, wall Ink) {
	part := c.Part(x, y, count, 1)
	for i := range part.Width {
		under := &part.cells[i]
		if under.r == 0 {
			under.ink.Fore, under.ink.Faint = wall.Fore, wall.Faint
		}
		under.ink.underline = true
	}
}
