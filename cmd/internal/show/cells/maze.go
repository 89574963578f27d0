package cells

import "clew/world/maze"

// Content is what stands in a square, or on the line between two.
type Content struct {
	// Text is centred, and cut to fit. Ink's background covers the whole square.
	Text string
	Ink  Ink
	// Fill, a character one cell wide, is repeated behind Text.
	Fill rune
}

// Edge is one side of a square between thin walls: a wall in Content's ink, or a passage that holds Content.
type Edge struct {
	Wall bool
	Content
}

// Maze says how to draw a maze. Only Walls must be set.
type Maze struct {
	Walls *maze.Maze
	ASCII bool
	// SquareWidth is in characters. It defaults to 3 between thin walls, and otherwise 2.
	SquareWidth int
	// ThinWalls draws thin walls between the squares even of a maze whose walls are solid squares.
	ThinWalls bool
	// Underlined draws thin walls in a line a row, by underlining, so it needs a screen with colour.
	Underlined bool
	// Underscored has Underlined write underscores in blank cells, which show without colour too.
	Underscored bool
	// WallInk is the walls' look.
	WallInk Ink

	// Known limits the drawing to some floor squares, and the walls round them.
	Known func(maze.Square) bool
	// Content fills a known floor square, and Unknown any square of which nothing else is drawn.
	Content, Unknown func(maze.Square) Content
	// Edge may alter a thin wall or passage, on one side of a square inside the grid.
	// It is asked about each from one side only.
	Edge func(s maze.Square, side maze.Direction, actual Edge) Edge
}

func (m Maze) thin() bool { return m.ThinWalls || m.Walls.Thin() }

func (m Maze) squareWidth() int {
	switch {
	case m.SquareWidth > 0:
		return m.SquareWidth
	case m.thin():
		return 3
	}
	return 2
}

// Canvas draws a window on a new canvas of just its size.
func (m Maze) Canvas(w Window) Canvas {
	c := NewCanvas(m.Size(w))
	m.Draw(c, w)
	return c
}

// Draw draws a window at the top left of a blank canvas. Its cost follows the window, not the maze.
func (m Maze) Draw(c Canvas, w Window) {
	if m.thin() {
		m.drawThinWalls(c, w)
		return
	}
	width := m.squareWidth()
	for row := range w.Rows {
		for col := range w.Cols {
			c.place(col*width, row, width, m.content(maze.Square{Row: w.Top + row, Col: w.Left + col}))
		}
	}
}

func (m *Maze) known(s maze.Square) bool {
	if !m.Walls.Floor(s) {
		return false
	}
	return m.Known == nil || m.Known(s)
}

func (m *Maze) content(s maze.Square) Content {
	switch {
	case !m.Walls.Floor(s) && m.inSight(s):
		if m.ASCII {
			return Content{Fill: '#', Ink: m.WallInk}
		}
		return Content{Fill: '█', Ink: m.WallInk}
	case m.Content != nil && m.known(s):
		return m.Content(s)
	case m.Unknown != nil:
		return m.Unknown(s)
	}
	return Content{}
}

// inSight reports whether a solid square touches a known one, if only at a corner.
func (m *Maze) inSight(s maze.Square) bool {
	if m.Known == nil {
		return true
	}
	for _, d := range maze.Compass() {
		if m.known(s.Step(d)) || m.known(s.Step(d).Step(d.Right())) {
			return true
		}
	}
	return false
}

// place draws content in a run of cells.
func (c Canvas) place(x, y, width int, content Content) {
	if content.Fill != 0 || content.Ink.Back != Default {
		c.fill(x, y, width, max(content.Fill, ' '), content.Ink)
	}
	if content.Text != "" {
		indent := max(0, width-Width(content.Text)) / 2
		c.Part(x, y, width, 1).Text(indent, 0, content.Text, content.Ink)
	}
}
