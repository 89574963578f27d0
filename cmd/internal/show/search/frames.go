package search

import "clew/world/logic"

// Frame is a position on a route, and how many moves have been begun by then.
type Frame struct {
	At    logic.Position
	Moves int
}

// Frames lists every position that a route passes through, from the first.
func Frames(puzzle *logic.Puzzle, from logic.Position, route []logic.Move) []Frame {
	frames := []Frame{{At: from}}
	for i, move := range route {
		before := frames[len(frames)-1].At
		for _, at := range puzzle.Play(before, move).Frames {
			frames = append(frames, Frame{At: at, Moves: i + 1})
		}
	}
	return frames
}

func (s search) frames() []Frame { return Frames(s.puzzle, s.From, s.route) }
