package search

import (
	"clew/game/view"
	"clew/world/logic"
	"clew/world/maze"
)

// Tape is a search that has been kept, for a viewer who plays it back elsewhere.
type Tape struct {
	// Waves holds the rooms that are first reached in no moves, in one, and so on. A wave with no new room is left out.
	Waves [][]maze.Square
	// Route is every position that the best route passes through, from the first.
	Route []logic.Position
}

// NewTape carries a search out.
func NewTape(request view.Search) (tape Tape) {
	s := newSearch(request)
	reached := map[maze.Square]bool{}
	for _, wave := range s.waves {
		var rooms []maze.Square
		for _, at := range wave {
			if room := s.puzzle.Where(at); !reached[room] {
				reached[room] = true
				rooms = append(rooms, room)
			}
		}
		if rooms != nil {
			tape.Waves = append(tape.Waves, rooms)
		}
	}
	for _, f := range s.frames() {
		tape.Route = append(tape.Route, f.At)
	}
	return tape
}
