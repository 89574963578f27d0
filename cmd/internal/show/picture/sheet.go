package picture

import (
	"image"

	"clew/world/maze"
	"clew/world/mazefile"
	"clew/world/mouse"
)

// sheet is a maze's place on the page.
type sheet struct {
	maze *maze.Maze
	// solid is the same maze with a square for each wall, and layout says where those lie.
	solid  *maze.Maze
	layout mazefile.PNGLayout
	// room is the width of one of the maze's own squares, and wall that of a thin wall, or 0.
	room, wall int
}

const (
	widestPitch = 160
	// Below smallestShape pixels a square is too small to draw anything in, and is coloured whole.
	smallestShape = 5
)

func newSheet(m *maze.Maze, side int) (*sheet, error) {
	solid, err := m.Squares()
	if err != nil {
		return nil, err
	}
	pitch := min(max(side/(max(m.Rows(), m.Cols())+2), 1), widestPitch)
	s := &sheet{maze: m, solid: solid, room: pitch}
	s.layout = mazefile.PNGLayout{
		Rows: solid.Rows(), Cols: solid.Cols(), Margin: pitch * 3 / 4, Even: pitch, Odd: pitch,
		Start: new(solid.Start()), Goals: solid.Ends().Goals,
	}
	if m.Thin() {
		s.wall = max((pitch+3)/8, 1)
		s.room = max(pitch-s.wall, 1)
		s.layout.Even, s.layout.Odd = s.wall, s.room
	}
	return s, nil
}

// box is the floor of a square, which may be just outside the maze.
func (s *sheet) box(at maze.Square) image.Rectangle {
	corner := image.Pt(at.Col, at.Row).Mul(s.room + s.wall).Add(image.Pt(1, 1).Mul(s.layout.Margin + s.wall))
	return image.Rectangle{corner, corner.Add(image.Pt(s.room, s.room))}
}

// stroke is about a share of a room's width, such that it can be centred exactly.
func (s *sheet) stroke(percent int) int {
	if s.room < smallestShape {
		return s.room
	}
	return s.room - 2*(s.room*(100-percent)/200)
}

func (s *sheet) middle(at maze.Square, width int) image.Rectangle {
	return s.box(at).Inset((s.room - width) / 2)
}

func (s *sheet) drawStill(c canvas, subject Subject) {
	if len(subject.Route) == 0 && subject.Run != nil {
		s.drawVisits(c, subject)
	}
	s.drawRoute(c, subject.Route)
}

func (s *sheet) drawVisits(c canvas, subject Subject) {
	visited := make([]bool, s.maze.Rows()*s.maze.Cols())
	subject.Run(func(a mouse.Action) bool {
		if a.Sign != mouse.Distance && s.maze.Contains(a.Square) && !visited[s.maze.Index(a.Square)] {
			visited[s.maze.Index(a.Square)] = true
			s.tint(c, a.Square, exploredInk)
		}
		return true
	})
}

// reach stretches r, which is within a square, to where the neighbour's share of the page begins.
func (s *sheet) reach(r image.Rectangle, at maze.Square, d maze.Direction) image.Rectangle {
	switch box := s.box(at); d {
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

// tint colours a square's floor, up to the middle of each doorway.
func (s *sheet) tint(c canvas, at maze.Square, with ink) {
	across, down := s.box(at), s.box(at)
	for _, d := range maze.Compass() {
		switch {
		case !s.maze.Open(at, d):
		case d == maze.East || d == maze.West:
			across = s.reach(across, at, d)
		default:
			down = s.reach(down, at, d)
		}
	}
	if !across.In(down) {
		c.fill(across, with)
	}
	if across == down || !down.In(across) {
		c.fill(down, with)
	}
}

// drawRoute draws the route, if there is one, and then the ends over it.
func (s *sheet) drawRoute(c canvas, route []maze.Square) {
	if len(route) > 0 {
		width := s.stroke(34)
		var corners []image.Point
		for i, at := range route {
			if i == 0 || i == len(route)-1 || route[i-1].Row != route[i+1].Row && route[i-1].Col != route[i+1].Col {
				corners = append(corners, s.middle(at, width).Min)
			}
		}
		c.line(corners, width, routeInk)
	}
	s.drawEnd(c, s.maze.Start())
	for _, goal := range s.maze.Ends().Goals {
		s.drawEnd(c, goal)
	}
}

// drawEnd gives the start and the goals different shapes, which survive printing in grey.
func (s *sheet) drawEnd(c canvas, at maze.Square) {
	start, goal := at == s.maze.Start(), s.maze.IsGoal(at)
	switch {
	case start && s.room < smallestShape:
		c.fill(s.box(at), startInk)
	case start:
		c.disc(s.middle(at, s.stroke(64)), startInk)
	case goal && s.room < smallestShape:
		c.fill(s.box(at), goalInk)
	case goal:
		r := s.middle(at, s.stroke(82))
		mid := r.Min.Add(r.Max).Div(2)
		c.polygon([]image.Point{{mid.X, r.Min.Y}, {r.Max.X, mid.Y}, {mid.X, r.Max.Y}, {r.Min.X, mid.Y}}, goalInk)
	}
}

// drawMouse draws an arrowhead.
func (s *sheet) drawMouse(c canvas, at maze.Square, facing maze.Direction) {
	if s.room < smallestShape {
		c.fill(s.box(at), mouseInk)
		return
	}
	r := s.middle(at, s.stroke(76))
	// Clockwise from the top left, so that side d runs from corner d to corner d+1.
	corners := [4]image.Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}}
	nose := corners[facing].Add(corners[facing.Right()]).Div(2)
	c.polygon([]image.Point{nose, corners[facing.Opposite()], corners[facing.Left()]}, mouseInk)
}
