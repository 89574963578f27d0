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

// look is a board as one screen shows it.
type look struct {
	*board
	ascii bool
	// letters is for the breadcrumbs mouse, whose o and x are part of its description.
	letters bool
	// width is a square's, in characters. A cramped drawing has no room for marks in passages.
	width   int
	cramped bool
}

func (b *board) look(style text.Style) look {
	return look{board: b, ascii: style.ASCII, letters: b.mouse.Name == "breadcrumbs"}
}

// fit picks the roomiest drawing that shows the whole maze, and reports whether there is one.
func (b *board) fit(style text.Style, width, height int) (d cells.Maze, whole bool) {
	d = b.fitWidth(cells.Maze{Walls: b.maze, ASCII: style.ASCII, WallInk: cells.Ink{Faint: !b.maze.Thin()}}, width)
	fits := func() bool {
		across, down := d.Size(d.Whole())
		return across <= width && down <= height
	}
	if whole = fits(); !whole && style.Colour && !style.ASCII {
		d.Underlined = true
		whole = fits()
		d.Underlined = whole
	}
	l := b.look(style)
	l.width = cmp.Or(d.SquareWidth, 3)
	l.cramped = d.Underlined || l.width == 2
	d.Content, d.Edge = l.content, l.edge
	return d, whole
}

func (b *board) fitWidth(d cells.Maze, width int) cells.Maze {
	if b.mouse.Name == "flood-fill" && !b.finished {
		// Two digits need a wall or a space after them.
		if d.SquareWidth = 3; b.maze.Thin() {
			return d.Fit(width, 2)
		}
		return d
	}
	// A narrow lane that must scroll shows more of the maze with narrow squares.
	const narrowLane = 30
	d = d.Fit(width, 1)
	if across, _ := d.Size(d.Whole()); across > width && width < narrowLane {
		d.SquareWidth = 1
	}
	return d
}

func (l *look) show(s symbol) cells.Content {
	l.drawn[s] = true
	content := cells.Content{Text: symbols[s].text, Ink: symbols[s].ink}
	if l.ascii || l.letters && (s == route || s == deadEnd) {
		content.Text = symbols[s].ascii
	}
	if s == filled {
		content.Fill, _ = utf8.DecodeRuneInString(content.Text)
	}
	return content
}

func (l *look) content(s maze.Square) cells.Content {
	sign := l.sign(s)
	switch {
	case s == l.at && !l.finished:
		return l.show(mouseNorth + symbol(l.facing))
	case l.maze.IsGoal(s):
		return l.show(cheese)
	case s == l.maze.Start():
		return l.show(start)
	case l.flooding() && l.values.Get(s) > 0:
		return l.value(s, sign)
	case sign == mouse.Abandoned && !l.ownMarks && l.maze.Ways(s) > 1:
		return l.show(tried)
	}
	return l.show(signSymbols[sign])
}

func (l *look) flooding() bool { return l.values != nil && !l.finished }

// value shows the last digits of a flood value, which are enough to see which way is downhill.
func (l *look) value(s maze.Square, sign mouse.Sign) cells.Content {
	text := strconv.Itoa(int(l.values.Get(s) - 1))
	digits := l.width
	if !l.maze.Thin() {
		digits-- // no wall stands between two numbers
	}
	return cells.Content{Text: text[max(0, len(text)-digits):], Ink: cmp.Or(symbols[signSymbols[sign]].ink, waterInk)}
}

func (l *look) edge(s maze.Square, side maze.Direction, e cells.Edge) cells.Edge {
	next := s.Step(side)
	switch {
	case !l.maze.Contains(next):
	case l.flooding():
		// The flood runs through the walls that the mouse has not met.
		e.Ink.Faint = e.Wall && !l.spots.Get(s).walked && !l.spots.Get(next).walked
	case e.Wall || l.cramped:
	case l.sign(s) == mouse.Filled && l.sign(next) == mouse.Filled:
		e.Content = l.show(filled)
	case l.leadsBack(s, side) || l.leadsBack(next, side.Opposite()):
		e.Content = l.show(route)
	case l.spots.Get(s).walkedTwice&(1<<side) != 0 && l.mouse.Name == "tremaux":
		e.Content = l.show(deadEnd)
	}
	return e
}

// leadsBack reports whether the trail joins s to its neighbour on the way to the start.
func (l *look) leadsBack(s maze.Square, side maze.Direction) bool {
	on := l.spots.Get(s)
	return on.back == side && on.walked && l.sign(s) == mouse.Crumb
}

// drawLegend explains what has been drawn, as much as fits on a line.
func (b *board) drawLegend(line cells.Canvas, style text.Style) {
	l, x := b.look(style), 0
	add := func(content cells.Content, meaning string) {
		if x+cells.Width(content.Text)+1+len(meaning) <= line.Width {
			x = line.Text(line.Text(x, 0, content.Text, content.Ink)+1, 0, meaning, faint) + 2
		}
	}
	for s := start; s < symbolCount; s++ {
		if s == cheese && b.finished && b.drawn[s] {
			add(l.show(s), "goal")
		} else if b.drawn[s] {
			add(l.show(s), symbols[s].meaning)
		}
	}
	if l.flooding() {
		add(cells.Content{Text: "12", Ink: waterInk}, "moves to go, if no new wall is met")
	}
}

func (b *board) appendLegend(out []byte, style text.Style) []byte {
	line := cells.NewCanvas(cmp.Or(style.Width, maxWidth), 1)
	b.drawLegend(line, style)
	return line.AppendLines(out, style.Colour)
}
