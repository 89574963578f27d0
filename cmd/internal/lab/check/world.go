package check

import (
	"fmt"
	"io"
	"strings"

	"clew/cmd/internal/show/text"
	"clew/world"
)

// SummariseWorld describes a world that was loaded without faults, and then gives the loader's notes.
func SummariseWorld(out io.Writer, folder string, w *world.World, notes []string) {
	fmt.Fprintln(out, text.Clean(folder+": the world has no faults"))
	fmt.Fprintf(out, "  town: %d places, %d shops\n", len(w.Town.Places), len(w.Shops))
	for _, level := range w.Levels {
		byMouse := "the right-hand mouse cannot solve it"
		if level.Par.Mouse >= 0 {
			byMouse = fmt.Sprintf("the right-hand mouse takes %d", level.Par.Mouse)
		}
		fmt.Fprintf(out, "  level %d, %s: %d x %d, fewest moves %d, %s\n",
			level.Number, text.Clean(level.Name), level.Maze.Rows(), level.Maze.Cols(), level.Par.Fewest, byMouse)
	}
	for _, chamber := range w.Chambers {
		fmt.Fprintln(out, text.Clean("  chamber, "+chamber.Name+": "+describePuzzles(chamber)))
	}
	for _, note := range notes {
		fmt.Fprintln(out, text.Clean(note))
	}
}

func describePuzzles(chamber *world.Chamber) string {
	if chamber.Series != world.AuthoredSeries {
		return "the series " + string(chamber.Series)
	}
	var puzzles []string
	for _, level := range chamber.Puzzles {
		puzzles = append(puzzles, fmt.Sprintf("%s in %d", level.Solution.Puzzle().Rule().Name, level.Par.Fewest))
	}
	return strings.Join(puzzles, ", ")
}
