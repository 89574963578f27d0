package check

import (
	"fmt"
	"strings"

	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/show/playback"
	"clew/world/logic"
	"clew/world/maze"
	"clew/world/mazefile"
)

// findings is all that is told of a sound maze. A field that solve also has is named as it is there.
type findings struct {
	File        string   `json:"file"`
	OK          bool     `json:"ok"`
	Format      string   `json:"format"`
	Rows        int      `json:"rows"`
	Cols        int      `json:"cols"`
	Unit        string   `json:"unit"`
	Legend      legend   `json:"legend,omitzero"`
	Start       [2]int   `json:"start"`
	Goals       [][2]int `json:"goals"`
	EndsAssumed bool     `json:"ends_assumed"`
	Assumed     string   `json:"assumed,omitzero"`
	// One of these two is set.
	*census
	*puzzle
	// Shortest is nil where there is no route.
	Shortest *int     `json:"shortest"`
	Notes    []string `json:"notes"`
	Warnings []string `json:"warnings"`

	maze *maze.Maze
}

type legend struct {
	Wall  string `json:"wall,omitzero"`
	Floor string `json:"floor,omitzero"`
	Start string `json:"start,omitzero"`
	Goal  string `json:"goal,omitzero"`
}

type census struct {
	Squares  int `json:"reachable"`
	Loops    int `json:"loops"`
	DeadEnds int `json:"dead_ends"`
	CutOff   int `json:"cut_off"`
}

type puzzle struct {
	Rules      string `json:"rules"`
	Positions  int    `json:"positions"`
	Difficulty string `json:"difficulty,omitzero"`
}

// examine fails only for a logic maze that is too large to search.
func examine(file *mazefile.File) (findings, error) {
	m := file.Maze
	found := findings{
		File: file.Name, OK: true, Format: string(file.Format), Legend: legend(file.Legend),
		Rows: m.Rows(), Cols: m.Cols(), Unit: mazeio.Unit(m),
		Start: playback.Coordinate(m.Start()), Goals: playback.Coordinates(m.Ends().Goals),
		EndsAssumed: file.Assumed != "", Assumed: strings.TrimPrefix(file.Assumed, "assumed "),
		Notes: orEmpty(file.Notes), Warnings: orEmpty(file.Warnings), maze: m,
	}
	if file.Puzzle == nil {
		found.census = new(census(m.Census()))
		if moves, hasRoute := m.Shortest(); hasRoute {
			found.Shortest = &moves
		}
		return found, nil
	}
	solution, err := logic.Solve(file.Puzzle)
	if err != nil {
		return found, fmt.Errorf("%s: %w", file.Name, err)
	}
	found.puzzle = &puzzle{Rules: file.Puzzle.Rule().Name, Positions: solution.Positions()}
	if solution.Par() >= 0 {
		found.Shortest = new(solution.Par())
		found.Difficulty = string(solution.Difficulty())
	}
	return found, nil
}
