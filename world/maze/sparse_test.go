package maze_test

import (
	"testing"

	"clew/world/maze"
)

func TestSparseKeepsSquaresApart(t *testing.T) {
	const rows, cols = 32, 24
	table := maze.NewSparse[int](rows, cols)
	for i := range rows * cols {
		s := maze.Square{Row: i / cols, Col: i % cols}
		if got := table.Get(s); got != 0 {
			t.Fatalf("%v holds %d before it is set", s, got)
		}
		*table.At(s) = i + 1
		if got := table.Get(s); got != i+1 {
			t.Fatalf("%v holds %d, want %d", s, got, i+1)
		}
	}
}
