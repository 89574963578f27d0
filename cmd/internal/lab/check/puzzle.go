package check

import (
	"fmt"
	"strconv"

	"clew/cmd/internal/show/text"
	"clew/world/logic"
	"clew/world/mazefile"
)

// describePuzzle fails only for a logic maze that is too large to search.
func describePuzzle(file *mazefile.File) (string, error) {
	solution, err := logic.Solve(file.Puzzle)
	if err != nil {
		return "", fmt.Errorf("%s: %w", file.Name, err)
	}
	report := newDescription(file)
	report.fact("rules", file.Puzzle.Rule().Name)
	report.ends(file)
	report.fact("positions", strconv.Itoa(solution.Positions()))
	if solution.Par() < 0 {
		report.fact("shortest", noRoute)
		return report.String(), nil
	}
	report.fact("shortest", text.Count(solution.Par(), "move"))
	report.fact("difficulty", string(solution.Difficulty()))
	return report.String(), nil
}
