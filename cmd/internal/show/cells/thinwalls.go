package cells

import "clew/world/maze"

// arms are the four edges that meet at a post, by their direction from it.
type arms [4]Edge

// drawThinWalls visits each post, and draws what lies east, south and south-east of it.
func (m *Maze) drawThinWalls(c Canvas, w Window) {
	across, down, _ := m.pitch()
	// above holds the south arm of each post in the row before.
	above := make([]Edge, w.Cols+1)
	for row := range w.Rows + 1 {
		var post arms
		for col := range w.Cols + 1 {
			s := maze.Square{Row: w.Top + row, Col: w.Left + col}
			x, y := col*across, row*down
			post[maze.North] = above[col]
			post[maze.West] = post[maze.East] // of the post before
			post[maze.East] = Edge{}
			post[maze.South] = Edge{}
			if col < w.Cols {
				post[maze.East] = m.edge(s, maze.North)
			}
			if row < w.Rows {
				post[maze.South] = m.edge(s, maze.West)
			}
			if row < w.Rows && col < w.Cols {
				c.place(x+1, y+1, across-1, m.content(s))
			}
			m.drawPost(c, x, y, &post)
			above[col] = post[maze.South]
		}
	}
}

// edge is the north or west side of s, which may be just past the last row or column.
func (m *Maze) edge(s maze.Square, side maze.Direction) Edge {
	if !m.known(s) {
		// The square on its other side may be known.
		s = s.Step(side)
		side = side.Opposite()
		if !m.known(s) {
			return Edge{}
		}
	}
	var e Edge
	if !m.Walls.Open(s, side) && !m.Walls.Gap(s, side) {
		e.Wall = true
		e.Ink = m.WallInk
	}
	if m.Edge != nil {
		return m.Edge(s, side, e)
	}
	return e
}

// drawPost draws a post with its east and south arms.
func (m *Maze) drawPost(c Canvas, x, y int, post *arms) {
	horizontal, vertical := '─', '│'
	if m.ASCII {
		horizontal, vertical = '-', '|'
	}
	c.place(x, y+1, 1, post[maze.South].content(vertical))
	if m.Underlined {
		m.underlinePost(c, x, y, post)
		return
	}
	c.place(x+1, y, m.squareWidth(), post[maze.East].content(horizontal))
	c.place(x, y, 1, m.joint(post))
}

func (m *Maze) underlinePost(c Canvas, x, y int, post *arms) {
	if post[maze.East].Wall {
		m.underline(c, x+1, y, m.squareWidth(), post[maze.East].Ink)
	}
	// A wall from the north already reaches the foot of this cell.
	if post[maze.North].Wall {
		return
	}
	if post[maze.East].Wall || post[maze.West].Wall {
		m.underline(c, x, y, 1, m.joint(post).Ink)
	}
}

func (e *Edge) content(wall rune) Content {
	if e.Wall {
		return Content{Fill: wall, Ink: e.Ink}
	}
	return e.Content
}

// joints is indexed by a bit for each arm that is a wall, clockwise from north.
var joints = []rune(" ╵╶└╷│┌├╴┘─┴┐┤┬┼")

// joint is the character that joins the walls at a post, in the ink of the least faint.
func (m *Maze) joint(post *arms) Content {
	var ink Ink
	shape := 0
	for d := range post {
		if !post[d].Wall {
			continue
		}
		if shape == 0 || ink.Faint {
			ink = post[d].Ink
		}
		shape |= 1 << d
	}
	if m.ASCII && shape != 0 {
		return Content{Fill: '+', Ink: ink}
	}
	return Content{Fill: joints[shape], Ink: ink}
}

// underline draws a wall under cells. Under a character it must take that character's ink.
func (m *Maze) underline(c Canvas, x, y, count int, wall Ink) {
	part := c.Part(x, y, count, 1)
	for i := range part.Width {
		under := &part.cells[i]
		if under.r == 0 {
			under.ink.Fore, under.ink.Faint = wall.Fore, wall.Faint
		}
		if m.Underscored && under.r == 0 {
			under.r = '_'
		} else {
			under.ink.underline = true
		}
	}
}
