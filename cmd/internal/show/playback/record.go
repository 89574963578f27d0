package playback

import (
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
	// These two are of a taught mouse.
	Fault   *mouse.Fault `json:"fault,omitzero"`
	Printed string       `json:"printed,omitzero"`

	// In the game, Takeover is Trémaux's run where the right-hand mouse was lost, and Rival the second in a race.
	Takeover *Record `json:"takeover,omitzero"`
	Rival    *Record `json:"rival,omitzero"`
}

// NewRecord leaves out the path, which is long and seldom wanted.
func NewRecord(file, format string, m *maze.Maze, by mouse.Mouse, result mouse.Result, shortest Shortest) Record {
	return Record{
		File:     file,
		Format:   format,
		Rows:     m.Rows(),
		Cols:     m.Cols(),
		Start:    Coordinate(m.Start()),
		Goals:    Coordinates(m.Ends().Goals),
		Mouse:    by.Name,
		Solved:   result.Solved(),
		Moves:    result.Moves,
		Turns:    result.Turns,
		Shortest: shortest,
		Reason:   result.Reason,
		Fault:    result.Fault,
		Printed:  result.Printed,
	}
}

// Coordinate gives a square as JSON has it: row, then column.
func Coordinate(s maze.Square) [2]int { return [2]int{s.Row, s.Col} }

// Coordinates is never nil.
func Coordinates(squares []maze.Square) [][2]int {
	pairs := make([][2]int, len(squares))
	for i, s := range squares {
		pairs[i] = Coordinate(s)
	}
	return pairs
}
