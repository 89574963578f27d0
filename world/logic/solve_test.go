package logic_test

import (
	"cmp"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"clew/world/logic"
	"clew/world/maze"
	"clew/world/mazefile"
)

func published(t testing.TB) fs.FS {
	t.Helper()
	dir := os.Getenv("CLEW_TEST_DATA")
	if dir == "" {
		t.Skip("CLEW_TEST_DATA is not set")
	}
	return os.DirFS(filepath.Join(dir, "puzzles"))
}

func readFile(t testing.TB, folder fs.FS, name string) *logic.Puzzle {
	t.Helper()
	file, err := mazefile.ReadFS(folder, name, mazefile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return file.Puzzle
}

func TestExamples(t *testing.T) { checkExpected(t, os.DirFS("testdata")) }

func TestPublishedLevels(t *testing.T) { checkExpected(t, published(t)) }

func checkExpected(t *testing.T, folder fs.FS) {
	table, err := fs.ReadFile(folder, "expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Fields(row)
		s := solve(t, readFile(t, folder, fields[0]))
		shortest := "-"
		if s.Par() >= 0 {
			shortest = strconv.Itoa(s.Par())
			checkRouteWins(t, s, s.Puzzle().Start())
		}
		if rule := s.Puzzle().Rule().Name; rule != fields[1] || shortest != fields[2] {
			t.Errorf("got %s %s, want %s", rule, shortest, row)
		}
	}
}

// naiveLeft is the plainest search that there is, and shares only Play with Solve.
func naiveLeft(p *logic.Puzzle, from logic.Position) int {
	depth := map[logic.Position]int{from: 0}
	for queue := []logic.Position{from}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if p.Solved(at) {
			return depth[at]
		}
		for _, m := range p.Rule().Moves() {
			turn := p.Play(at, m)
			if !turn.Stands() {
				continue
			}
			if _, seen := depth[turn.End()]; !seen {
				depth[turn.End()] = depth[at] + 1
				queue = append(queue, turn.End())
			}
		}
	}
	return -1
}

func TestSolveAgreesWithANaiveSearchWhereverPlayGoes(t *testing.T) {
	for name, o := range everyGrade(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := generate(t, o).Puzzle()
			s := solve(t, p)
			random := rand.New(rand.NewPCG(1, 2))
			at := p.Start()
			for range 200 {
				left := naiveLeft(p, at)
				if s.Left(at) != left {
					t.Fatalf("%d moves are left, want %d, from\n%v", s.Left(at), left, p.Board(at))
				}
				if left <= 0 {
					at = p.Start()
				}
				checkRouteWins(t, s, at)
				allowed := p.Rule().Moves()
				if turn := p.Play(at, allowed[random.IntN(len(allowed))]); turn.Stands() {
					at = turn.End()
				}
			}
		})
	}
}

func TestWavesEndWithTheOneThatWins(t *testing.T) {
	p := read(t, icePuzzle)
	waves := solve(t, p).Waves(p.Start())
	sizes := ""
	for _, wave := range waves {
		sizes += strconv.Itoa(len(wave))
	}
	if sizes != "12221" || !p.Solved(waves[4][0]) {
		t.Errorf("the waves have sizes %s", sizes)
	}
}

// vastPuzzle has more positions than a search may reach: it is the largest size, with walls
// at random, behind any of which the Minotaur can be left.
func vastPuzzle(t testing.TB) *logic.Puzzle {
	const last = logic.MaxSide - 1
	random := rand.New(rand.NewPCG(1, 2))
	plan, _ := maze.NewPlan(logic.MaxSide, logic.MaxSide, true) // the size is allowed
	for row := range last {
		for col := range last {
			plan.SetWall(maze.Square{Row: row, Col: col}, maze.East, random.IntN(8) == 0)
			plan.SetWall(maze.Square{Row: row, Col: col}, maze.South, random.IntN(8) == 0)
		}
	}
	walls, err := plan.Build(maze.Ends{Goals: []maze.Square{{Col: 1}}, Start: maze.Square{Row: 10, Col: 10}})
	if err != nil {
		t.Fatal(err)
	}
	p, err := logic.New(lookup(t, "minotaur"), walls, []logic.Mark{{Square: maze.Square{Row: 50, Col: 50}, Symbol: 'M'}})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestSolveRefusesPastTheLimit(t *testing.T) {
	_, err := logic.Solve(vastPuzzle(t))
	if err == nil || !strings.Contains(err.Error(), "limit of 500000 positions") {
		t.Errorf("got %v", err)
	}
}

func TestDifficultyIsMeasured(t *testing.T) {
	const length = 60
	floor := strings.Repeat("+---", length) + "+\n"
	corridor := "rules: no-left\n" + floor + "| S " + strings.Repeat("    ", length-2) + "  G |\n" + floor
	if s := solve(t, read(t, corridor)); s.Par() != length-1 || s.Difficulty() != logic.Easy {
		t.Errorf("a corridor of %d moves is %s", s.Par(), s.Difficulty())
	}
	unsolvable := solve(t, readFile(t, os.DirFS("testdata"), "examples/ice-no-route.txt"))
	if d := unsolvable.Difficulty(); d != "" {
		t.Errorf("a puzzle with no route is %s", d)
	}
}

func BenchmarkSolveLargestPublished(b *testing.B) {
	folder := published(b)
	names, _ := fs.Glob(folder, "theseus/*.txt") // the pattern is sound
	var levels []*logic.Solution
	for _, name := range names {
		levels = append(levels, solve(b, readFile(b, folder, name)))
	}
	largest := slices.MaxFunc(levels, func(a, b *logic.Solution) int { return cmp.Compare(a.Positions(), b.Positions()) })
	for b.Loop() {
		solve(b, largest.Puzzle())
	}
	b.ReportMetric(float64(largest.Positions()), "positions")
}

func BenchmarkSolveRefusal(b *testing.B) {
	p := vastPuzzle(b)
	for b.Loop() {
		if _, err := logic.Solve(p); err == nil {
			b.Fatal("it was solved")
		}
	}
}
