package picture

import (
	"image"

	"clew/world/maze"
	"clew/world/mouse"
)

// How much of a square's width each shape takes.
const (
	trailPercent = 16
	routePercent = 34
	startPercent = 64
	mousePercent = 76
	goalPercent  = 82
)

// drawStill draws all of a still picture but its walls.
func (s *sheet) drawStill(c canvas, subject Subject) {
	if len(subject.Route) == 0 && subject.Run != nil {
		s.drawVisits(c, subject)
	}
	s.drawRoute(c, subject.Route)
}

func (s *sheet) drawVisits(c canvas, subject Subject) {
	visited := make([]bool, s.maze.Rows()*s.maze.Cols())
	subject.Run(func(a mouse.Action) bool {
		isVisit := a.Sign != mouse.Distance && s.maze.Contains(a.Square)
		if isVisit && !visited[s.maze.Index(a.Square)] {
			visited[s.maze.Index(a.Square)] = true
			s.tint(c, a.Square, exploredInk)
		}
		return true
	})
}

// tint colours a square's floor, up to the middle of each passage, in as few rectangles as it can.
func (s *sheet) tint(c canvas, at maze.Square, with ink) {
	across, down := s.box(at), s.box(at)
	for _, d := range maze.Compass() {
		if !s.maze.Open(at, d) {
			continue
		}
		if d == maze.East || d == maze.West {
			across = s.reach(across, at, d)
		} else {
			down = s.reach(down, at, d)
		}
	}
	switch {
	case across.In(down):
		c.fill(down, with)
	case down.In(across):
		c.fill(across, with)
	default:
		c.fill(across, with)
		c.fill(down, with)
	}
}

// drawRoute draws the route, if there is one, and then the ends over it.
func (s *sheet) drawRoute(c canvas, route []maze.Square) {
	if len(route) > 0 {
		width := s.stroke(routePercent)
		var corners []image.Point
		for i, at := range route {
			if isCorner(route, i) {
				corners = append(corners, s.middle(at, width).Min)
			}
		}
		c.line(corners, width, routeInk)
	}
	s.drawEnds(c)
}

// isCorner reports whether a route begins, ends or turns at its square i.
func isCorner(route []maze.Square, i int) bool {
	if i == 0 || i == len(route)-1 {
		return true
	}
	before, after := route[i-1], route[i+1]
	return before.Row != after.Row && before.Col != after.Col
}

func (s *sheet) drawEnds(c canvas) {
	s.drawEnd(c, s.maze.Start())
	for _, goal := range s.maze.Ends().Goals {
		s.drawEnd(c, goal)
	}
}

// drawEnd gives the start and the goals different shapes, which survive printing in grey.
func (s *sheet) drawEnd(c canvas, at maze.Square) {
	isStart := at == s.maze.Start()
	isGoal := s.maze.IsGoal(at)
	switch {
	case isStart && s.tiny():
		c.fill(s.box(at), startInk)
	case isStart:
		c.disc(s.middle(at, s.stroke(startPercent)), startInk)
	case isGoal && s.tiny():
		c.fill(s.box(at), goalInk)
	case isGoal:
		r := s.middle(at, s.stroke(goalPercent))
		mid := r.Min.Add(r.Max).Div(2)
		diamond := []image.Point{{mid.X, r.Min.Y}, {r.Max.X, mid.Y}, {mid.X, r.Max.Y}, {r.Min.X, mid.Y}}
		c.polygon(diamond, goalInk)
	}
}

// drawMouse draws an arrowhead.
func (s *sheet) drawMouse(c canvas, at maze.Square, facing maze.Direction) {
	if s.tiny() {
		c.fill(s.box(at), mouseInk)
		return
	}
	r := s.middle(at, s.stroke(mousePercent))
	// Clockwise from the top left, so that side d runs from corner d to corner d+1.
	corners := [4]image.Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}}
	nose := corners[facing].Add(corners[facing.Right()]).Div(2)
	c.polygon([]image.Point{nose, corners[facing.Opposite()], corners[facing.Left()]}, mouseInk)
}
