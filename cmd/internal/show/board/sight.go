package board

import (
	"fmt"
	"strings"

	"clew/world/logic"
	"clew/world/maze"
)

// OutOfSight says what a drawing leaves out. It is empty for one of the whole board.
func (d Drawing) OutOfSight() string {
	whole := d.walls.Whole()
	if d.window == whole {
		return ""
	}
	note := fmt.Sprintf("This is part of %d x %d rooms.", whole.Rows, whole.Cols)
	note += d.whereHidden("goal", d.goal())
	for _, piece := range d.board.Pieces {
		if piece.Look == logic.Chaser {
			note += d.whereHidden(piece.Name, piece.Square)
		}
	}
	return note
}

// whereHidden is a sentence that gives a square from where the player stands, unless it is in sight.
func (d Drawing) whereHidden(name string, square maze.Square) string {
	if d.window.Contains(square) {
		return ""
	}
	ways := appendWay(nil, square.Row-d.board.You.Row, maze.South)
	ways = appendWay(ways, square.Col-d.board.You.Col, maze.East)
	return " The " + name + " is " + strings.Join(ways, ", ") + "."
}

// appendWay takes a count of rooms that is below zero for the opposite way.
func appendWay(ways []string, rooms int, way maze.Direction) []string {
	if rooms == 0 {
		return ways
	}
	if rooms < 0 {
		rooms = -rooms
		way = way.Opposite()
	}
	return append(ways, fmt.Sprint(rooms, " ", way))
}
