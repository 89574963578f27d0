package playback

import (
	"context"
	"strconv"

	"clew/world/maze"
)

// Shortest is the fewest moves to a goal. The zero value means that it was not worked out.
type Shortest struct {
	moves        int
	known, found bool
}

// ShortestOf searches as much of the maze as it must.
func ShortestOf(m *maze.Maze) Shortest {
	moves, found := m.Shortest()
	return Shortest{moves: moves, known: true, found: found}
}

// shortestWithin gives up with its context, or after as many squares as a mouse may take actions.
func shortestWithin(ctx context.Context, m *maze.Maze) Shortest {
	searched := 0
	for s, moves := range m.Reach(m.Start()) {
		if m.IsGoal(s) {
			return Shortest{moves: moves, known: true, found: true}
		}
		searched++
		isLive := restIfDue(ctx, searched)
		if searched > maxActions || !isLive {
			return Shortest{}
		}
	}
	return Shortest{known: true}
}

// Or gives the number in digits, or none where there is no route.
func (s Shortest) Or(none string) string {
	if !s.found {
		return none
	}
	return strconv.Itoa(s.moves)
}

// MarshalJSON gives null where there is no route.
func (s Shortest) MarshalJSON() ([]byte, error) { return []byte(s.Or("null")), nil }
