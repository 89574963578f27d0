package playback

import (
	"context"
	"strconv"

	"clew/world/maze"
	"clew/world/mouse"
)

// Record is one run as JSON, for "clew solve --json" and the game's replies alike.
type Record struct {
	File   string   `json:"file"`
	Format string   `json:"format"`
	Rows   int      `json:"rows"`
	Cols   int      `json:"cols"`
	Start  [2]int   `json:"start"`
	Goals  [][2]int `json:"goals"`
	// EndsAssumed means that the file marks no start or no goal.
	EndsAssumed bool     `json:"ends_assumed,omitzero"`
	Mouse       string   `json:"mouse"`
	Solved      bool     `json:"solved"`
	Moves       int      `json:"moves"`
	Turns       int      `json:"turns"`
	Shortest    Shortest `json:"shortest,omitzero"`
	Reason      string   `json:"reason,omitzero"`
	Path        [][2]int `json:"path,omitzero"`

	// In the game, Takeover is Trémaux's run where the right-hand mouse was lost, and Rival the second in a race.
	Takeover *Record `json:"takeover,omitzero"`
	Rival    *Record `json:"rival,omitzero"`
}

// NewRecord leaves out the path, which is long and seldom wanted.
func NewRecord(file, format string, m *maze.Maze, by mouse.Mouse, result mouse.Result, shortest Shortest) Record {
	return Record{
		File: file, Format: format, Rows: m.Rows(), Cols: m.Cols(),
		Start: [2]int{m.Start().Row, m.Start().Col}, Goals: Coordinates(m.Ends().Goals),
		Mouse: by.Name, Solved: result.Solved(), Moves: result.Moves, Turns: result.Turns,
		Shortest: shortest, Reason: result.Reason,
	}
}

// Coordinates gives squares as JSON has them.
func Coordinates(squares []maze.Square) [][2]int {
	pairs := make([][2]int, len(squares))
	for i, s := range squares {
		pairs[i] = [2]int{s.Row, s.Col}
	}
	return pairs
}

// Shortest is the fewest moves to a goal. The zero value means that it was not worked out.
type Shortest struct {
	moves        int
	known, found bool
}

// ShortestOf searches as much of the maze as it must.
func ShortestOf(m *maze.Maze) Shortest {
	moves, found := m.Shortest()
	return Shortest{moves, true, found}
}

// shortestWithin gives up with its context, or after as many squares as a mouse may take actions.
func shortestWithin(ctx context.Context, m *maze.Maze) Shortest {
	searched := 0
	for s, moves := range m.Reach(m.Start()) {
		if m.IsGoal(s) {
			return Shortest{moves, true, true}
		}
		if searched++; searched > maxActions || searched%checkEvery == 0 && ctx.Err() != nil {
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
