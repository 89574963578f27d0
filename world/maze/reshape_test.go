package maze_test

import (
	"reflect"
	"testing"

	"clew/world/generate"
	"clew/world/maze"
)

func TestSquaresAndRoomsAreInverses(t *testing.T) {
	for seed := range uint64(20) {
		thin, err := generate.Maze(generate.Options{Rows: 1 + int(seed%4), Cols: 1 + int(seed%5), Seed: seed, Loops: 30})
		if err != nil {
			t.Fatal(err)
		}
		solid, err := thin.Squares()
		if err != nil {
			t.Fatal(err)
		}
		if back, err := solid.Rooms(); err != nil || !reflect.DeepEqual(back, thin) {
			t.Errorf("seed %d: %+v came back as %+v, %v", seed, thin, back, err)
		}
		rooms, _ := thin.Shortest()
		// Each move passes a doorway, and the two gaps are squares too.
		if squares, _ := solid.Shortest(); squares != 2*rooms+2 || solid.Start() != (maze.Square{Col: 1}) {
			t.Errorf("seed %d: %d moves from %v, but %d in rooms", seed, squares, solid.Start(), rooms)
		}
		before, after := thin.Census(), solid.Census()
		if before.Loops != after.Loops || before.DeadEnds != after.DeadEnds {
			t.Errorf("seed %d: %+v became %+v", seed, before, after)
		}
	}
}
