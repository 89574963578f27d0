package mazefile_test

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/world/generate"
	"clew/world/maze"
	"clew/world/mazefile"
	"clew/world/testdata/suite"
)

// anyMaze has walls and ends anywhere, with or without an outer wall.
func anyMaze(t *rapid.T) *maze.Maze {
	side := rapid.IntRange(1, 6)
	rows := side.Draw(t, "rows")
	cols := side.Draw(t, "cols")
	thin := rapid.Bool().Draw(t, "thin")
	fitsMaz := rapid.IntRange(0, 19).Draw(t, "classic") == 19
	if fitsMaz {
		rows, cols = 16, 16
		thin = true
	}
	plan := must(maze.NewPlan(rows, cols, thin))
	square := rapid.Map(rapid.IntRange(0, rows*cols-1), plan.SquareAt)
	for i := range rows * cols {
		bits := rapid.Byte().Draw(t, "walls")
		for _, d := range maze.Compass() {
			if thin {
				plan.SetWall(plan.SquareAt(i), d, bits&(1<<d) != 0)
			} else {
				plan.SetSolid(plan.SquareAt(i), bits&1 != 0)
			}
		}
	}
	ends := maze.Ends{Start: square.Draw(t, "start"), Goals: rapid.SliceOfNDistinct(square, 0, 3, rapid.ID).Draw(t, "goals")}
	for _, s := range append(ends.Goals, ends.Start) {
		plan.SetSolid(s, false)
	}
	return must(plan.Build(ends))
}

// checkRoundTrip holds each writer to its promise: the same walls, and the same ends or else a warning.
func checkRoundTrip(t rapid.TB, m *maze.Maze) {
	for _, format := range mazefile.WritableFormats() {
		var out bytes.Buffer
		warnings, err := mazefile.Write("f", &out, m, format)
		if err != nil {
			if !mayRefuse(format, m) {
				t.Fatal(err)
			}
			continue
		}
		back, err := read(out.String(), mazefile.Options{})
		if err != nil {
			t.Fatalf("%s: %v\n%s", format, err, &out)
		}
		if back.Format != format || drawWalls(back.Maze) != drawWalls(m) {
			t.Fatalf("%s as %s read back as %s\n%s", drawWalls(m), format, outcome(out.String()), &out)
		}
		want := must(m.Squares())
		if back.Maze.Thin() {
			want = must(m.Rooms())
		}
		warned := strings.Contains(strings.Join(warnings, ""), "will read back as")
		if warned == sameEnds(back.Maze, want) {
			t.Fatalf("%s: %s read back as %s, with warnings %q", format, describeEnds(want), describeEnds(back.Maze), warnings)
		}
	}
}

// mayRefuse is true where a format holds only one size, or only thin walls.
func mayRefuse(format mazefile.Format, m *maze.Maze) bool {
	switch format {
	case mazefile.Maz:
		return true
	case mazefile.Walls, mazefile.Box, mazefile.Num:
		return !m.Thin()
	}
	return false
}

func sameEnds(got, want *maze.Maze) bool {
	for _, goal := range want.Ends().Goals {
		if !got.IsGoal(goal) {
			return false
		}
	}
	return got.Start() == want.Start() && len(got.Ends().Goals) == len(want.Ends().Goals)
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		m := anyMaze(t)
		checkRoundTrip(t, m)
		checkRoundTrip(t, must(m.Squares()))
	})
}

func TestAMazeOfAFewVeryLongRowsReadsBack(t *testing.T) {
	suite.FullOnly(t)
	checkRoundTrip(t, must(generate.Maze(generate.Options{Rows: 2, Cols: 40_000})))
}

func TestRealFilesSurviveEveryFormat(t *testing.T) {
	for file, err := range readAll(realMazes(t)) {
		if err == nil && file.Maze.Rows() < 500 {
			checkRoundTrip(t, file.Maze)
		}
	}
}

func TestWriteSaysWhatAFormatCannotHold(t *testing.T) {
	for _, c := range []struct {
		file   string
		format mazefile.Format
		want   string
	}{
		{"####/#SE#/####", mazefile.Walls, "thin walls need an odd number of rows and of columns"},
		{"#####/#S#E#/## ##", mazefile.Walls, "square 2,2 is floor where thin walls would have a post"},
		{"#####/#S###/#####", mazefile.Num, "square 1,3 is a wall where thin walls would have a room"},
		{"#####/#S E#/#####", mazefile.Maz, "it has 1 x 2 rooms, and maz holds only 16 x 16"},
		{"#####/#S E#/#####", mazefile.Karel, "karel cannot be written"},
		{"#####/#SE #/#####", mazefile.Walls, "an end that lies between two rooms"},
		{"#####/#E S#/#####", mazefile.PNG, "start 1,3 and goal 1,1 will read back as start 1,1 and goal 1,3"},
		{"######/#E SE#/######", mazefile.Header, "start 1,3 and 2 goals will read back as start 1,3 and goal 1,4"},
	} {
		file := must(read(lines(c.file), mazefile.Options{}))
		said, err := mazefile.Write("f", io.Discard, file.Maze, c.format)
		if err != nil {
			said = append(said, err.Error())
		}
		if len(said) != 1 || !strings.Contains(said[0], c.want) {
			t.Errorf("%s as %s: got %q, want %q", c.file, c.format, said, c.want)
		}
	}
}

func BenchmarkFormats(b *testing.B) {
	m := must(generate.Maze(generate.Options{Rows: 1000, Cols: 1000}))
	for _, format := range []mazefile.Format{mazefile.Grid, mazefile.Walls, mazefile.Num, mazefile.PNG} {
		var file bytes.Buffer
		must(mazefile.Write("f", &file, m, format))
		b.Run("write/"+string(format), func(b *testing.B) {
			for b.Loop() {
				must(mazefile.Write("f", io.Discard, m, format))
			}
		})
		b.Run("read/"+string(format), func(b *testing.B) {
			for b.Loop() {
				must(mazefile.Read("f", bytes.NewReader(file.Bytes()), mazefile.Options{}))
			}
		})
	}
}

// BenchmarkSmallFile shows what each file costs, whatever its size.
func BenchmarkSmallFile(b *testing.B) {
	var file bytes.Buffer
	must(mazefile.Write("f", &file, must(generate.Maze(generate.Options{Rows: 8, Cols: 14})), mazefile.Grid))
	b.ReportAllocs()
	for b.Loop() {
		must(mazefile.Read("f", bytes.NewReader(file.Bytes()), mazefile.Options{}))
	}
}
