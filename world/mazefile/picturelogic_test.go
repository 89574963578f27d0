package mazefile_test

import (
	"os"
	"slices"
	"testing"

	"clew/world/maze"
	"clew/world/mazefile"
)

// The picture is clew's own, without its label. Its ends have letters on them, and the red Minotaur stands beside the goal.
func TestAChaserInAPictureIsNotTakenForTheGoal(t *testing.T) {
	file := must(mazefile.ReadFS(os.DirFS("testdata"), "minotaur-screenshot.png", mazefile.Options{}))
	ends := file.Maze.Ends()
	if ends.Start != (maze.Square{Col: 4}) || !slices.Equal(ends.Goals, []maze.Square{{Row: 1, Col: 2}}) {
		t.Errorf("the maze goes from %v to %v", ends.Start, ends.Goals)
	}
}
