package narrate

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/data"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/world"
	"clew/world/generate"
	"clew/world/maze"
	"clew/world/mazefile"
	"clew/world/testdata/suite"
)

// inGenerated is a newcomer in a square maze.
func inGenerated(t *testing.T, side int) *rules.State {
	t.Helper()
	w, err := world.Load(data.Files, "data")
	if err != nil {
		t.Fatal(err)
	}
	grid, err := generate.Maze(generate.Options{Rows: side, Cols: side, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	w, err = w.WithMazes([]*mazefile.File{{Name: "maze", Maze: grid}})
	if err != nil {
		t.Fatal(err)
	}
	game := rules.NewGame(w, nil)
	return &rules.State{Character: game.NewCharacter(1, "ada", 1), Game: game}
}

func trailBlocks(s *rules.State, path []maze.Square) []view.Block {
	r := New(s.Game.World).Begin(view.Reply, s)
	r.showTrail(path)
	return r.View.Blocks
}

// pathOf takes a letter of "nesw" for each step.
func pathOf(from maze.Square, steps string) []maze.Square {
	path := []maze.Square{from}
	for _, letter := range steps {
		path = append(path, path[len(path)-1].Step(maze.Direction(strings.IndexRune("nesw", letter))))
	}
	return path
}

func TestATrailsMapHoldsItAndLittleElse(t *testing.T) {
	const side = 80
	s := inGenerated(t, side)
	suite.Check(t, func(t *rapid.T) {
		path := []maze.Square{{Row: rapid.IntRange(0, side-1).Draw(t, "row"), Col: rapid.IntRange(0, side-1).Draw(t, "col")}}
		for _, d := range rapid.SliceOfN(rapid.IntRange(0, 3), 0, 40).Draw(t, "steps") {
			if next := path[len(path)-1].Step(maze.Direction(d)); s.Here.Level.Maze.Contains(next) {
				path = append(path, next)
			}
		}
		m := trailBlocks(s, path)[0].(*view.Map)
		isOffMap := func(square maze.Square) bool { return m.At(square) == nil }
		if slices.ContainsFunc(path, isOffMap) || m.Rows()+m.Cols > len(path)+5 {
			t.Fatalf("%d x %d from %v, for %v", m.Rows(), m.Cols, m.Corner, path)
		}
	})

	long := pathOf(maze.Square{}, strings.Repeat("se", side-1))
	m := trailBlocks(s, long)[0].(*view.Map)
	if m.At(long[len(long)-1]) == nil || m.Cols > largeMap.cols {
		t.Errorf("a long trail's map is %d wide, from %v", m.Cols, m.Corner)
	}
}

func TestATrailInWords(t *testing.T) {
	s := inGenerated(t, 9)
	s.Settings.ScreenReader = true
	for steps, want := range map[string]string{
		"":     "It stopped here.",
		"sn":   "It ran south, north. It stopped here.",
		"eess": "It ran 2 east, 2 south. It stopped at ROOM, 2 rooms south and 2 rooms east.",
		strings.Repeat("eeww", 50) + "s": "It ran 2 east, 2 west, 2 east, 2 west, 2 east, 2 west, then 184 steps more, " +
			"and lastly 2 east, 2 west, south. It stopped at ROOM, 1 room south.",
	} {
		path := pathOf(s.Square, steps)
		var lines []string
		for _, block := range trailBlocks(s, path) {
			lines = append(lines, block.(view.Text).String())
		}
		want = strings.Replace(want, "ROOM", s.Here.Level.At(path[len(path)-1]).Name(), 1)
		if got := strings.Join(lines, " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
