package text

import (
	"cmp"
	"slices"
	"sync"

	"clew/cmd/internal/show/cells"
	"clew/game/view"
	"clew/world/maze"
)

type symbol struct {
	text, meaning string
	role          view.Role
}

var symbols = [...]symbol{
	view.Unwalked: {".", "not yet walked", view.Faint},
	view.Crumbs:   {":", "crumbs", view.Coins},
	view.Landmark: {"o", "landmark", view.Plain},
	view.Shop:     {"$", "shop", view.Coins},
	view.Things:   {"*", "things", view.Thing},
	view.Chest:    {"=", "chest", view.Thing},
	view.WayHome:  {"<", "way home", view.Exit},
	view.WayOn:    {">", "way on", view.Exit},
	view.Monster:  {"!", "monster", view.Danger},
	view.You:      {"@", "you", view.Title},
}

var (
	lockedDoor = symbol{"X", "locked door", view.Coins}
	openDoor   = symbol{"/", "open door", view.Coins}
)

var inks = [...]cells.Ink{
	view.Title:  {Bold: true},
	view.Exit:   {Fore: cells.Cyan},
	view.Thing:  {Fore: cells.Green},
	view.Coins:  {Fore: cells.Yellow},
	view.Danger: {Fore: cells.Red, Bold: true},
	view.Faint:  {Faint: true},
}

func (y symbol) content() cells.Content { return cells.Content{Text: y.text, Ink: inks[y.role]} }

func markAt(m *view.Map, s maze.Square) view.Mark {
	if mark := m.At(s); mark != nil {
		return *mark
	}
	return view.Unknown
}

func doorSymbol(door view.Door) symbol {
	if door.Locked {
		return lockedDoor
	}
	return openDoor
}

func (s Style) drawing(m *view.Map) cells.Maze {
	drawing := cells.Maze{
		Walls: m.Maze, ASCII: s.ASCII,
		Known:   func(square maze.Square) bool { return markAt(m, square) != view.Unknown },
		Content: func(square maze.Square) cells.Content { return squareSymbol(m, square).content() },
	}
	if len(m.Doors) > 0 {
		drawing.Edge = func(square maze.Square, side maze.Direction, edge cells.Edge) cells.Edge {
			for _, door := range m.Doors {
				if door.Square == square && door.Side == side || door.Square == square.Step(side) && door.Side == side.Opposite() {
					edge.Content = doorSymbol(door).content()
				}
			}
			return edge
		}
	}
	return drawing
}

// squareSymbol puts a door in the square beside it where walls are squares, with no line to draw it on.
func squareSymbol(m *view.Map, square maze.Square) symbol {
	mark := markAt(m, square)
	for _, door := range m.Doors {
		if !m.Maze.Thin() && door.Square == square && mark < view.Monster {
			return doorSymbol(door)
		}
	}
	return symbols[mark]
}

// margins holds blank canvases that any small map fits. One is needed for every move, and would be a third of its garbage.
var margins = sync.Pool{New: func() any { return new(cells.NewCanvas(24, 8)) }}

// smallMap draws on a blank canvas, and returns the part that it used.
func (s Style) smallMap(blank cells.Canvas, m *view.Map) cells.Canvas {
	drawing, window := s.drawing(m), cells.Window{Top: m.Corner.Row, Left: m.Corner.Col, Rows: m.Rows(), Cols: m.Cols}
	width, height := drawing.Size(window)
	used := blank.Part(0, 0, width, height)
	drawing.Draw(used, window)
	return used
}

// appendMap draws as much of what is known as fits the screen, and a legend for what it drew.
func (s Style) appendMap(out []byte, m *view.Map) []byte {
	// The title, the legend and the prompt need lines too.
	const otherLines, pipeWidth, pipeHeight = 5, 100, 60
	across, down := cmp.Or(s.Width, pipeWidth)-1, cmp.Or(s.Height, pipeHeight)-otherLines
	drawing, known := s.drawing(m), knownPart(m)
	if needs, _ := drawing.Size(known); needs > across && m.Maze.Thin() {
		drawing.SquareWidth = 2
	}
	fits := drawing.Around(m.Here, across, down)
	window := cells.Window{Rows: min(known.Rows, fits.Rows), Cols: min(known.Cols, fits.Cols)}
	window.Top = max(known.Top, min(m.Here.Row-window.Rows/2, known.Top+known.Rows-window.Rows))
	window.Left = max(known.Left, min(m.Here.Col-window.Cols/2, known.Left+known.Cols-window.Cols))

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

func (s Style) appendLegend(out []byte, m *view.Map, cut bool) []byte {
	var used []symbol
	for mark := view.You; mark > view.Empty; mark-- {
		if slices.Contains(m.Marks, mark) {
			used = append(used, symbols[mark])
		}
	}
	for _, door := range m.Doors {
		if !slices.Contains(used, doorSymbol(door)) {
			used = append(used, doorSymbol(door))
		}
	}
	w := wrapper{Style: s, out: out}
	for _, y := range used {
		// One word each, so that a line never breaks between a symbol and its meaning.
		w.word([]piece{{y.role, y.text}, {view.Faint, " " + y.meaning + ","}})
	}
	ending := "north is up."
	if cut {
		ending = "north is up, and there is more beyond the edges."
	}
	w.paragraph(view.Text{{Role: view.Faint, Text: ending}})
	return w.out
}
