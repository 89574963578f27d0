// Package board draws a position of a logic maze, in the same way under every rule. Package text
// sets the drawing among the game's words, and package search animates and reports a search.
package board

import (
	"slices"

	"clew/cmd/internal/show/cells"
	"clew/world/logic"
	"clew/world/maze"
)

// Space is what a drawing may use. A Width or a Height of 0 is no limit.
type Space struct {
	Width, Height int
	Colour, ASCII bool
}

// Drawing is a board that has been fitted to a space.
type Drawing struct {
	// Traces are what a search has left in the rooms.
	Traces map[maze.Square]Trace

	board  logic.Board
	walls  cells.Maze
	window cells.Window
}

// The characters across a room.
const (
	wideRoom   = 3
	narrowRoom = 2
)

// Fit picks the roomiest drawing that shows a whole board. Failing that it shows the part round the player.
func Fit(b logic.Board, space Space) Drawing {
	return fit(b, cells.Maze{Walls: b.Walls, ASCII: space.ASCII}, space)
}

// FitChart is Fit for a plain maze, whose Content says what is in its rooms.
func FitChart(chart cells.Maze, you maze.Square, space Space) Drawing {
	return fit(logic.Board{Walls: chart.Walls, You: you}, chart, space)
}

func fit(b logic.Board, walls cells.Maze, space Space) Drawing {
	walls.SquareWidth = wideRoom
	width, height := walls.Size(walls.Whole())
	if space.Height > 0 && height > space.Height {
		height = space.Height
		// With a line a row, the rooms' south walls have no line of their own to hold a gate.
		walls.Underlined = !slices.ContainsFunc(b.Pieces, isInSouthWall)
		walls.Underscored = true
	}
	if space.Width > 0 && width > space.Width {
		width = space.Width
		// Two symbols in a narrow room would leave no place for an underscore, and underlining needs colour.
		if space.Colour || !walls.Underlined {
			walls = walls.Fit(width, narrowRoom)
		}
	}
	return Drawing{board: b, walls: walls, window: walls.Around(b.You, width, height)}
}

func isInSouthWall(piece logic.Piece) bool { return piece.InWall && piece.Side == maze.South }

// Size is the characters that the drawing takes up.
func (d Drawing) Size() (width, height int) { return d.walls.Size(d.window) }

// Canvas draws on a new canvas of just the drawing's size.
func (d Drawing) Canvas() cells.Canvas {
	c := cells.NewCanvas(d.Size())
	d.Draw(c)
	return c
}

// Draw draws at the top left of a blank canvas.
func (d Drawing) Draw(c cells.Canvas) {
	width, height := d.Size()
	c = c.Part(0, 0, width, height)
	if d.walls.Content != nil {
		d.walls.Draw(c, d.window)
		return
	}
	// The rooms come first, because a wall may be drawn by underlining what is in them.
	d.drawRooms(c)
	d.drawWalls(c)
}

// IsCaught reports whether the chaser is in the player's room.
func IsCaught(b logic.Board) bool {
	return slices.ContainsFunc(b.Pieces, func(piece logic.Piece) bool {
		return piece.Look == logic.Chaser && piece.Square == b.You
	})
}

func (d Drawing) goal() maze.Square { return d.board.Walls.Ends().Goals[0] }
