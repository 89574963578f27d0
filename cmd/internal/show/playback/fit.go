package playback

import (
	"cmp"

	"clew/cmd/internal/show/cells"
	"clew/cmd/internal/show/text"
)

// fit picks the roomiest drawing that shows the whole maze, and reports whether there is one.
func (b *board) fit(style text.Style, width, height int) (drawing cells.Maze, whole bool) {
	drawing = cells.Maze{Walls: b.maze, ASCII: style.ASCII, WallInk: cells.Ink{Faint: !b.maze.Thin()}}
	drawing = b.fitWidth(drawing, width)
	whole = fitsWhole(drawing, width, height)
	if !whole && style.Colour && !style.ASCII {
		underlined := drawing
		underlined.Underlined = true
		if fitsWhole(underlined, width, height) {
			drawing = underlined
			whole = true
		}
	}
	p := b.painter(style)
	p.squareWidth = cmp.Or(drawing.SquareWidth, 3)
	p.cramped = drawing.Underlined || p.squareWidth == 2
	drawing.Content = p.content
	drawing.Edge = p.edge
	return drawing, whole
}

func fitsWhole(drawing cells.Maze, width, height int) bool {
	across, down := drawing.Size(drawing.Whole())
	return across <= width && down <= height
}

func (b *board) fitWidth(drawing cells.Maze, width int) cells.Maze {
	if b.walker.Name == floodFillName && !b.finished {
		// Two digits need a wall or a space after them.
		drawing.SquareWidth = 3
		if b.maze.Thin() {
			return drawing.Fit(width, 2)
		}
		return drawing
	}
	// A narrow lane that must scroll shows more of the maze with narrow squares.
	const narrowLane = 30
	drawing = drawing.Fit(width, 1)
	if across, _ := drawing.Size(drawing.Whole()); across > width && width < narrowLane {
		drawing.SquareWidth = 1
	}
	return drawing
}
