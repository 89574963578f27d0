package logic

func init() {
	define(&Rule{
		Name: "ice",
		How:  "You slide until a wall stops you. You must come to rest on the goal.",
		Tip:  "Work backwards. Which wall could stop you on the goal, and where must that slide begin?",
		Verb: "slide",
		move: slide,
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
