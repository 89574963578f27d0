package maze_test

import (
	"maps"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/world/maze"
	"clew/world/testdata/suite"
)

// solid builds a maze from rows of # for wall, S and G.
func solid(t *testing.T, rows ...string) *maze.Maze {
	t.Helper()
	plan, err := maze.NewPlan(len(rows), len(rows[0]), false)
	if err != nil {
		t.Fatal(err)
	}
	var ends maze.Ends
	for i, c := range strings.Join(rows, "") {
		s := plan.SquareAt(i)
		switch c {
		case '#':
			plan.SetSolid(s, true)
		case 'S':
			ends.Start = s
		case 'G':
			ends.Goals = append(ends.Goals, s)
		}
	}
	m, err := plan.Build(ends)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestDirections(t *testing.T) {
	from := maze.Square{Row: 3, Col: 5}
	for d := maze.North; d <= maze.Down; d++ {
		if parsed, ok := maze.ParseDirection(d.String()); !ok || parsed != d {
			t.Errorf("%v is not parsed from its name", d)
		}
		if d.Opposite() == d || from.Step(d).Step(d.Opposite()) != from {
			t.Errorf("%v is not the way back from %v", d.Opposite(), d)
		}
	}
	for _, d := range maze.Compass() {
		if d.Right().Left() != d || d.Right().Right() != d.Opposite() {
			t.Errorf("the turns from %v do not add up", d)
		}
	}
	if got := from.Step(maze.North).Step(maze.North.Right()).String(); got != "2,6" {
		t.Errorf("north and then right from 3,5 is %s", got)
	}
}

func TestParseSquare(t *testing.T) {
	if s, err := maze.ParseSquare(" 3 , 12"); err != nil || s != (maze.Square{Row: 3, Col: 12}) {
		t.Errorf("got %v, %v", s, err)
	}
	for _, text := range []string{"", "3", "3,", "3 4", "1,2,3", "a,b", "1.5,2"} {
		if s, err := maze.ParseSquare(text); err == nil {
			t.Errorf("%q was read as %v", text, s)
		}
	}
}

func TestBadSizesAndEndsAreRefused(t *testing.T) {
	for _, size := range [][2]int{{0, 1}, {1, -1}, {1 << 15, 1<<14 + 1}, {1 << 30, 1 << 30}} {
		if _, err := maze.NewPlan(size[0], size[1], false); err == nil {
			t.Errorf("%v was allowed", size)
		}
	}
	if err := maze.CheckSize(20_001, 20_001); err != nil {
		t.Error(err)
	}
	for want, ends := range map[string]maze.Ends{
		"the start 0,1 is in a wall":                         {Start: maze.Square{Col: 1}},
		"the goal -1,0 is outside the grid of 1 x 3 squares": {Goals: []maze.Square{{Row: -1}}},
	} {
		if _, err := solid(t, "S#G").Plan().Build(ends); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestCensusAndShortest(t *testing.T) {
	m := solid(t,
		"#S#####",
		"#...#.#",
		"#.#.###",
		"#....G#",
		"##.####",
		"#######")
	if got, want := m.Census(), (maze.Census{Squares: 12, Loops: 1, DeadEnds: 1, CutOff: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if moves, ok := m.Shortest(); !ok || moves != 7 {
		t.Errorf("the shortest route is %d, %v", moves, ok)
	}
	if !m.Gap(m.Start(), maze.North) || m.Open(m.Start(), maze.North) || m.Gap(m.Start(), maze.South) {
		t.Error("only the north of the start is a gap, and a gap is not a way within the maze")
	}
	if _, ok := solid(t, "S#G").Shortest(); ok {
		t.Error("a route was found through a wall")
	}
}

func TestFingerprintsDifferJustWhenMazesDo(t *testing.T) {
	seen := map[string]bool{}
	for _, rows := range [][]string{{"S..G"}, {"S.#G"}, {"G..S"}, {".S.G"}, {"S.G."}, {"S.GG"}, {"S.", ".G"}} {
		m := solid(t, rows...)
		again, err := m.Plan().Build(m.Ends())
		if err != nil {
			t.Fatal(err)
		}
		if again.Fingerprint() != m.Fingerprint() {
			t.Errorf("%v has another fingerprint when it is built again", rows)
		}
		if seen[m.Fingerprint()] {
			t.Errorf("%v has the fingerprint of another maze", rows)
		}
		seen[m.Fingerprint()] = true
	}
}

func TestAPlanIsACopy(t *testing.T) {
	m := solid(t, "S.G")
	plan := m.Plan()
	plan.SetSolid(maze.Square{Col: 1}, true)
	other, err := plan.Build(maze.Ends{})
	if err != nil {
		t.Fatal(err)
	}
	if _, ok := m.Shortest(); !ok {
		t.Error("the copy's new wall blocks the original")
	}
	if other.IsGoal(maze.Square{Col: 2}) {
		t.Error("the copy has kept the original's goal")
	}
}

// Distances are the shortest just when each is one more than the least of its neighbours'.
func TestReachInAnyGrid(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		m := anyMaze(t)
		distances := maps.Collect(m.Reach(m.Start()))
		for s, distance := range distances {
			least := distance
			for _, d := range maze.Compass() {
				if !m.Open(s, d) {
					continue
				}
				next, reached := distances[s.Step(d)]
				if !reached || !m.Open(s.Step(d), d.Opposite()) {
					t.Fatalf("the way %v from %v is not open both ways, or was not taken", d, s)
				}
				least = min(least, next)
			}
			want := least + 1
			if s == m.Start() {
				want = 0
			}
			if distance != want {
				t.Fatalf("%v is at %d, and its nearest neighbour at %d", s, distance, least)
			}
		}
	})
}

func anyMaze(t *rapid.T) *maze.Maze {
	rows := rapid.IntRange(1, 12).Draw(t, "rows")
	cols := rapid.IntRange(1, 12).Draw(t, "cols")
	thin := rapid.Bool().Draw(t, "thin")
	plan, err := maze.NewPlan(rows, cols, thin)
	if err != nil {
		t.Fatal(err)
	}
	index := rapid.IntRange(0, rows*cols-1)
	for _, i := range rapid.SliceOfN(index, 0, rows*cols).Draw(t, "walls") {
		if thin {
			plan.SetWall(plan.SquareAt(i), maze.Direction(rapid.IntRange(0, 3).Draw(t, "side")), true)
		} else {
			plan.SetSolid(plan.SquareAt(i), true)
		}
	}
	start := plan.SquareAt(index.Draw(t, "start"))
	plan.SetSolid(start, false)
	m, err := plan.Build(maze.Ends{Start: start})
	if err != nil {
		t.Fatal(err)
	}
	return m
}
