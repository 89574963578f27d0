package verify

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/cmd/internal/show/cells"
	"clew/cmd/internal/show/playback"
	"clew/cmd/internal/show/search"
	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/logic"
	"clew/world/maze"
	"clew/world/mazefile"
	"clew/world/mouse"
	"clew/world/testdata/suite"
)

// anyMaze has walls by chance, so it may have open floor, loops, gaps and no route.
func anyMaze(t *rapid.T) *Question {
	rows, cols := rapid.IntRange(3, 9).Draw(t, "rows"), rapid.IntRange(3, 9).Draw(t, "cols")
	grid := make([][]byte, rows+2)
	for row := range grid {
		grid[row] = []byte(strings.Repeat("#", cols+2))
		for col := 1; col <= cols && row >= 1 && row <= rows; col++ {
			grid[row][col] = rapid.SampledFrom([]byte("   #")).Draw(t, "square")
		}
	}
	startRow, goalRow := rapid.IntRange(1, rows).Draw(t, "start"), rapid.IntRange(1, rows).Draw(t, "goal")
	inset := rapid.IntRange(0, 1).Draw(t, "inset")
	grid[startRow][inset] = 'S'
	grid[goalRow][cols+1-inset] = 'E'
	drawing := ""
	for _, row := range grid {
		drawing += string(row) + "\n"
	}
	options := mazefile.Options{Format: mazefile.Grid, Legend: mazefile.Legend{Wall: "#"}}
	file, err := mazefile.Read("maze.txt", strings.NewReader(drawing), options)
	if err != nil {
		t.Fatal(err)
	}
	q, _ := newQuestion(file, "")
	return q
}

func TestEveryMousesTraceAndDrawingReadBack(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		q := anyMaze(t)
		for _, m := range mouse.All() {
			if m.Name == "random" && q.Shortest == nil {
				continue // a million moves
			}
			var trace strings.Builder
			result := m.Run(q.Maze, mouse.Options{Path: true, Observe: func(a mouse.Action) bool {
				if a.Kind != mouse.Mark {
					fmt.Fprintln(&trace, a)
				}
				return true
			}})
			v, err := q.Check([]byte(trace.String()))
			if result.Moves > 0 && (err != nil || !v.Legal() || v.Solved != result.Solved() || v.Moves != result.Moves) {
				t.Fatalf("%s: %+v, but its trace gives %+v, %v", m.Name, result, v, err)
			}
			drawing, _ := playback.DrawRun(text.Style{ASCII: rapid.Bool().Draw(t, "ascii")}, q.Maze, m, 0)
			v, err = q.Check(drawing)
			coversAllFloor := strings.Contains(v.Reason, "every square is marked")
			if result.Solved() && !coversAllFloor && (err != nil || !v.Solved || v.Moves != len(result.Path)-1) {
				t.Fatalf("%s:\n%s%+v, %v", m.Name, drawing, v, err)
			}
		}
	})
}

// writers each put a list of squares, which are side by side, in one form.
var writers = map[string]func(path []maze.Square) string{
	"tuples":  func(path []maze.Square) string { return joinSquares(path, "(%d, %d)", 0, ", ") },
	"from 1":  func(path []maze.Square) string { return joinSquares(path, "%d %d", 1, "\n") },
	"x,y":     func(path []maze.Square) string { return joinSquares(path, "[%[2]d,%[1]d]", 0, "->") },
	"letters": func(path []maze.Square) string { return joinWays(path, "N E S W", "") },
	"words":   func(path []maze.Square) string { return joinWays(path, "up right down left", "\n") },
	"arrows":  func(path []maze.Square) string { return joinWays(path, "↑ → ↓ ←", " ") },
}

func joinSquares(path []maze.Square, format string, from int, separator string) string {
	var parts []string
	for _, s := range path {
		parts = append(parts, fmt.Sprintf(format, s.Row+from, s.Col+from))
	}
	return strings.Join(parts, separator)
}

func joinWays(path []maze.Square, names, separator string) string {
	var parts []string
	for i := 1; i < len(path); i++ {
		d, _ := path[i-1].WayTo(path[i])
		parts = append(parts, strings.Fields(names)[d])
	}
	return strings.Join(parts, separator)
}

