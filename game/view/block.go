package view

import "clew/world/maze"

// Block is one part of a View: a Text, a Table, a Room, a Map or a Board.
type Block interface{ block() }

// Table is rows of cells. A screen reader gets a sentence a row.
type Table struct {
	Head []string
	Rows [][]Span
}

// Room is a location: its paragraphs, the first of which is its title, and a small map
// that stands beside them where there is space. The map may be nil.
type Room struct {
	Paragraphs []Text
	Map        *Map
}

// Map is what a player knows of the part of a maze around them.
type Map struct {
	Maze *maze.Maze
	Here maze.Square
	// Marks holds a rectangle of squares in reading order, Cols wide, from Corner at its top left.
	Corner maze.Square
	Cols   int
	Marks  []Mark
	Doors  []Door
	// Fence is nil unless one has been set.
	Fence *Fence
	// Trail, if set, is the squares that a mouse or the like has just run through, in order. Here may then be off the map.
	Trail []maze.Square
}

// Mark is what a map shows in a square.
type Mark uint8

// The marks. Where several apply, the last is shown.
const (
	Unknown  Mark = iota
	Empty         // walked
	Unwalked      // mapped from afar
	Crumbs
	Landmark
	Shop
	Things
	Chest
	WayHome
	WayOn
	Monster
	You
	// FarGoal is a goal whose place is given away, though its walls are still unknown.
	FarGoal
	// Chalk is a player's note, in a square with nothing more to show than a landmark.
	Chalk
	// Ghost is the day's best run, in a race against it.
	Ghost
)

// IsMapped reports whether a square with this mark has known walls.
func (m Mark) IsMapped() bool { return m != Unknown && m != FarGoal }

// Door is a door on one side of a square.
type Door struct {
	Square maze.Square
	Side   maze.Direction
	Locked bool
}

// Fence lies across an open side of a square. Only those who follow walls heed it.
type Fence struct {
	Square maze.Square
	Side   maze.Direction
}

// Rows is the height of the rectangle.
func (m *Map) Rows() int { return len(m.Marks) / m.Cols }

// SquareAt gives the square of one of the Marks.
func (m *Map) SquareAt(i int) maze.Square {
	return maze.Square{Row: m.Corner.Row + i/m.Cols, Col: m.Corner.Col + i%m.Cols}
}

// At points to a square's mark, and is nil outside the rectangle.
func (m *Map) At(s maze.Square) *Mark {
	row, col := s.Row-m.Corner.Row, s.Col-m.Corner.Col
	if row < 0 || col < 0 || col >= m.Cols || row*m.Cols+col >= len(m.Marks) {
		return nil
	}
	return &m.Marks[row*m.Cols+col]
}

func (Text) block()  {}
func (Table) block() {}
func (Room) block()  {}
func (*Map) block()  {}
