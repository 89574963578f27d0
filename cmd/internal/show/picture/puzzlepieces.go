package picture

import (
	"clew/world/logic"
	"clew/world/maze"
)

// moment is a board, some share of the way from one position to the next.
type moment struct {
	from, to logic.Board
	share    float64
	isStart  bool
}

const letterSize = 0.27

// Shapes face north, round the middle of a room.
var (
	diamondShape = []point{{0, -0.41}, {0.41, 0}, {0, 0.41}, {-0.41, 0}}
	noseShape    = []point{{0, -0.38}, {0.17, -0.17}, {-0.17, -0.17}}
	arrowShape   = []point{{0, -0.28}, {0.23, -0.02}, {0.09, -0.02}, {0.09, 0.25}, {-0.09, 0.25}, {-0.09, -0.02}, {-0.23, -0.02}}
	toothShape   = []point{{-0.04, -0.25}, {0.04, -0.25}, {0.06, -0.15}, {-0.06, -0.15}}
	hornShape    = []point{{0.1, -0.17}, {0.22, -0.22}, {0.26, -0.29}, {0.25, -0.39}, {0.33, -0.3}, {0.34, -0.19}, {0.29, -0.09}, {0.17, -0.03}}
)

// draw draws the walls, and all that stands on the floor.
func (m moment) draw(e easel) {
	goal := centreOf(m.to.Walls.Ends().Goals[0])
	e.polygon(placed(diamondShape, goal, 0), goalColour)
	e.letter("G", goal, letterSize, wallColour)
	you := centreOf(m.from.You).partWay(centreOf(m.to.You), m.share)
	if m.to.Heading != logic.Wait {
		e.polygon(placed(noseShape, you, float64(m.to.Heading)), startColour)
	}
	// The player is wider than a piece and goes under it, so that both can be seen in one room.
	drawDisc(e, you, 0.62, startColour)
	if m.isStart {
		e.letter("S", you, letterSize, wallColour)
	}
	for i, piece := range m.to.Pieces {
		if piece.Look != logic.Chaser {
			m.drawPiece(e, m.from.Pieces[i], piece)
		}
	}
	drawWalls(e, m.to.Walls)
	for i, piece := range m.to.Pieces {
		if piece.Look == logic.Chaser {
			drawChaser(e, piece, centreOf(m.from.Pieces[i].Square).partWay(centreOf(piece.Square), m.share))
		}
	}
}

func (m moment) drawPiece(e easel, was, piece logic.Piece) {
	centre := centreOf(piece.Square)
	switch piece.Look {
	case logic.Arrow:
		turn := float64(was.Side) + (float64(piece.Side)-float64(was.Side))*m.share
		e.polygon(placed(arrowShape, centre, turn), groupColour(piece.Group))
	case logic.Switch:
		m.drawSwitch(e, piece)
	case logic.OpenGate, logic.ShutGate:
		drawGate(e, piece, openness(was)+(openness(piece)-openness(was))*m.share)
	default:
		drawDisc(e, centre, 0.44, floorColour)
		e.letter(string(piece.Symbol), centre, 0.38, wallColour)
	}
}

// drawSwitch draws a cog, which turns while the player stands on it and the board changes.
func (m moment) drawSwitch(e easel, piece logic.Piece) {
	const teeth, quartersPerTooth = 8, 0.5
	centre, colour := centreOf(piece.Square), groupColour(piece.Group)
	spin := 0.0
	if m.from.You == piece.Square && m.to.You == piece.Square {
		spin = m.share
	}
	for tooth := range teeth {
		e.polygon(placed(toothShape, centre, (float64(tooth)+spin)*quartersPerTooth), colour)
	}
	drawDisc(e, centre, 0.39, colour)
	e.letter(string(piece.Symbol), centre, letterSize, paperColour)
}

func openness(gate logic.Piece) float64 {
	if gate.Look == logic.OpenGate {
		return 1
	}
	return 0
}

// drawGate draws a bar that draws back to one post, and leaves a dotted line. Its letter goes with it.
func drawGate(e easel, gate logic.Piece, open float64) {
	colour := groupColour(gate.Group)
	middle := centreOf(gate.Square).plus(towards(gate.Side).times(0.5))
	along := towards(maze.East)
	if gate.Side == maze.East || gate.Side == maze.West {
		along = towards(maze.South)
	}
	at := func(offset float64) point { return middle.plus(along.times(offset)) }
	for dot := -3.0; dot <= 3; dot++ {
		drawDisc(e, at(dot*0.13), 0.05, colour)
	}
	e.stroke(at(-0.46), at(0.46-0.8*open), 0.14, colour)
	tag := at(-0.32 * open)
	drawDisc(e, tag, 0.3-0.05*open, colour)
	e.letter(string(gate.Symbol), tag, 0.2, paperColour)
}

// drawChaser draws a horned head.
func drawChaser(e easel, chaser logic.Piece, centre point) {
	at := func(x, y float64) point { return centre.plus(point{x, y}) }
	for _, side := range []float64{-1, 1} {
		horn := make([]point, len(hornShape))
		for i, corner := range hornShape {
			horn[i] = at(corner.x*side, corner.y)
		}
		e.polygon(horn, hornColour)
	}
	drawDisc(e, at(0, -0.01), 0.47, chaserColour)
	drawDisc(e, at(0, 0.14), 0.35, chaserColour)
	e.letter(string(chaser.Symbol), at(0, -0.15), 0.13, hornColour)
	e.stroke(at(-0.06, 0.18), at(0.06, 0.18), 0.17, hornColour)
	for _, side := range []float64{-1, 1} {
		e.stroke(at(0.15*side, -0.04), at(0.08*side, 0), 0.06, paperColour)
		drawDisc(e, at(0.06*side, 0.18), 0.055, chaserColour)
	}
}
