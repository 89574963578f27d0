package online

import (
	"context"
	"fmt"
	"net/url"

	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/show/text"
	"clew/world/logic"
	"clew/world/maze"
	"clew/world/mouse"
)

// study is a maze, and what there is to say of it.
type study struct {
	Drawing drawing `json:"drawing"`
	// Route is a few words on the best one, and Solvable whether there is any.
	Route    string   `json:"route"`
	Solvable bool     `json:"solvable"`
	Facts    []string `json:"facts"`
	// Notes are the reader's, as sentences.
	Notes []string `json:"notes"`
	// TaughtFacing is the way that a learner's mouse first faces.
	TaughtFacing maze.Direction `json:"taughtFacing"`
}

// studyMaze checks and measures a drawing, after an edit or from a link.
func studyMaze(_ context.Context, _ url.Values, body []byte) (study, error) {
	s, err := parseDrawing(body)
	if err != nil {
		return study{}, err
	}
	return studyOf(s)
}

func studyOf(s subject) (study, error) {
	found := study{Drawing: drawingOf(s), Route: "no route", Facts: []string{sizeOf(s.maze)}, Notes: []string{}}
	if s.puzzle == nil {
		found.TaughtFacing = mouse.TaughtFacing(s.maze)
		found.measureMaze(s.maze)
		return found, nil
	}
	solution, err := logic.Solve(s.puzzle)
	if err != nil {
		return study{}, err
	}
	found.measurePuzzle(solution)
	return found, nil
}

func sizeOf(m *maze.Maze) string {
	return fmt.Sprintf("%d × %d %s", m.Rows(), m.Cols(), mazeio.Unit(m))
}

func (s *study) measureMaze(m *maze.Maze) {
	census := m.Census()
	s.Facts = append(s.Facts, text.Count(census.DeadEnds, "dead end"), text.Count(census.Loops, "loop"))
	if moves, ok := m.Shortest(); ok {
		s.Solvable = true
		s.Route = "shortest route " + text.Count(moves, "move")
	}
}

func (s *study) measurePuzzle(solution *logic.Solution) {
	if solution.Par() >= 0 {
		s.Solvable = true
		s.Route = "best route " + text.Count(solution.Par(), "move")
		s.Facts = append(s.Facts, string(solution.Difficulty()))
	}
}
