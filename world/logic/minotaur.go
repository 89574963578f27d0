package logic

import "clew/world/maze"

// This is Robert Abbott's Theseus and the Minotaur.
func init() {
	define(&Rule{
		Name:   "minotaur",
		How:    "You step, or wait. Then the Minotaur, M, takes two steps towards you: east or west if he can, or else north or south.",
		Tip:    "He never goes round a wall. Lure him into a pocket, even if that takes you away from the goal.",
		Verb:   "go",
		Waits:  true,
		legend: []markKind{{"Minotaur", "M", asChaser}},
		move:   flee,
		appear: func(mark Mark, _ Position) Piece { return Piece{Mark: mark, Look: Chaser, Name: "Minotaur"} },
		recipe: recipe{
			walls: 28,
			grades: [...]grade{
				{rows: 4, cols: 5, fewestRooms: 12, par: 8, twists: 1},
				{rows: 5, cols: 6, fewestRooms: 16, par: 16, twists: 2},
				{rows: 7, cols: 7, fewestRooms: 25, par: 28, twists: 4},
			},
		},
	})
}

const minotaurSteps = 2

func flee(p *Puzzle, at Position, m Move, frames []Position) ([]Position, Refusal) {
	if m != Wait && p.isWalled(at.you, m.direction()) {
		return nil, Walled
	}
	if m != Wait {
		at.you = p.beyond(at.you, m.direction())
	}
	frames = append(frames, at)
	for range minotaurSteps {
		d, canStep := pursuit(p, at)
		if !canStep {
			break
		}
		at.chaser = p.beyond(at.chaser, d)
		frames = append(frames, at)
	}
	return frames, ""
}

// pursuit is the Minotaur's next step.
func pursuit(p *Puzzle, at Position) (d maze.Direction, canStep bool) {
	he, you := p.square(at.chaser), p.square(at.you)
	switch {
	case you.Col > he.Col && !p.isWalled(at.chaser, maze.East):
		return maze.East, true
	case you.Col < he.Col && !p.isWalled(at.chaser, maze.West):
		return maze.West, true
	case you.Row > he.Row && !p.isWalled(at.chaser, maze.South):
		return maze.South, true
	case you.Row < he.Row && !p.isWalled(at.chaser, maze.North):
		return maze.North, true
	}
	return 0, false
}
