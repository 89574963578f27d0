package picture

import (
	"image/color"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"clew/world/maze"
	"clew/world/testdata/suite"
)

// strokeLog is an easel that keeps the ends of its strokes, by colour.
type strokeLog map[color.RGBA][][2]point

func (strokeLog) box(_, _ point, _ color.RGBA)              {}
func (strokeLog) polygon([]point, color.RGBA)               {}
func (strokeLog) letter(string, point, float64, color.RGBA) {}

func (l strokeLog) stroke(from, to point, _ float64, with color.RGBA) {
	l[with] = append(l[with], [2]point{from, to})
}

func (l strokeLog) covers(at point, with color.RGBA) bool {
	return slices.ContainsFunc(l[with], func(ends [2]point) bool {
		detour := ends[0].distanceTo(at) + at.distanceTo(ends[1]) - ends[0].distanceTo(ends[1])
		return math.Abs(detour) < 1e-9
	})
}

// anyMaze has solid squares, and thin walls or none, anywhere but on its ends.
func anyMaze(t *rapid.T) *maze.Maze {
	rows, cols := rapid.IntRange(1, 6).Draw(t, "rows"), rapid.IntRange(2, 6).Draw(t, "cols")
	plan := checked(maze.NewPlan(rows, cols, rapid.Bool().Draw(t, "thin")))
	for i := range rows * cols {
		isEnd := i == 0 || i == rows*cols-1
		plan.SetSolid(plan.SquareAt(i), !isEnd && rapid.IntRange(0, 3).Draw(t, "solid") == 0)
		for _, d := range maze.Compass() {
			if plan.Thin() {
				plan.SetWall(plan.SquareAt(i), d, rapid.Bool().Draw(t, "wall"))
			}
		}
	}
	return checked(plan.Build(maze.Ends{Goals: []maze.Square{{Row: rows - 1, Col: cols - 1}}}))
}

func TestAPrintHasALineJustWhereOneCannotWalk(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		m := anyMaze(t)
		drawn := strokeLog{}
		NewPrint(Subject{Maze: m}).drawPlain(drawn, 8)
		for i := range m.Rows() * m.Cols() {
			s := m.SquareAt(i)
			for _, d := range maze.Compass() {
				if !m.Floor(s) || m.Gap(s, d) {
					continue
				}
				hasLine := drawn.covers(centreOf(s).plus(towards(d).times(0.5)), wallColour)
				if hasLine == m.Open(s, d) {
					t.Fatalf("the %v side of %v: line %t, open %t", d, s, hasLine, m.Open(s, d))
				}
			}
		}
	})
}

func TestAPrintedRouteRunsFromMarkToMarkThroughOpenDoors(t *testing.T) {
	plan := checked(maze.NewPlan(2, 3, false))
	plan.SetSolid(maze.Square{Row: 0, Col: 0}, true)
	plan.SetSolid(maze.Square{Row: 0, Col: 2}, true)
	route := []maze.Square{{Row: 0, Col: 1}, {Row: 1, Col: 1}, {Row: 1, Col: 2}}
	m := checked(plan.Build(maze.Ends{Start: route[0], Goals: route[2:]}))
	const room = 10
	drawn := strokeLog{}
	printed := NewPrint(Subject{Maze: m, Route: route})
	printed.drawPlain(drawn, room)

	for _, at := range []point{{1.5, -0.3}, {1.5, 1}, {2, 1.5}, {3.3, 1.5}} {
		if !drawn.covers(at, trackColour) || drawn.covers(at, wallColour) {
			t.Errorf("the route does not pass %v", at)
		}
	}
	if drawn.covers(point{1.5, 0}, wallColour) {
		t.Error("the door at the start is shut")
	}
	if !drawn.covers(point{1.5, 2}, wallColour) {
		t.Error("the open edge of the map has no line")
	}
	width, height := printed.Size(room)
	if got := printed.WidestRoom(width, height); height <= 2*room || math.Abs(got-room) > 1e-9 {
		t.Errorf("its size is %g x %g, which fits rooms of %g", width, height, got)
	}
}
