package logic

import (
	"strings"

	"clew/world/maze"
)

const (
	// arrows is in the order of the directions.
	arrows = "^>v<"
	wheel  = "W"
)

func init() {
	define(&Rule{
		Name:     "currents",
		How:      "A room with an arrow can be left only that way. Stepping onto a wheel, W, turns every arrow round.",
		Tip:      "Find the last current before the goal. Which way must it run, and so is it an odd or an even number of wheels?",
		Verb:     "go",
		Switched: "The wheel spins, and every current turns round.",
		legend:   []markKind{{"current", arrows, inSomeRooms}, {"wheel", wheel, inSomeRooms}},
		move:     drift,
		appear:   appearInWater,
		recipe: recipe{
			walls: 22,
			marks: []supply{
				{symbols: arrows, percent: 40},
				{symbols: wheel, percent: 8},
			},
			grades: [...]grade{
				{rows: 4, cols: 5, fewestRooms: 9, par: 8, twists: 1},
				{rows: 5, cols: 6, fewestRooms: 16, par: 16, twists: 2},
				{rows: 6, cols: 7, fewestRooms: 25, par: 26, twists: 4},
			},
		},
	})
}

func drift(p *Puzzle, at Position, m Move, frames []Position) ([]Position, Refusal) {
	d := m.direction()
	if p.isWalled(at.you, d) {
		return nil, Walled
	}
	if arrow := p.symbolIn(at.you, arrows); arrow != 0 && flow(arrow, at) != d {
		return nil, "The current lets you go only its own way."
	}
	at.you = p.beyond(at.you, d)
	frames = append(frames, at)
	if p.symbolIn(at.you, wheel) != 0 {
		at.switches ^= 1
		frames = append(frames, at)
	}
	return frames, ""
}

// flow is the way that an arrow points in a position.
func flow(arrow byte, at Position) maze.Direction {
	d := maze.Direction(strings.IndexByte(arrows, arrow))
	if at.switches != 0 {
		return d.Opposite()
	}
	return d
}

func appearInWater(mark Mark, at Position) Piece {
	if mark.Symbol == wheel[0] {
		return Piece{Mark: mark, Look: Switch, Name: "wheel"}
	}
	mark.Side = flow(mark.Symbol, at)
	mark.Symbol = arrows[mark.Side]
	return Piece{Mark: mark, Look: Arrow, Name: "current " + mark.Side.String()}
}
