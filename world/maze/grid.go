package maze

import "fmt"

// MaxSquares is the size limit, which is about 23,000 x 23,000.
const MaxSquares = 1 << 29

// CheckSize refuses a size that no maze may have.
func CheckSize(rows, cols int) error {
	if rows < 1 || cols < 1 {
		return fmt.Errorf("a maze of %d x %d squares is empty", rows, cols)
	}
	if rows > MaxSquares/cols {
		return fmt.Errorf("%d x %d squares is past the limit of %d squares", rows, cols, MaxSquares)
	}
	return nil
}

// A square's byte holds a wall bit for each compass point, then these.
const (
	solidBit = 1 << 4
	goalBit  = 1 << 5
	wallBits = solidBit - 1
)

// grid is what a Plan and a Maze have in common.
type grid struct {
	rows, cols int
	thin       bool
	squares    []byte
}

// Rows is the height in squares.
func (g *grid) Rows() int { return g.rows }

// Cols is the width in squares.
func (g *grid) Cols() int { return g.cols }

// Thin reports whether walls run between the squares, which are then rooms.
// Otherwise each wall is a solid square.
func (g *grid) Thin() bool { return g.thin }

// Contains reports whether s is inside the grid.
func (g *grid) Contains(s Square) bool {
	return uint(s.Row) < uint(g.rows) && uint(s.Col) < uint(g.cols)
}

// Index numbers the squares in reading order, for tables with an entry a square.
func (g *grid) Index(s Square) int { return s.Row*g.cols + s.Col }

// SquareAt is the inverse of Index.
func (g *grid) SquareAt(index int) Square { return Square{index / g.cols, index % g.cols} }

// Floor reports whether s is inside the grid and not solid.
func (g *grid) Floor(s Square) bool {
	return g.Contains(s) && g.squares[g.Index(s)]&solidBit == 0
}

// Open reports whether one can walk from s, which must be inside the grid, to its neighbour.
func (g *grid) Open(s Square, d Direction) bool {
	return g.squares[g.Index(s)]&(1<<d|solidBit) == 0 && g.Floor(s.Step(d))
}

// Gap reports whether s, which must be inside the grid, opens to the outside in direction d.
func (g *grid) Gap(s Square, d Direction) bool {
	return g.squares[g.Index(s)]&(1<<d|solidBit) == 0 && !g.Contains(s.Step(d))
}
