package arena

import (
	"cmp"
	"fmt"

	"clew/cmd/internal/draw"
	"clew/cmd/internal/render"
	"clew/cmd/internal/watch"
	"clew/world/maze"
)

const (
	headLines    = 2
	logBelow     = 3  // the least lines of log under the maze
	logBeside    = 30 // the least width of a log beside it
	leastSquare  = 3
	arrows       = "↑↗→↘↓↙←↖"
	asciiArrows  = `^/>\v/<\`
	leastForLogs = 12 // lines; a shorter window is all maze
)

// Draw shows the figures, the maze as the program has marked it, and the log.
func (s *scene) Draw(f watch.Frame) {
	t := s.trial
	t.mu.Lock()
	defer t.mu.Unlock()
	t.drawFigures(f.Canvas)

	body := f.Part(0, headLines, f.Width, f.Height-headLines)
	drawing := picture{t.sim, f.Style}.drawing()
	width, height := drawing.Size(drawing.Whole())
	log := body.Part(width+2, 0, body.Width, body.Height)
	if log.Width < logBeside {
		if f.Height >= leastForLogs {
			height = min(height, body.Height-logBelow)
		}
		body, log = body.Part(0, 0, body.Width, height), body.Part(0, height, body.Width, body.Height)
	}
	s.window = drawing.Follow(s.window, t.sim.board.roomAt(t.sim.at), body.Width, body.Height)
	drawing.Draw(body, s.window)
	for y, line := range t.log.lines(log.Height) {
		log.Text(0, y, line, draw.Ink{Faint: true})
	}
}

func (t *trial) drawFigures(c draw.Canvas) {
	card := &t.sim.card
	score, ink := "unsolved", draw.Ink{Bold: true}
	if card.solved {
		score, ink.Fore = "score "+number(card.score()), draw.Green
	}
	wording := "  distance %s  turns %s  crashes %d"
	if c.Width < 60 {
		wording = " dist %s turns %s crash %d"
	}
	x := c.Text(0, 0, score, ink)
	c.Text(x, 0, fmt.Sprintf(wording, number(card.total.distance), number(card.total.turns), t.sim.crashes), draw.Ink{})
	c.Text(0, 1, cmp.Or(t.verdict.why, string(t.verdict.ending), t.lastMove), draw.Ink{Fore: draw.Cyan})
}

// A picture is the simulator's state for one screen.
type picture struct {
	*simulator
	style render.Style
}

func (p picture) drawing() draw.Maze {
	return draw.Maze{
		Walls: p.board.Maze, ASCII: p.style.ASCII, Rooms: true, WallInk: draw.Ink{Faint: true},
		SquareWidth: max(leastSquare, p.canvas.widest),
		Content:     p.content, Edge: p.edge,
	}
}

// backgrounds are the nearest of a terminal's colours to mms's. Orange has none of its own.
var backgrounds = map[byte]draw.Colour{
	'k': draw.Black, 'A': draw.Black + draw.Bright, 'a': draw.White, 'w': draw.White + draw.Bright,
	'B': draw.Blue, 'b': draw.Blue + draw.Bright, 'C': draw.Cyan, 'c': draw.Cyan + draw.Bright,
	'G': draw.Green, 'g': draw.Green + draw.Bright, 'R': draw.Red, 'r': draw.Red + draw.Bright,
	'Y': draw.Yellow, 'y': draw.Yellow + draw.Bright, 'o': draw.Yellow,
}

func (p picture) content(room maze.Square) draw.Content {
	if p.at == p.board.centreOf(room) {
		return p.mouse()
	}
	content := draw.Content{Text: p.canvas.texts[room]}
	if p.board.IsGoal(room) {
		goal := "◆"
		if p.style.ASCII {
			goal = "G"
		}
		content = draw.Content{Text: cmp.Or(content.Text, goal), Ink: draw.Ink{Fore: draw.Yellow, Bold: true}}
	}
	switch colour := p.canvas.colours[room]; {
	case colour == 0:
	case !p.style.Colour:
		content.Text = cmp.Or(content.Text, string(colour))
	case colour == 'k' || colour == 'A' || colour == 'B' || colour == 'R':
		content.Ink = draw.Ink{Fore: draw.White + draw.Bright, Back: backgrounds[colour]}
	default:
		content.Ink = draw.Ink{Fore: draw.Black, Back: backgrounds[colour]}
	}
	return content
}

// mouse is magenta, which no program can paint a room.
func (p picture) mouse() draw.Content {
	glyphs := arrows
	if p.style.ASCII {
		glyphs = asciiArrows
	}
	return draw.Content{Text: string([]rune(glyphs)[p.facing]), Ink: draw.Ink{Fore: draw.White + draw.Bright, Back: draw.Magenta, Bold: true}}
}

// edge draws a wall solid once the program has set it, and crosses one that it set where there is none.
func (p picture) edge(room maze.Square, side maze.Direction, actual draw.Edge) draw.Edge {
	at := p.board.centreOf(room).step(2 * heading(side))
	switch set, there := p.canvas.walls[at], !p.board.clear(at); {
	case at == p.at:
		return draw.Edge{Content: p.mouse()}
	case set && there:
		return draw.Edge{Wall: true, Content: draw.Content{Ink: draw.Ink{Bold: true}}}
	case set:
		return draw.Edge{Content: draw.Content{Fill: 'x', Ink: draw.Ink{Fore: draw.Red}}}
	case there && (!p.style.Colour || !actual.Wall):
		return draw.Edge{Content: draw.Content{Fill: '.', Ink: draw.Ink{Faint: true}}}
	case there:
		actual.Ink.Fore = draw.Blue
	}
	return actual
}
