package demo

import (
	"cmp"
	"strconv"

	"clew/cmd/internal/draw"
	"clew/cmd/internal/render"
	"clew/world/maze"
	"clew/world/mouse"
)

// symbol is one thing on the board. Each differs in shape as well as colour.
type symbol struct {
	text, ascii, meaning string
	ink                  draw.Ink
}

var (
	startSymbol  = symbol{"S", "S", "start", draw.Ink{Fore: draw.Cyan, Bold: true}}
	cheeseSymbol = symbol{"◆", "G", "cheese", draw.Ink{Fore: draw.Black, Back: draw.Yellow + draw.Bright}}
	triedSymbol  = symbol{"·", ".", "tried", draw.Ink{Fore: draw.Red}}
	signSymbols  = [...]symbol{
		mouse.Crumb:     {"•", "o", "route", draw.Ink{Fore: draw.Green, Bold: true}},
		mouse.Abandoned: {"×", "x", "dead end", draw.Ink{Fore: draw.Red}},
		mouse.Frontier:  {"?", "?", "frontier", draw.Ink{Fore: draw.Black, Back: draw.Cyan}},
		mouse.Explored:  {"·", ".", "explored", draw.Ink{Fore: draw.Blue + draw.Bright, Bold: true}},
		mouse.Filled:    {"░", ":", "filled", draw.Ink{Fore: draw.Blue + draw.Bright}},
	}
	mouseSymbols = [...]symbol{
		maze.North: {"▲", "^", "mouse", mouseInk},
		maze.East:  {"►", ">", "mouse", mouseInk},
		maze.South: {"▼", "v", "mouse", mouseInk},
		maze.West:  {"◄", "<", "mouse", mouseInk},
	}
	mouseInk = draw.Ink{Fore: draw.White + draw.Bright, Back: draw.Magenta, Bold: true}
	faint    = draw.Ink{Faint: true}
)

// look is a board as one screen shows it.
type look struct {
	*board
	ascii bool
	// letters is for the breadcrumbs mouse, whose o and x are part of its description.
	letters bool
	// digits is the room for a flood value.
	digits int
}

func (b *board) look(style render.Style) look {
	return look{board: b, ascii: style.ASCII, letters: b.mouse.Name == "breadcrumbs"}
}

// fit picks the roomiest drawing that shows the whole maze, and reports whether there is one.
func (b *board) fit(style render.Style, width, height int) (d draw.Maze, whole bool) {
	l := b.look(style)
	d = draw.Maze{Walls: b.maze, ASCII: style.ASCII, WallInk: faint}
	if b.maze.Thin() {
		d.WallInk = draw.Ink{}
	}
	if b.mouse.Name == "flood-fill" && !b.finished {
		d.SquareWidth = 3
	}
	d = d.Fit(width, 1)
	fits := func() bool {
		across, down := d.Size(d.Whole())
		return across <= width && down <= height
	}
	if whole = fits(); !whole && style.Colour && !style.ASCII {
		d.Squat = true
		whole = fits()
		d.Squat = whole
	}
	l.digits = cmp.Or(d.SquareWidth, 3)
	d.Content, d.Edge = l.content, l.edge
	return d, whole
}

func (l *look) show(s symbol) draw.Content {
	if l.ascii {
		return draw.Content{Text: s.ascii, Ink: s.ink}
	}
	return draw.Content{Text: s.text, Ink: s.ink}
}

func (l *look) showSign(sign mouse.Sign) draw.Content {
	content := l.show(signSymbols[sign])
	if l.letters {
		content.Text = signSymbols[sign].ascii
	}
	if sign == mouse.Filled {
		content.Fill = []rune(content.Text)[0]
	}
	return content
}

func (l *look) content(s maze.Square) draw.Content {
	sign := l.sign(s)
	switch {
	case s == l.at && !l.finished:
		return l.show(mouseSymbols[l.facing])
	case l.maze.IsGoal(s):
		return l.show(cheeseSymbol)
	case s == l.maze.Start():
		return l.show(startSymbol)
	case l.flooding() && l.values.Get(s) > 0:
		return l.value(s, sign)
	case sign == mouse.Abandoned && !l.ownMarks && l.maze.Ways(s) > 1:
		return l.show(triedSymbol)
	}
	return l.showSign(sign)
}

func (l *look) flooding() bool { return l.values != nil && !l.finished }

// value shows the last digits of a flood value, which are enough to see which way is downhill.
func (l *look) value(s maze.Square, sign mouse.Sign) draw.Content {
	text := strconv.Itoa(int(l.values.Get(s) - 1))
	digits := l.digits
	if !l.maze.Thin() {
		digits = max(1, digits-1) // no wall stands between two numbers
	}
	return draw.Content{Text: text[max(0, len(text)-digits):], Ink: cmp.Or(signSymbols[sign].ink, draw.Ink{Fore: draw.Blue + draw.Bright})}
}

func (l *look) edge(s maze.Square, side maze.Direction, e draw.Edge) draw.Edge {
	next := s.Step(side)
	if !l.maze.Contains(next) {
		return e
	}
	here, there := l.spots.Get(s), l.spots.Get(next)
	sign, nextSign := l.sign(s), l.sign(next)
	switch {
	case e.Wall:
		// The flood runs through the walls that the mouse has not met.
		e.Ink.Faint = l.flooding() && !here.walked && !there.walked
	case l.flooding():
	case sign == mouse.Filled && nextSign == mouse.Filled:
		e.Content = l.showSign(mouse.Filled)
	case sign == mouse.Crumb && here.back == side && here.walked,
		nextSign == mouse.Crumb && there.back == side.Opposite() && there.walked,
		next == l.at && sign == mouse.Crumb && there.back == side.Opposite(),
		s == l.at && nextSign == mouse.Crumb && here.back == side:
		e.Content = l.showSign(mouse.Crumb)
	case here.walkedTwice&(1<<side) != 0 && l.mouse.Name == "tremaux":
		e.Content = l.showSign(mouse.Abandoned)
	}
	return e
}

// drawLegend explains what is on the board, as much as fits on a line.
func (b *board) drawLegend(line draw.Canvas, style render.Style) {
	l, x := b.look(style), 0
	add := func(content draw.Content, meaning string) {
		if x+draw.Width(content.Text+" "+meaning) <= line.Width {
			x = line.Text(line.Text(x, 0, content.Text, content.Ink)+1, 0, meaning, faint) + 2
		}
	}
	if b.finished {
		add(l.show(startSymbol), startSymbol.meaning)
		add(l.show(cheeseSymbol), "goal")
	} else {
		add(l.show(mouseSymbols[maze.North]), "mouse")
		add(l.show(cheeseSymbol), cheeseSymbol.meaning)
	}
	if l.flooding() {
		add(draw.Content{Text: "12", Ink: draw.Ink{Fore: draw.Blue + draw.Bright}}, "moves to go, if no new wall is met")
		return
	}
	for sign, s := range signSymbols {
		if b.signs&(1<<sign) != 0 {
			add(l.showSign(mouse.Sign(sign)), s.meaning)
		}
	}
	if b.signs&(1<<mouse.Abandoned) != 0 && !b.ownMarks {
		add(l.show(triedSymbol), triedSymbol.meaning)
	}
}

func (b *board) appendLegend(out []byte, style render.Style) []byte {
	line := draw.NewCanvas(cmp.Or(style.Width, maxWidth), 1)
	b.drawLegend(line, style)
	return line.AppendLines(out, style.Colour)
}
