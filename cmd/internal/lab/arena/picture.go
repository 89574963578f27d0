package arena

import (
	"cmp"
	"fmt"

	"clew/cmd/internal/show/animation"
	"clew/cmd/internal/show/cells"
	"clew/cmd/internal/show/text"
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
func (s *pacedTrial) Draw(f animation.Frame) {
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
		log.Text(0, y, line, cells.Ink{Faint: true})
	}
}

func (t *trial) drawFigures(c cells.Canvas) {
	card := &t.sim.card
	score, ink := "unsolved", cells.Ink{Bold: true}
	if card.solved {
		score, ink.Fore = "score "+formatNumber(card.score()), cells.Green
	}
	wording := "  distance %s  turns %s  crashes %d"
	if c.Width < 60 {
		wording = " dist %s turns %s crash %d"
	}
	x := c.Text(0, 0, score, ink)
	c.Text(x, 0, fmt.Sprintf(wording, formatNumber(card.total.distance), formatNumber(card.total.turns), t.sim.crashes), cells.Ink{})
	c.Text(0, 1, cmp.Or(t.verdict.why, string(t.verdict.ending), t.lastMove), cells.Ink{Fore: cells.Cyan})
}

// A picture is the simulator's state for one screen.
type picture struct {
	*simulator
	style text.Style
}

func (p picture) drawing() cells.Maze {
	return cells.Maze{
		Walls: p.board.Maze, ASCII: p.style.ASCII, ThinWalls: true, WallInk: cells.Ink{Faint: true},
		SquareWidth: max(leastSquare, p.canvas.widest),
		Content:     p.content, Edge: p.edge,
	}
}

// backgrounds are the nearest of a terminal's colours to mms's. Orange has none of its own.
var backgrounds = map[byte]cells.Colour{
	'k': cells.Black, 'A': cells.Black + cells.Bright, 'a': cells.White, 'w': cells.White + cells.Bright,
	'B': cells.Blue, 'b': cells.Blue + cells.Bright, 'C': cells.Cyan, 'c': cells.Cyan + cells.Bright,
	'G': cells.Green, 'g': cells.Green + cells.Bright, 'R': cells.Red, 'r': cells.Red + cells.Bright,
	'Y': cells.Yellow, 'y': cells.Yellow + cells.Bright, 'o': cells.Yellow,
}

func (p picture) content(room maze.Square) cells.Content {
	if p.at == p.board.centreOf(room) {
		return p.mouse()
	}
	content := cells.Content{Text: p.canvas.texts[room]}
	if p.board.IsGoal(room) {
		goal := "◆"
		if p.style.ASCII {
			goal = "G"
		}
		content = cells.Content{Text: cmp.Or(content.Text, goal), Ink: cells.Ink{Fore: cells.Yellow, Bold: true}}
	}
	switch colour := p.canvas.colours[room]; {
	case colour == 0:
	case !p.style.Colour:
		content.Text = cmp.Or(content.Text, string(colour))
	case colour == 'k' || colour == 'A' || colour == 'B' || colour == 'R':
		content.Ink = cells.Ink{Fore: cells.White + cells.Bright, Back: backgrounds[colour]}
	default:
		content.Ink = cells.Ink{Fore: cells.Black, Back: backgrounds[colour]}
	}
	return content
}

// mouse is magenta, which no program can paint a room.
func (p picture) mouse() cells.Content {
	glyphs := arrows
	if p.style.ASCII {
		glyphs = asciiArrows
	}
	return cells.Content{Text: string([]rune(glyphs)[p.facing]), Ink: cells.Ink{Fore: cells.White + cells.Bright, Back: cells.Magenta, Bold: true}}
}

// edge draws a wall solid once the program has set it, and crosses one that it set where there is none.
func (p picture) edge(room maze.Square, side maze.Direction, actual cells.Edge) cells.Edge {
	at := p.board.centreOf(room).step(2 * heading(side))
	switch set, there := p.canvas.walls[at], !p.board.clear(at); {
	case at == p.at:
		return cells.Edge{Content: p.mouse()}
	case set && there:
		return cells.Edge{Wall: true, Content: cells.Content{Ink: cells.Ink{Bold: true}}}
	case set:
		return cells.Edge{Content: cells.Content{Fill: 'x', Ink: cells.Ink{Fore: cells.Red}}}
	case there && (!p.style.Colour || !actual.Wall):
		return cells.Edge{Content: cells.Content{Fill: '.', Ink: cells.Ink{Faint: true}}}
	case there:
		actual.Ink.Fore = cells.Blue
	}
	return actual
}
