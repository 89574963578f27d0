package wire

import "clew/world/maze"

// Grid is the walls of a rectangle of squares.
type Grid struct {
	Corner Square `json:"corner"`
	Cols   int    `json:"cols"`
	// Walls has a character for each square, in reading order: unknownSquare, solidSquare, or a
	// hexadecimal digit with a bit set for each side that is walled, clockwise from north.
	Walls string `json:"walls"`
}

const (
	unknownSquare = ' '
	solidSquare   = '#'
	wallDigits    = "0123456789abcdef"
)

// GridOf gives the whole of a maze.
func GridOf(m *maze.Maze) Grid {
	walls := make([]byte, m.Rows()*m.Cols())
	for i := range walls {
		square := m.SquareAt(i)
		walls[i] = solidSquare
		if m.Floor(square) {
			walls[i] = wallDigits[walledSides(m, square)]
		}
	}
	return Grid{Cols: m.Cols(), Walls: string(walls)}
}

// walledSides leaves a gap in the outer wall open.
func walledSides(m *maze.Maze, square maze.Square) (sides int) {
	for _, d := range maze.Compass() {
		if !m.Open(square, d) && !m.Gap(square, d) {
			sides |= 1 << d
		}
	}
	return sides
}
