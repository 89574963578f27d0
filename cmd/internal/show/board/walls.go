package board

import (
	"clew/cmd/internal/show/cells"
	"clew/world/logic"
	"clew/world/maze"
)

func (d Drawing) drawWalls(c cells.Canvas) {
	shut := d.shutSides()
	// A shut gate joins the walls at its posts.
	d.walls.Edge = func(square maze.Square, way maze.Direction, edge cells.Edge) cells.Edge {
		edge.Wall = edge.Wall || shut[side{square, way}]
		return edge
	}
	d.walls.Draw(c, d.window)
	for square := range d.window.Squares() {
		d.drawDot(c, square, shut)
	}
	for _, piece := range d.board.Pieces {
		if piece.InWall {
			d.drawGate(c, piece)
		}
	}
}

// side is one side of a room.
type side struct {
	square maze.Square
	way    maze.Direction
}

// shutSides has each shut gate twice, once for each of its rooms.
func (d Drawing) shutSides() map[side]bool {
	shut := map[side]bool{}
	for _, piece := range d.board.Pieces {
		if piece.Look == logic.ShutGate {
			shut[side{piece.Square, piece.Side}] = true
			shut[side{piece.Square.Step(piece.Side), piece.Side.Opposite()}] = true
		}
	}
	return shut
}

// drawDot marks the post at a room's south-east corner, unless a wall meets it.
func (d Drawing) drawDot(c cells.Canvas, square maze.Square, shut map[side]bool) {
	opposite := square.Step(maze.South).Step(maze.East)
	if !d.window.Contains(opposite) {
		return
	}
	for _, s := range [...]side{{square, maze.East}, {square, maze.South}, {opposite, maze.North}, {opposite, maze.West}} {
		if shut[s] || !d.board.Walls.Open(s.square, s.way) {
			return
		}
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
