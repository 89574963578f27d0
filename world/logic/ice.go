package logic

func init() {
	define(&Rule{
		Name: "ice",
		How:  "You slide until a wall stops you. You must come to rest on the goal.",
		Tip:  "Work backwards. Which wall could stop you on the goal, and where must that slide begin?",
		Verb: "slide",
		move: slide,
		recipe: recipe{
			walls:          22,
			worksBackwards: true,
			grades: [...]grade{
				{rows: 5, cols: 5, fewestRooms: 12, par: 6},
				{rows: 6, cols: 7, fewestRooms: 25, par: 12},
				{rows: 8, cols: 9, fewestRooms: 49, par: 20},
			},
		},
	})
}

func slide(p *Puzzle, at Position, m Move, frames []Position) ([]Position, Refusal) {
	d := m.direction()
	if p.isWalled(at.you, d) {
		return nil, Walled
	}
	for !p.isWalled(at.you, d) {
		at.you = p.beyond(at.you, d)
		frames = append(frames, at)
	}
	return frames, ""
}
