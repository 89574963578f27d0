package grade

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html/template"
	"strings"

	"clew/cmd/internal/show/cells"
	"clew/cmd/internal/show/picture"
	"clew/world/maze"
)

// widestDrawing is in squares. Of a larger maze, the part round the fault is drawn.
const widestDrawing = 65

// drawAttempt draws a maze with how far a student got. The drawing holds no text of theirs.
func drawAttempt(a attempt) (drawing template.HTML, caption string) {
	if a.task.Puzzle != nil {
		return drawPuzzle(a)
	}
	m := a.task.Maze
	end := m.Start()
	if len(a.Trail) > 0 {
		end = a.Trail[len(a.Trail)-1]
	}
	whole := cells.Window{Rows: m.Rows(), Cols: m.Cols()}
	d := sketch{maze: m, window: whole.Crop(end, widestDrawing, widestDrawing)}
	w := d.window
	fmt.Fprintf(&d, `<svg role="img" aria-label="The maze, and how far the program got" viewBox="%g %g %g %g">`,
		float64(w.Left)-margin, float64(w.Top)-margin, float64(w.Cols)+2*margin, float64(w.Rows)+2*margin)
	d.tint("lap", a.lap)
	d.tint("start", []maze.Square{m.Start()})
	d.tint("goal", m.Ends().Goals)
	d.walls()
	d.trail(a.Trail)
	d.letters()

	caption = "S is the start and G a goal."
	switch {
	case a.Fault != nil:
		d.badStep(a.Fault.From, a.Fault.To)
		caption += " The cross is the bad step."
	case len(a.lap) > 0:
		d.ring(end)
		caption += " It would go round the shaded squares for ever."
	case len(a.Trail) > 1 || a.programLine > 0:
		d.ring(end)
		caption += " The ring is where it stopped."
	}
	if w != whole {
		caption += fmt.Sprintf(" This is the part round %v, of %d x %d squares.", end, m.Rows(), m.Cols())
	}
	d.WriteString("</svg>")
	return template.HTML(d.String()), caption + " Squares are row,column, from 0,0 at the top left."
}

func drawPuzzle(a attempt) (drawing template.HTML, caption string) {
	var svg bytes.Buffer
	subject := picture.Subject{Puzzle: &picture.Puzzle{Puzzle: a.task.Puzzle, Route: a.Played}}
	if err := picture.Write(&svg, picture.SVG, subject); err != nil {
		return "", "It could not be drawn: " + err.Error()
	}
	image := `<img alt="The maze, with the moves that were allowed" src="data:image/svg+xml;base64,` + base64.StdEncoding.EncodeToString(svg.Bytes()) + `">`
	return template.HTML(image), "The moves that were allowed, under the rule " + a.task.Puzzle.Rule().Name + "."
}

// A sketch is SVG in which a square is one unit wide. The page's styles colour it.
type sketch struct {
	strings.Builder
	maze   *maze.Maze
	window cells.Window
}

const margin = 0.6

func centre(s maze.Square) (x, y float64) { return float64(s.Col) + 0.5, float64(s.Row) + 0.5 }

func (d *sketch) tint(class string, squares []maze.Square) {
	fmt.Fprintf(d, `<path class="%s" d="`, class)
	drawn := map[maze.Square]bool{}
	for _, s := range squares {
		if d.window.Contains(s) && !drawn[s] {
			drawn[s] = true
			fmt.Fprintf(d, "M%d %dh1v1h-1z", s.Col, s.Row)
		}
	}
	d.WriteString(`"/>`)
}

// sides gives each side of a square as a stroke from its top left corner.
var sides = [4]string{maze.North: "h1", maze.East: "m1 0v1", maze.South: "m0 1h1", maze.West: "v1"}

func (d *sketch) walls() {
	var solid []maze.Square
	var thin strings.Builder
	for s := range d.window.Squares() {
		if !d.maze.Floor(s) {
			solid = append(solid, s)
			continue
		}
		for _, side := range maze.Compass() {
			if d.maze.Thin() && !d.maze.Open(s, side) && !d.maze.Gap(s, side) {
				fmt.Fprintf(&thin, "M%d %d%s", s.Col, s.Row, sides[side])
			}
		}
	}
	d.tint("solid", solid)
	fmt.Fprintf(d, `<path class="thin" d="%s"/>`, thin.String())
}

// trail draws each passage once, however often it was walked.
func (d *sketch) trail(squares []maze.Square) {
	d.WriteString(`<path class="trail" d="`)
	drawn := map[[2]maze.Square]bool{}
	for i := 1; i < len(squares); i++ {
		from, to := squares[i-1], squares[i]
		down, across := to.Row-from.Row, to.Col-from.Col
		_, isStep := from.WayTo(to)
		if !isStep || !d.window.Contains(from) || drawn[[2]maze.Square{from, to}] {
			continue
		}
		drawn[[2]maze.Square{from, to}] = true
		drawn[[2]maze.Square{to, from}] = true
		x, y := centre(from)
		fmt.Fprintf(d, "M%g %gl%d %d", x, y, across, down)
	}
	d.WriteString(`"/>`)
}

func (d *sketch) letters() {
	for s := range d.window.Squares() {
		x, y := centre(s)
		if s == d.maze.Start() {
			fmt.Fprintf(d, `<text x="%g" y="%g">S</text>`, x, y)
		} else if d.maze.IsGoal(s) {
			fmt.Fprintf(d, `<text x="%g" y="%g">G</text>`, x, y)
		}
	}
}

// markSize keeps a mark easy to find in a large maze.
func (d *sketch) markSize() float64 { return max(0.25, float64(max(d.window.Rows, d.window.Cols))/45) }

func (d *sketch) ring(at maze.Square) {
	x, y := centre(at)
	fmt.Fprintf(d, `<circle class="fault" cx="%g" cy="%g" r="%g"/>`, x, y, 1.4*d.markSize())
}

// badStep crosses the wall that was hit, or else the square that could not be reached.
func (d *sketch) badStep(from, to maze.Square) {
	fromX, fromY := centre(from)
	x, y := centre(to)
	down, across := y-fromY, x-fromX
	_, isBeside := from.WayTo(to)
	hitsEdge := isBeside && (d.maze.Thin() || !d.maze.Contains(to))
	if hitsEdge {
		x, y = fromX+across/2, fromY+down/2
	} else if !d.window.Contains(to) {
		x, y = fromX, fromY
	}
	arm := d.markSize()
	fmt.Fprintf(d, `<path class="fault" d="M%g %gL%g %gm%g %[5]gl%g %[6]gm0 %gl%[7]g %[6]g"/>`, fromX, fromY, x, y, -arm, 2*arm, -2*arm)
}
