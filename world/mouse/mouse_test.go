package mouse_test

import (
	"strings"
	"testing"

	"clew/world/generate"
	"clew/world/maze"
	"clew/world/mazefile"
	"clew/world/mouse"
)

func TestLookupForgivesSpelling(t *testing.T) {
	spellings := map[string]string{
		"Right": "right-hand", "right hand rule": "right-hand", "LEFT_HAND": "left-hand", "Trémaux": "tremaux",
		"Tre\u0301maux’s mouse": "tremaux", "bfs": "queue", "breadth-first search": "queue", "DFS": "breadcrumbs",
		"A*": "astar", "a-star": "astar", "floodfill": "flood-fill", "micromouse": "flood-fill", "dead end filling": "dead-end-fill",
		"": "", "mouse": "", "a": "", "all": "",
	}
	for _, m := range mouse.All() {
		spellings[m.Name] = m.Name
	}
	for spelling, want := range spellings {
		if got, ok := mouse.Lookup(spelling); got.Name != want || ok != (want != "") {
			t.Errorf("%q finds %q, want %q", spelling, got.Name, want)
		}
	}
}

func read(t *testing.T, text string) *maze.Maze {
	file, err := mazefile.Read("test", strings.NewReader(text), mazefile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return file.Maze
}

const (
	lecture = `
+---+---+---+   +
|       |       |
+   +   +   +---+
    |   |       |
+   +   +---+   +
|   |           |
+---+---+---+---+`
	noExit = `
+---+---+
        |
+---+---+`
	onAnIsland = `
#######
#     #
#  #  #
#  S  #
#     E
#######`
	sealedOff = `
########
#S   #E#
# ## ###
#    ###
########`
)

func TestTraces(t *testing.T) {
	letters := strings.NewReplacer("step forward", "F", "turn to the right", "R", "turn to the left", "L")
	for _, test := range []struct{ mouse, maze, want string }{
		{"right-hand", lecture, "FRFRLLLFRLFRFRFRLFRLLFRLFRLLFRLLFRFRFRLLF"},
		{"right-hand", noExit, "FRLFRLLLFRLF"},
		{"left-hand", noExit, "FLRFLRRRFLRF"},
		{"karel", noExit, "FFLLFF"},
		{"tremaux", noExit, "FFLLFF"},
		// With no entry to leave by, it stops short of repeating its first move.
		{"right-hand", sealedOff, "RFRLFRLFRFRLFRFRLFRLFRFRLFR"},
	} {
		var got strings.Builder
		named(t, test.mouse).Run(read(t, test.maze), mouse.Options{Observe: func(a mouse.Action) bool {
			if a.Kind != mouse.Mark {
				got.WriteString(letters.Replace(a.String()))
			}
			return true
		}})
		if got.String() != test.want {
			t.Errorf("%s: got %s, want %s in%s", test.mouse, &got, test.want, test.maze)
		}
	}
}

func TestPledgeLeavesTheIslandThatTrapsAFollower(t *testing.T) {
	m := read(t, onAnIsland)
	if result := named(t, "left-hand").Run(m, mouse.Options{}); result.Outcome != mouse.Lost {
		t.Errorf("left-hand: %+v", result)
	}
	if result := named(t, "pledge").Run(m, mouse.Options{}); !result.Solved() {
		t.Errorf("pledge: %+v", result)
	}
}

func TestEveryMouseEndsWhereThereIsNoRoute(t *testing.T) {
	for _, by := range mouse.All() {
		if result := by.Run(read(t, sealedOff), mouse.Options{}); result.Outcome != mouse.NoRoute {
			t.Errorf("%s: %+v", by.Name, result)
		}
	}
}

func TestEveryMouseSolvesGeneratedMazes(t *testing.T) {
	for i, algorithm := range generate.Algorithms() {
		for _, loops := range []int{0, 40} {
			m, err := generate.Maze(generate.Options{Algorithm: algorithm, Rows: 9, Cols: 13, Seed: uint64(i), Loops: loops})
			if err != nil {
				t.Fatal(err)
			}
			shortest, _ := m.Shortest()
			for _, by := range mouse.All() {
				result := by.Run(m, mouse.Options{Path: true})
				// A perfect maze has only the one route.
				wrongRoute := loops == 0 && len(result.Path)-1 != shortest
				if !result.Solved() || wrongRoute {
					t.Errorf("%s in %s with %d%% loops: %+v", by.Name, algorithm, loops, result)
				}
			}
		}
	}
}

// BenchmarkMice reads each mouse's whole stream, as a trace or a picture would.
func BenchmarkMice(b *testing.B) {
	m, err := generate.Maze(generate.Options{Rows: 500, Cols: 500, Seed: 1})
	if err != nil {
		b.Fatal(err)
	}
	for _, by := range mouse.All() {
		b.Run(by.Name, func(b *testing.B) {
			moves := 0
			for b.Loop() {
				moves += by.Run(m, mouse.Options{Observe: func(mouse.Action) bool { return true }}).Moves
			}
			b.ReportMetric(float64(moves)/b.Elapsed().Seconds(), "moves/s")
		})
	}
}