func TestARouteReadsBackAndAShortOneFails(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		q := anyMaze(t)
		path := mouse.Tremaux().Run(q.Maze, mouse.Options{Path: true}).Path
		if len(path) < 4 {
			t.Skip()
		}
		before := rapid.SampledFrom([]string{"", "Path found: ", "Solving...\nRoute:\n", "Size: 9, 9\n\n"}).Draw(t, "before")
		after := rapid.SampledFrom([]string{"", "\nLength: 12\n", "\nTook 0.004s, 12 nodes seen"}).Draw(t, "after")
		for name, write := range writers {
			v, err := q.Check([]byte(before + write(path) + after))
			if err != nil || !v.Solved || v.Moves != len(path)-1 {
				t.Fatalf("%s: %q gives %+v, %v", name, write(path), v, err)
			}
			// A list that stops short in one numbering is never whole in another, unless it is the same walk mirrored.
			v, _ = q.Check([]byte(before + write(path[:len(path)-1]) + after))
			if v.Correct && !isWalk(q.Maze, v.Trail) {
				t.Fatalf("%s: %q passed as %+v", name, write(path[:len(path)-1]), v)
			}
			if v.Correct && v.Form == Directions {
				t.Fatalf("%s: a short list of directions passed: %+v", name, v)
			}
		}
	})
}

func TestADepthFirstSolversWindingMarksAreOneRoute(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for _, order := range compassOrders() {
		const side = 30
		grid := bytes.Repeat([]byte(strings.Repeat("#", side)+"\n"), side)
		cell := func(s maze.Square) *byte { return &grid[s.Row*(side+1)+s.Col] }
		for s := range (cells.Window{Top: 1, Left: 1, Rows: side - 2, Cols: side - 2}).Squares() {
			*cell(s) = "       #"[dice.IntN(8)]
		}
		*cell(maze.Square{Row: 2, Col: 2}) = 'S'
		*cell(maze.Square{Row: side - 3, Col: side - 3}) = 'E'
		q := ask(t, string(grid))
		seen := map[maze.Square]bool{q.Maze.Start(): true}
		var leadsToGoal func(maze.Square) bool
		leadsToGoal = func(s maze.Square) bool {
			seen[s] = true
			goesOn := func(d maze.Direction) bool { return q.Maze.Open(s, d) && !seen[s.Step(d)] && leadsToGoal(s.Step(d)) }
			if !q.Maze.IsGoal(s) && !slices.ContainsFunc(order, goesOn) {
				return false
			}
			*cell(s) = '*'
			return true
		}
		want := leadsToGoal(q.Maze.Start())
		if v, _ := q.Check(grid); v.Solved != want {
			t.Errorf("%s%s", grid, v.Reason)
		}
	}
}

func isWalk(m *maze.Maze, trail []maze.Square) bool {
	for i := 1; i < len(trail); i++ {
		if d, isBeside := trail[i-1].WayTo(trail[i]); !isBeside || !m.Open(trail[i-1], d) {
			return false
		}
	}
	return trail[0] == m.Start()
}

func TestEveryRulesReportReadsBack(t *testing.T) {
	for _, name := range logic.Names() {
		rule, _ := logic.Lookup(name)
		solution, err := logic.Generate(logic.Options{Rule: rule, Difficulty: logic.Easy, Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		q := ask(t, solution.Puzzle().String())
		request := view.Search{Solution: solution, From: solution.Puzzle().Start()}
		report := search.AppendReport(nil, text.Style{ASCII: true}, request)
		for _, answer := range []string{string(report), joinSquares(search.Path(request), "%d,%d", 0, " ")} {
			if v, err := q.Check([]byte(answer)); err != nil || !q.IsShortest(v) {
				t.Errorf("%s:\n%s\n%+v, %v", name, answer, v, err)
			}
		}
	}
}

func FuzzCheck(f *testing.F) {
	for _, answers := range rightOnWinding {
		for _, answer := range answers {
			f.Add([]byte(answer))
		}
	}
	var questions []*Question
	for _, drawing := range []string{winding, walled, gaps, rooms, bits, field3, ice} {
		questions = append(questions, ask(f, drawing))
		f.Add([]byte(strings.ReplaceAll(drawing, "  ", "* ")))
	}
	f.Fuzz(func(t *testing.T, answer []byte) {
		for _, q := range questions {
			v, err := q.Check(slices.Clone(answer))
			if err != nil {
				continue
			}
			if v.Solved && (q.Shortest == nil || v.Moves < *q.Shortest || !q.Maze.IsGoal(v.Trail[len(v.Trail)-1])) {
				t.Fatalf("passed: %+v", v)
			}
			if v.Correct == (v.Reason != "") {
				t.Fatalf("the reason does not go with the verdict: %+v", v)
			}
			if err := q.WriteText(io.Discard, v); err != nil {
				t.Fatal(err)
			}
		}
	})
}
