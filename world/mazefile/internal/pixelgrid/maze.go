package pixelgrid

import (
	"fmt"
	"image"
	"strings"

	"clew/world/maze"
)

// Maze is what was found in a picture.
type Maze struct {
	// Rows and Cols count rooms where the walls are thin, and otherwise squares.
	Rows, Cols int
	Thin       bool
	// Start is nil, and Goals empty, unless the picture marks both.
	Start *maze.Square
	Goals []maze.Square
	// Size says how many pixels a room or a square is, and Findings what else was worked out.
	// Both are empty for dark squares that fill the picture at a whole scale.
	Size     string
	Findings []string
	Warnings []string

	squares view
}

// Draw puts the walls on an empty plan of the maze's size.
func (m *Maze) Draw(plan *maze.Plan) {
	for row := range m.Rows {
		for col := range m.Cols {
			at := maze.Square{Row: row, Col: col}
			if !m.Thin {
				plan.SetSolid(at, m.squares.wall(col, row))
				continue
			}
			for _, d := range maze.Compass() {
				side := maze.Square{Row: 2*row + 1, Col: 2*col + 1}.Step(d)
				plan.SetWall(at, d, m.squares.wall(side.Col, side.Row))
			}
		}
	}
}

func (m *Maze) squareAt(at image.Point) maze.Square {
	if m.Thin {
		return maze.Square{Row: min(at.Y/2, m.Rows-1), Col: min(at.X/2, m.Cols-1)}
	}
	return maze.Square{Row: at.Y, Col: at.X}
}

func (p *Picture) describe(r, rival *reading) *Maze {
	m := &Maze{Rows: r.squares.height, Cols: r.squares.width, Thin: r.isThin, squares: r.squares}
	if m.Thin {
		m.Rows /= 2
		m.Cols /= 2
	}
	e := p.findEnds(r)
	for _, goal := range e.goals {
		m.Start = new(m.squareAt(e.start))
		m.Goals = append(m.Goals, m.squareAt(goal))
	}
	m.Findings = p.findings(r, e)
	if len(m.Findings) > 0 || r.scale == 0 {
		m.Size = r.size()
	}
	m.warnOfWalls(r, rival)
	if e.lone != nil && e.lone.In(r.squares.bounds().Inset(1)) && r.gaps() != 2 {
		m.warn("a coloured mark at %v may be an end: if so, name it with --start or --goal", m.squareAt(*e.lone))
	}
	if !r.isWalled && r.hasPaperRound(p) {
		m.warn("it has no outer wall, so its edge is a guess: check its size, and name its ends with --start and --goal")
	}
	return m
}

func (r *reading) hasPaperRound(p *Picture) bool {
	walls, _ := p.view(r.shading).border()
	return walls == 0
}

// isMatchedBy reports whether the other shade makes as good a maze. rival is nil if it was not tried, or made none.
func (r *reading) isMatchedBy(rival *reading) bool {
	if r.hadSpareWall && r.looksInsideOut() {
		return true
	}
	if rival == nil || r.isThin {
		return false
	}
	if r.faults() == 0 && rival.faults() > 0 {
		return false
	}
	losesOuterWall := r.gaps() <= mostGaps && rival.gaps() > mostGaps
	return rival.cost < 1.2*r.cost && !losesOuterWall
}

func (m *Maze) warn(format string, args ...any) {
	m.Warnings = append(m.Warnings, fmt.Sprintf(format, args...))
}

func (m *Maze) warnOfWalls(r, rival *reading) {
	const check = "see what was read with `clew convert FILE -`"
	if r.isMatchedBy(rival) {
		m.warn("%s was taken for wall, but %s may make as good a maze: choose with --wall", r.shading.shade, r.shading.shade.opposite())
	}
	if r.hasTwin {
		m.warn("it has more than one drawing, and only one was read: crop it to the one that you want")
	}
	if r.doubts > 0 {
		m.warn("a wall is only partly drawn, first at %v: %s", m.squareAt(r.firstDoubt), check)
	} else if r.offGrid > fewOffGrid {
		m.warn("some lines lie off its grid, and were not taken for walls: %s", check)
	}
}

func (p *Picture) findings(r *reading, e ends) []string {
	var parts []string
	if r.shading.shade == Light {
		parts = append(parts, "with light walls")
	}
	if r.hasMargin(p) {
		parts = append(parts, "inside a margin")
	}
	if e.how != "" {
		parts = append(parts, e.how)
	}
	return parts
}

func (r *reading) size() string {
	cols, rows := r.grid.cols, r.grid.rows
	if r.isThin {
		return pixelSize(cols.even+cols.odd, rows.even+rows.odd) + " a room"
	}
	return pixelSize((cols.even+cols.odd)/2, (rows.even+rows.odd)/2) + " each"
}

func (r *reading) hasMargin(p *Picture) bool {
	rounding := 1
	if r.scale > 0 {
		rounding = 0
	}
	return !image.Rectangle{Max: p.Size}.In(r.grid.bounds().Inset(-rounding))
}

func pixelSize(width, height float64) string {
	short := func(size float64) string { return strings.TrimSuffix(fmt.Sprintf("%.1f", size), ".0") }
	switch {
	case max(width, height) > 1.05*min(width, height):
		return short(width) + " by " + short(height) + " pixels"
	case short(width) == "1":
		return "a pixel"
	}
	return short(width) + " pixels"
}
