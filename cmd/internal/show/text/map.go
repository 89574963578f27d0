package text

import (
	"cmp"
	"slices"

	"clew/cmd/internal/show/cells"
	"clew/game/view"
	"clew/world/maze"
)

func markAt(m *view.Map, s maze.Square) view.Mark {
	if mark := m.At(s); mark != nil {
		return *mark
	}
	return view.Unknown
}

// isBare reports whether a mark shows nothing but floor.
func isBare(mark view.Mark) bool { return mark <= view.Unwalked }

// hidesBarrier reports whether a mark matters more than a door or a fence in the same square.
func hidesBarrier(mark view.Mark) bool { return mark >= view.Monster && mark != view.Chalk }

// mapPainter chooses what stands in each square and passage of a map.
type mapPainter struct {
	Style
	*view.Map
	trail trail
}

func (s Style) mapDrawing(m *view.Map) cells.Maze {
	p := &mapPainter{Style: s, Map: m, trail: newTrail(m.Trail)}
	drawing := cells.Maze{
		Walls:   m.Maze,
		ASCII:   s.ASCII,
		Known:   func(square maze.Square) bool { return markAt(m, square).IsMapped() },
		Content: p.square,
	}
	if slices.Contains(m.Marks, view.FarGoal) {
		drawing.Unknown = func(square maze.Square) cells.Content { return markSymbols[markAt(m, square)].content() }
	}
	if len(m.Doors) > 0 || m.Fence != nil || m.Trail != nil {
		drawing.Edge = p.edge
	}
	return drawing
}

func (p *mapPainter) edge(square maze.Square, side maze.Direction, edge cells.Edge) cells.Edge {
	here := passage{square, side}
	if heading, crossed := p.trail.across(here); crossed {
		edge.Content = p.arrow(heading).content()
	}
	for _, door := range p.Doors {
		if here.is(passage{door.Square, door.Side}) {
			edge.Content = doorSymbol(door).content()
		}
	}
	if p.Fence != nil && here.is(passage{p.Fence.Square, p.Fence.Side}) {
		edge.Content = fenceSymbol.filling()
	}
	return edge
}

func (p *mapPainter) square(square maze.Square) cells.Content {
	mark := markAt(p.Map, square)
	if p.trail.endsAt(square) {
		end := trailEndSymbol
		if !isBare(mark) {
			end.text = p.markSymbol(mark).text + end.text
		}
		return end.content()
	}
	if barrier, found := p.barrierIn(square); found && !hidesBarrier(mark) {
		return barrier.content()
	}
	heading, onTrail := p.trail.firstExit[square]
	switch {
	case !onTrail || !isBare(mark):
		return p.markSymbol(mark).content()
	case p.Maze.Thin():
		return cells.Content{} // the arrows are in the passages, and stand out better with nothing between them
	}
	return p.arrow(heading).filling()
}

// barrierIn puts a fence or a door in the square beside it where walls are squares, with no line to draw it on.
func (p *mapPainter) barrierIn(square maze.Square) (symbol, bool) {
	if p.Maze.Thin() {
		return symbol{}, false
	}
	if p.Fence != nil && p.Fence.Square == square {
		return fenceSymbol, true
	}
	for _, door := range p.Doors {
		if door.Square == square {
			return doorSymbol(door), true
		}
	}
	return symbol{}, false
}

func (p *mapPainter) arrow(heading maze.Direction) symbol {
	arrow := p.trailSymbol()
	arrow.text = string([]rune(arrow.text)[heading])
	return arrow
}

// appendMap draws as much of what is known as fits the screen, and a legend for what it drew.
func (s Style) appendMap(out []byte, m *view.Map) []byte {
	const (
		otherLines            = 5 // for the title, the legend and the prompt
		pipeWidth, pipeHeight = 100, 60
	)
	width := cmp.Or(s.Width, pipeWidth) - 1
	height := cmp.Or(s.Height, pipeHeight) - otherLines
	drawing := s.mapDrawing(m)
	known := knownPart(m)
	if needed, _ := drawing.Size(known); needed > width && m.Maze.Thin() {
		drawing.SquareWidth = 2
	}
	focus := focusOf(m)
	largest := drawing.Around(focus, width, height)
	window := known.Crop(focus, largest.Rows, largest.Cols)
	out = drawing.Canvas(window).AppendLines(out, s.Colour)
	return s.appendLegend(out, m, window != known)
}

// focusOf is the square that stays in view when a map is cropped.
func focusOf(m *view.Map) maze.Square {
	if len(m.Trail) > 0 {
		return m.Trail[len(m.Trail)-1]
	}
	return m.Here
}

// knownPart is the least window that holds every known square and its walls.
func knownPart(m *view.Map) cells.Window {
	low, high := focusOf(m), focusOf(m)
	for i, mark := range m.Marks {
		if mark != view.Unknown {
			row, col := m.Corner.Row+i/m.Cols, m.Corner.Col+i%m.Cols
			low = maze.Square{Row: min(low.Row, row), Col: min(low.Col, col)}
			high = maze.Square{Row: max(high.Row, row), Col: max(high.Col, col)}
		}
	}
	if !m.Maze.Thin() {
		low = maze.Square{Row: max(low.Row-1, 0), Col: max(low.Col-1, 0)}
		high = maze.Square{Row: min(high.Row+1, m.Maze.Rows()-1), Col: min(high.Col+1, m.Maze.Cols()-1)}
	}
	return cells.Window{Top: low.Row, Left: low.Col, Rows: high.Row - low.Row + 1, Cols: high.Col - low.Col + 1}
}
