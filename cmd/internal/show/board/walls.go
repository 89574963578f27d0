package board

import (
	"clew/cmd/internal/show/cells"
	"clew/world/logic"
	"clew/world/maze"
)

func (d Drawing) drawWalls(c cells.Canvas) {
	d.walls.Draw(c, d.window)
	for square := range d.window.Squares() {
		d.drawDot(c, square)
	}
	for _, piece := range d.board.Pieces {
		if piece.InWall {
			d.drawGate(c, piece)
		}
	}
}

// drawDot marks the post at a room's south-east corner, unless a wall meets it.
func (d Drawing) drawDot(c cells.Canvas, square maze.Square) {
	opposite := square.Step(maze.South).Step(maze.East)
	if !d.window.Contains(opposite) {
		return
	}
	walls := d.board.Walls
	nearSidesOpen := walls.Open(square, maze.East) && walls.Open(square, maze.South)
	farSidesOpen := walls.Open(opposite, maze.North) && walls.Open(opposite, maze.West)
	if !nearSidesOpen || !farSidesOpen {
		return
	}
	x, y := d.walls.Origin(d.window, opposite)
	dot := postSymbol
	if d.walls.Underlined {
		dot.text = dot.ascii // the post is at the foot of the line, and not in its middle
	}
	d.put(c, x-1, y-1, dot)
}

// drawGate takes a gate on the east or the south of its square.
func (d Drawing) drawGate(c cells.Canvas, gate logic.Piece) {
	beyond := gate.Square.Step(gate.Side)
	if !d.window.Contains(gate.Square) && !d.window.Contains(beyond) {
		return
	}
	letter := symbolOf(gate)
	x, y := d.walls.Origin(d.window, beyond)
	if gate.Side == maze.East {
		d.put(c, x-1, y, letter)
		return
	}
	if gate.Look == logic.ShutGate {
		for i := range d.walls.SquareWidth {
			d.put(c, x+i, y-1, symbol{"═", "=", letter.ink})
		}
	}
	d.put(c, x+(d.walls.SquareWidth-1)/2, y-1, letter)
}
