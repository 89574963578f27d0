package playback

import (
	"cmp"
	"strconv"
	"unicode/utf8"

	"clew/cmd/internal/show/cells"
	"clew/cmd/internal/show/text"
	"clew/world/maze"
	"clew/world/mouse"
)

// painter says what stands in each square and passage of a board, on one screen.
type painter struct {
	*board
	ascii bool
	// squareWidth is in characters. A cramped drawing has no room for marks in passages.
	squareWidth int
	cramped     bool
}

func (b *board) painter(style text.Style) painter { return painter{board: b, ascii: style.ASCII} }

// show gives a symbol's look, and notes it for the legend.
func (p *painter) show(s symbol) cells.Content {
	p.drawn[s] = true
	content := cells.Content{Text: symbols[s].text, Ink: symbols[s].ink}
	// The breadcrumbs mouse's o and x are part of its description.
	isTrail := s == route || s == deadEnd
	asLetter := isTrail && p.walker.Name == breadcrumbsName
	if p.ascii || asLetter {
		content.Text = symbols[s].ascii
	}
	if s == filled {
		content.Fill, _ = utf8.DecodeRuneInString(content.Text)
	}
	return content
}

func (p *painter) content(s maze.Square) cells.Content {
	sign := p.sign(s)
	switch {
	case s == p.at && p.showsMouse() && p.walker.isPlayer():
		return p.show(player)
	case s == p.at && p.showsMouse():
		return p.show(mouseNorth + symbol(p.facing))
	case p.maze.IsGoal(s):
		return p.show(cheese)
	case s == p.maze.Start():
		return p.show(start)
	case p.flooding() && p.distances.Get(s) > 0:
		return p.distance(s, sign)
	case sign == mouse.Abandoned && !p.ownMarks && p.maze.Ways(s) > 1:
		return p.show(tried)
	}
	return p.show(signSymbols[sign])
}

// showsMouse is also true where a taught mouse failed, since its fault is about where it stands and faces.
func (p *painter) showsMouse() bool {
	taughtMouseFailed := p.walker.Taught() && !p.solved
	return !p.finished || taughtMouseFailed
}

// distance shows the last digits of a flood value, which are enough to see which way is downhill.
func (p *painter) distance(s maze.Square, sign mouse.Sign) cells.Content {
	number := strconv.Itoa(int(p.distances.Get(s) - 1))
	digits := p.squareWidth
	if !p.maze.Thin() {
		digits-- // no wall stands between two numbers
	}
	signInk := symbols[signSymbols[sign]].ink
	return cells.Content{Text: number[max(0, len(number)-digits):], Ink: cmp.Or(signInk, floodInk)}
}

func (p *painter) edge(s maze.Square, side maze.Direction, e cells.Edge) cells.Edge {
	next := s.Step(side)
	if !p.maze.Contains(next) {
		return e // the outer wall never changes
	}
	if p.flooding() {
		// The flood runs through the walls that the mouse has not met.
		met := p.spots.Get(s).walked || p.spots.Get(next).walked
		e.Ink.Faint = e.Wall && !met
		return e
	}
	if e.Wall || p.cramped {
		return e // there is nowhere to put a mark
	}
	switch {
	case p.sign(s) == mouse.Filled && p.sign(next) == mouse.Filled:
		e.Content = p.show(filled)
	case p.sign(s) == mouse.Circle && p.sign(next) == mouse.Circle:
		e.Content = p.show(circle)
	case p.leadsBack(s, side) || p.leadsBack(next, side.Opposite()):
		e.Content = p.show(route)
	case p.spots.Get(s).crossedTwice(side) && p.walker.Name == tremauxName:
		e.Content = p.show(deadEnd)
	}
	return e
}

// drawLegend explains what has been drawn, as much as fits on a line.
func (b *board) drawLegend(line cells.Canvas, style text.Style) {
	x := 0
	add := func(content cells.Content, meaning string) {
		if x+cells.Width(content.Text)+1+len(meaning) > line.Width {
			return
		}
		x = line.Text(x, 0, content.Text, content.Ink)
		x = line.Text(x+1, 0, meaning, faintInk)
		x += 2
	}
	p := b.painter(style)
	if b.finished && p.showsMouse() {
		add(p.show(mouseNorth+symbol(b.facing)), "mouse")
	}
	for s := start; s < symbolCount; s++ {
		if !b.drawn[s] {
			continue
		}
		meaning := symbols[s].meaning
		if s == cheese && (b.finished || b.walker.isPlayer()) {
			meaning = "goal"
		}
		if s == route && b.finished && p.showsMouse() {
			meaning = "trail"
		}
		add(p.show(s), meaning)
	}
	if b.flooding() {
		add(cells.Content{Text: "12", Ink: floodInk}, "moves to go, if no new wall is met")
	}
}
