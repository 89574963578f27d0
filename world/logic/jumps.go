package logic

const digits = "0123456789"

func init() {
	define(&Rule{
		Name:   "jumps",
		How:    "You jump exactly as many rooms as the number that you stand on, in a straight line, and over no wall.",
		Tip:    "Work backwards. Which numbers are just that far from the goal, and which are just that far from them?",
		Verb:   "jump",
		legend: []markKind{{"digit", digits, inEveryRoom}},
		move:   jump,
		appear: func(mark Mark, _ Position) Piece {
			return Piece{Mark: mark, Look: Number, Name: "number " + string(mark.Symbol)}
		},
		recipe: recipe{
			walls:          2,
			worksBackwards: true,
			marks: []supply{
				{symbols: "5", percent: 10, from: Hard},
				{symbols: "4", percent: 18, from: Medium},
				{symbols: "11222333", percent: 100},
			},
			grades: [...]grade{
				{rows: 4, cols: 5, fewestRooms: 12, par: 6},
				{rows: 6, cols: 6, fewestRooms: 25, par: 12},
				{rows: 7, cols: 8, fewestRooms: 42, par: 20},
			},
		},
	})
}

func jump(p *Puzzle, at Position, m Move, frames []Position) ([]Position, Refusal) {
	digit := p.symbolIn(at.you, digits)
	if digit <= '0' {
		return nil, "No jump starts from here."
	}
	d := m.direction()
	for range digit - '0' {
		if p.isWalled(at.you, d) {
			return nil, Walled
		}
		at.you = p.beyond(at.you, d)
		frames = append(frames, at)
	}
	return frames, ""
}
