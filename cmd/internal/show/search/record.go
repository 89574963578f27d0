package search

import (
	"clew/cmd/internal/show/playback"
	"clew/game/view"
	"clew/world/logic"
	"clew/world/maze"
)

// Record is a search as JSON, for "clew solve --json" and the game's replies alike. It has
// those fields of a playback.Record that have a meaning in a logic maze.
type Record struct {
	File string `json:"file"`
	// Format is for the caller to fill in.
	Format string   `json:"format,omitzero"`
	Rules  string   `json:"rules"`
	Rows   int      `json:"rows"`
	Cols   int      `json:"cols"`
	Start  [2]int   `json:"start"`
	Goals  [][2]int `json:"goals"`
	Solved bool     `json:"solved"`
	Moves  int      `json:"moves"`
	// Shortest and Route are null where there is no route.
	Shortest *int     `json:"shortest"`
	Route    []string `json:"route"`
	// Positions counts those that the search reached.
	Positions int    `json:"positions"`
	Reason    string `json:"reason,omitzero"`
	// Path is for the caller to fill in, since it is seldom wanted.
	Path [][2]int `json:"path,omitzero"`
}

// NewRecord gives a search's result.
func NewRecord(request view.Search) Record {
	s := newSearch(request)
	walls := s.puzzle.Walls()
	record := Record{
		File:      s.File,
		Rules:     s.puzzle.Rule().Name,
		Rows:      walls.Rows(),
		Cols:      walls.Cols(),
		Start:     playback.Coordinate(s.puzzle.Where(s.From)),
		Goals:     playback.Coordinates(walls.Ends().Goals),
		Solved:    s.solvable,
		Moves:     len(s.route),
		Positions: s.positionsIn(len(s.waves)),
	}
	if !s.solvable {
		record.Reason = "no route reaches the goal"
		return record
	}
	record.Shortest = new(len(s.route))
	record.Route = MoveNames(s.route)
	return record
}

// MoveNames gives moves as JSON has them. It is never nil.
func MoveNames(route []logic.Move) []string {
	names := make([]string, len(route))
	for i, move := range route {
		names[i] = move.String()
	}
	return names
}

// Path is the first square, and then the one where each move of the best route ends. It is empty where there is no route.
func Path(request view.Search) []maze.Square {
	if request.Solution.Left(request.From) < 0 {
		return nil
	}
	puzzle := request.Solution.Puzzle()
	at := request.From
	path := []maze.Square{puzzle.Where(at)}
	for _, move := range request.Solution.Route(at) {
		at = puzzle.Play(at, move).End()
		path = append(path, puzzle.Where(at))
	}
	return path
}
