package board

import (
	"clew/cmd/internal/show/cells"
	"clew/world/logic"
	"clew/world/maze"
)

func (d Drawing) drawRooms(c cells.Canvas) {
	pieces := d.piecesByRoom()
	for square := range d.window.Squares() {
		x, y := d.walls.Origin(d.window, square)
		symbols := d.symbolsIn(square, pieces[square])
		for i, column := range d.columnsIn(square) {
			if i < len(symbols) {
				d.put(c, x+column, y, symbols[i])
			}
		}
	}
}

// piecesByRoom leaves out those in walls, and puts a chaser first in its room.
func (d Drawing) piecesByRoom() map[maze.Square][]logic.Piece {
	pieces := map[maze.Square][]logic.Piece{}
	for _, piece := range d.board.Pieces {
		if piece.InWall || !d.window.Contains(piece.Square) {
			continue
		}
		if piece.Look == logic.Chaser {
			pieces[piece.Square] = append([]logic.Piece{piece}, pieces[piece.Square]...)
		} else {
			pieces[piece.Square] = append(pieces[piece.Square], piece)
		}
	}
	return pieces
}

// symbolsIn lists what is in a room, with what matters most first.
func (d Drawing) symbolsIn(square maze.Square, pieces []logic.Piece) (symbols []symbol) {
	if square == d.board.You {
		symbols = d.playerSymbols()
	}
	for _, piece := range pieces {
		symbols = append(symbols, symbolOf(piece))
	}
	if square == d.goal() {
		symbols = append(symbols, goalSymbol)
	}
	if trace, found := d.Traces[square]; found && square != d.board.You {
		symbols = append(symbols, traceSymbols[trace])
	}
	isLoneSwitch := len(symbols) == 1 && len(pieces) == 1 && pieces[0].Look == logic.Switch
	if isLoneSwitch && d.hasRoomForBrackets() {
		// Brackets tell a switch from an open gate of the same letter.
		ink := symbols[0].ink
		symbols = append(symbols, symbol{")", ")", ink}, symbol{"(", "(", ink})
	}
	return symbols
}

func (d Drawing) hasRoomForBrackets() bool {
	return d.walls.SquareWidth == wideRoom && !d.walls.Underlined
}

func (d Drawing) playerSymbols() []symbol {
	if IsCaught(d.board) {
		return []symbol{caughtSymbol}
	}
	if d.board.Heading == logic.Wait {
		return []symbol{youSymbol}
	}
	return []symbol{youSymbol, headingSymbols[d.board.Heading]}
}

// columnsIn is where a room's symbols go, in order. A heading to the west goes on the player's west.
func (d Drawing) columnsIn(square maze.Square) []int {
	facesWest := square == d.board.You && d.board.Heading == logic.West
	switch {
	case facesWest && d.walls.SquareWidth == narrowRoom:
		return []int{1, 0}
	case facesWest:
		return []int{1, 0, 2}
	case d.walls.SquareWidth == narrowRoom:
		return []int{0, 1}
	}
	return []int{1, 2, 0}
}
