package text

import (
	"cmp"
	"sync"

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

func (s Style) mapDrawing(m *view.Map) cells.Maze {
	drawing := cells.Maze{
		Walls:   m.Maze,
		ASCII:   s.ASCII,
		Known:   func(square maze.Square) bool { return markAt(m, square) != view.Unknown },
		Content: func(square maze.Square) cells.Content { return squareSymbol(m, square).content() },
	}
	if len(m.Doors) > 0 {
		drawing.Edge = func(square maze.Square, side maze.Direction, edge cells.Edge) cells.Edge {
			for _, door := range m.Doors {
				if standsOn(door, square, side) {
					edge.Content = doorSymbol(door).content()
				}
			}
			return edge
		}
	}
	return drawing
}

// standsOn reports whether a door is on one side of a square, whichever of its two squares names it.
func standsOn(door view.Door, square maze.Square, side maze.Direction) bool {
	if door.Square == square {
		return door.Side == side
	}
	return door.Square == square.Step(side) && door.Side == side.Opposite()
}

// squareSymbol puts a door in the square beside it where walls are squares, with no line to draw it on.
func squareSymbol(m *view.Map, square maze.Square) symbol {
	mark := markAt(m, square)
	for _, door := range m.Doors {
		if !m.Maze.Thin() && door.Square == square && mark < view.Monster {
			return doorSymbol(door)
		}
	}
	return markSymbols[mark]
}

// smallMapCanvases holds blank canvases that any small map fits. One is needed for every move,
// and would be a third of its garbage.
var smallMapCanvases = sync.Pool{New: func() any { return new(cells.NewCanvas(24, 8)) }}

// smallMap draws on a blank canvas, and returns the part that it used.
func (s Style) smallMap(blank cells.Canvas, m *view.Map) cells.Canvas {
	drawing := s.mapDrawing(m)
	window := cells.Window{Top: m.Corner.Row, Left: m.Corner.Col, Rows: m.Rows(), Cols: m.Cols}
	width, height := drawing.Size(window)
	used := blank.Part(0, 0, width, height)
	drawing.Draw(used, window)
	return used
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
	largest := drawing.Around(m.Here, width, height)
	window := known.Crop(m.Here, largest.Rows, largest.Cols)
	out = drawing.Canvas(window).AppendLines(out, s.Colour)
	return s.appendLegend(out, m, window != known)
}

// knownPart is the least window that holds every known square and its walls.
func knownPart(m *view.Map) cells.Window {
	low, high := m.Here, m.Here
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
