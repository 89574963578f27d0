package logic

func init() {
	define(&Rule{
		Name: "no-left",
		How:  "After your first step, go straight on or turn right: never left, and never back.",
		Tip:  "Three right turns make a left. Look for blocks that you can go round, and leave facing a new way.",
		Verb: "go",
		move: keepRight,
		recipe: recipe{
			walls: 28,
			grades: [...]grade{
				{rows: 4, cols: 5, fewestRooms: 12, par: 8},
				{rows: 6, cols: 6, fewestRooms: 20, par: 16},
				{rows: 7, cols: 7, fewestRooms: 25, par: 28},
			},
		},
	})
}

func keepRight(p *Puzzle, at Position, m Move, frames []Position) ([]Position, Refusal) {
	d := m.direction()
	hasMoved := at.heading != Wait
	switch {
	case p.isWalled(at.you, d):
		return nil, Walled
	case hasMoved && d == at.heading.direction().Left():
		return nil, "That would be a left turn."
	case hasMoved && d == at.heading.direction().Opposite():
		return nil, "You cannot turn back."
	}
	at.you = p.beyond(at.you, d)
	at.heading = m
	return append(frames, at), ""
}
