package picture

import (
	"image"

	"clew/world/maze"
	"clew/world/mazefile"
)

// sheet is a maze's place on the page, in pixels.
type sheet struct {
	maze *maze.Maze
	// solid is the same maze with a square for each wall, and layout says where those lie.
	solid  *maze.Maze
	layout mazefile.PNGLayout
	// square is the width of one of the maze's own squares, and wall that of a thin wall, or 0.
	square, wall int
}

const (
	widestPitch   = 160
	smallestShape = 5
)

func newSheet(m *maze.Maze, side int) (*sheet, error) {
	solid, err := m.Squares()
	if err != nil {
		return nil, err
	}
	const marginSquares = 2
	pitch := side / (max(m.Rows(), m.Cols()) + marginSquares)
	pitch = min(max(pitch, 1), widestPitch)
	s := &sheet{maze: m, solid: solid, square: pitch}
	s.layout = mazefile.PNGLayout{
		Rows: solid.Rows(), Cols: solid.Cols(), Margin: pitch * 3 / 4, Even: pitch, Odd: pitch,
		Start: new(solid.Start()), Goals: solid.Ends().Goals,
	}
	if m.Thin() {
		s.wall = max((pitch+3)/8, 1)
		s.square = max(pitch-s.wall, 1)
		s.layout.Even, s.layout.Odd = s.wall, s.square
	}
	return s, nil
}

// tiny reports whether a square is too small to draw anything in, and so is coloured whole.
func (s *sheet) tiny() bool { return s.square < smallestShape }

// box is the floor of a square, which may be just outside the maze.
func (s *sheet) box(at maze.Square) image.Rectangle {
	first := s.layout.Margin + s.wall
	pitch := s.square + s.wall
	x, y := first+at.Col*pitch, first+at.Row*pitch
	return image.Rect(x, y, x+s.square, y+s.square)
}

// stroke is about a share of a square's width, such that it can be centred exactly.
func (s *sheet) stroke(percent int) int {
	if s.tiny() {
		return s.square
	}
	inset := s.square * (100 - percent) / 200
	return s.square - 2*inset
}

// middle is a box of some width, in the middle of a square.
func (s *sheet) middle(at maze.Square, width int) image.Rectangle {
	return s.box(at).Inset((s.square - width) / 2)
}

// reach stretches r, which is within a square, to where the neighbour's share of the page begins.
func (s *sheet) reach(r image.Rectangle, at maze.Square, d maze.Direction) image.Rectangle {
	box := s.box(at)
	switch d {
	case maze.North:
		r.Min.Y = box.Min.Y - s.wall/2
	case maze.West:
		r.Min.X = box.Min.X - s.wall/2
	case maze.South:
		r.Max.Y = box.Max.Y + (s.wall+1)/2
	default:
		r.Max.X = box.Max.X + (s.wall+1)/2
	}
	return r
}
