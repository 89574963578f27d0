package race

import (
	"fmt"

	"clew/world/logic"
)

// Plan is what an opener asks for.
type Plan struct {
	// Rule is nil for a plain maze.
	Rule *logic.Rule
	// Size is the difficulty of a logic maze. Rows and Cols, if set, count rooms.
	Size       logic.Difficulty
	Rows, Cols int
	// Mouse names the one that sets the pace, if any.
	Mouse string
	// Ghost is the ID of a day's maze, whose best run is to be raced. Nobody else can join, since it would show them the way.
	Ghost string
	// Refereed means that the opener does not race.
	Refereed bool
}

// The rooms that a course may have each way. A logic maze of any more is too slow to find.
const (
	LeastSide      = 3
	mostMazeSide   = 30
	mostPuzzleSide = 10
)

// MostSide is the most rooms that a course of this kind may have each way.
func (p Plan) MostSide() int {
	if p.Rule != nil {
		return mostPuzzleSide
	}
	return mostMazeSide
}

var mazeSizes = map[logic.Difficulty]struct {
	name string
	side int
}{
	logic.Easy:   {"small", 5},
	logic.Medium: {"medium", 8},
	logic.Hard:   {"large", 12},
}

// title names the course, as "a medium maze".
func (p Plan) title() string {
	switch {
	case p.Ghost != "":
		return "the daily maze"
	case p.Rule == nil && p.Rows > 0:
		return fmt.Sprintf("a maze of %d x %d rooms", p.Rows, p.Cols)
	case p.Rule == nil:
		return "a " + mazeSizes[p.Size].name + " maze"
	}
	title := "a " + string(p.Size)
	if p.Size == logic.Easy {
		title = "an " + string(p.Size)
	}
	title += " " + p.Rule.Name + " maze"
	if p.Rows > 0 {
		title += fmt.Sprintf(" of %d x %d rooms", p.Rows, p.Cols)
	}
	return title
}
