package logic

import (
	"bytes"

	"clew/world/maze"
)

// Board is how a position looks, in terms that hold for every rule.
type Board struct {
	// Walls has the start and the goal too.
	Walls *maze.Maze
	You   maze.Square
	// Heading is the last move, under a rule that turns on it, and otherwise Wait.
	Heading Move
	Pieces  []Piece
}

// Piece is a mark as it now stands. Its Symbol is what a file would have for that.
type Piece struct {
	Mark
	Look Look
	// Name is for one who cannot see it, as in "shut gate a".
	Name string
	// Group counts from 0, and is shared by a Switch and the gates that it moves.
	Group int
}

// Look is a way to draw a piece.
type Look uint8

// The looks. Only a gate is in a wall.
const (
	Arrow Look = iota // which points to its Side
	Switch
	Number
	Chaser
	OpenGate
	ShutGate
)

// Board shows a position.
func (p *Puzzle) Board(at Position) Board {
	board := Board{Walls: p.walls, You: p.Where(at), Heading: at.heading}
	for _, mark := range p.allMarks() {
		piece := p.rule.appear(mark, at)
		if piece.Look == Chaser {
			piece.Square = p.square(at.chaser)
		}
		board.Pieces = append(board.Pieces, piece)
	}
	return board
}

// String gives the puzzle's file.
func (p *Puzzle) String() string { return "rules: " + p.rule.Name + "\n" + p.Board(p.Start()).String() }

// A room takes this many characters each way, with one of its walls.
const (
	roomWidth  = 4
	roomHeight = 2
)

// String draws the board as a file does, with S for where the player stands.
func (b Board) String() string {
	lines := drawWalls(b.Walls)
	goal := b.Walls.Ends().Goals[0]
	drawMark(lines, Mark{Square: b.You, Symbol: 'S'})
	drawMark(lines, Mark{Square: goal, Symbol: 'G'})
	for _, piece := range b.Pieces {
		drawMark(lines, piece.Mark)
	}
	return string(bytes.Join(lines, []byte("\n"))) + "\n"
}

func drawWalls(walls *maze.Maze) (lines [][]byte) {
	lines = append(lines, append(bytes.Repeat([]byte("+---"), walls.Cols()), '+'))
	for row := range walls.Rows() {
		rooms, floor := []byte("|"), []byte("+")
		for col := range walls.Cols() {
			east, south := "   |", "---+"
			if walls.Open(maze.Square{Row: row, Col: col}, maze.East) {
				east = "    "
			}
			if walls.Open(maze.Square{Row: row, Col: col}, maze.South) {
				south = "   +"
			}
			rooms = append(rooms, east...)
			floor = append(floor, south...)
		}
		lines = append(lines, rooms, floor)
	}
	return lines
}

func drawMark(lines [][]byte, mark Mark) {
	y, x := mark.Square.Row*roomHeight+1, mark.Square.Col*roomWidth+2
	if mark.InWall && mark.Side == maze.East {
		lines[y][x+2] = mark.Symbol
		return
	}
	if mark.InWall {
		copy(lines[y+1][x-1:], []byte{'-', mark.Symbol, '-'})
		return
	}
	for _, free := range []int{x, x + 1, x - 1} {
		if lines[y][free] == ' ' {
			lines[y][free] = mark.Symbol
			return
		}
	}
}
