package mazefile_test

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"clew/world/maze"
	"clew/world/mazefile"
)

// realMazes is a folder of other people's files, with the right answers in expected.tsv.
func realMazes(t testing.TB) fs.FS {
	t.Helper()
	dir := os.Getenv("CLEW_TEST_DATA")
	if dir == "" {
		t.Skip("CLEW_TEST_DATA is not set")
	}
	return os.DirFS(filepath.Join(dir, "mazes"))
}

func readAll(fsys fs.FS) iter.Seq2[*mazefile.File, error] {
	return func(yield func(*mazefile.File, error) bool) {
		for _, name := range mazefile.List(fsys, ".") {
			if !yield(mazefile.ReadFS(fsys, name, mazefile.Options{})) {
				return
			}
		}
	}
}

// table reads the rows of a tab-separated file, after its first.
func table(t *testing.T, fsys fs.FS, name string) [][]string {
	t.Helper()
	r := csv.NewReader(strings.NewReader(string(must(fs.ReadFile(fsys, name)))))
	r.Comma = '\t'
	r.FieldsPerRecord = -1
	return must(r.ReadAll())[1:]
}

// expected is a row of expected.tsv.
type expected struct{ name, rows, cols, start, goals, endsFrom, shortest string }

func TestRealFilesGiveTheExpectedAnswers(t *testing.T) {
	fsys := realMazes(t)
	for _, row := range table(t, fsys, "expected.tsv") {
		want := expected{name: row[0], rows: row[1], cols: row[2], start: row[3], goals: row[4], endsFrom: row[5], shortest: row[6]}
		var options mazefile.Options
		if want.endsFrom == "scen" {
			options.Start = new(must(maze.ParseSquare(want.start)))
			options.Goals = []maze.Square{must(maze.ParseSquare(want.goals))}
		}
		file, err := mazefile.ReadFS(fsys, want.name, options)
		if err != nil {
			t.Error(err)
			continue
		}
		m := file.Maze
		shortest := "-"
		if moves, ok := m.Shortest(); ok {
			shortest = strconv.Itoa(moves)
		}
		got := fmt.Sprintln(m.Rows(), m.Cols(), m.Start(), joinSquares(m.Ends().Goals), shortest, file.Warnings)
		wanted := fmt.Sprintln(want.rows, want.cols, want.start, want.goals, want.shortest, "[]")
		if got != wanted {
			t.Errorf("%s:\n got %swant %s", want.name, got, wanted)
		}
	}
}

func TestRealFolderIsSortedIntoMazesBrokenFilesAndTheRest(t *testing.T) {
	var broken, passedOver []string
	for _, err := range readAll(realMazes(t)) {
		fault, refused := errors.AsType[*mazefile.Error](err)
		if !refused {
			continue
		}
		if errors.Is(err, mazefile.ErrNotMaze) {
			passedOver = append(passedOver, filepath.Base(fault.File))
		} else {
			broken = append(broken, err.Error())
		}
	}
	if got, want := strings.Join(broken, "\n"), "header-star/maze04.txt:3: the goal 5,7 is outside the grid of 5 x 8 squares"; got != want {
		t.Errorf("broken:\n%s\nwant:\n%s", got, want)
	}
	want := "lecture.trace maze01.trace no-exit.trace no-way-out.trace expected.tsv 1x1.map maze512-1-0.map.scen README.md SOURCES.md"
	if got := strings.Join(passedOver, " "); got != want {
		t.Errorf("passed over %s, want %s", got, want)
	}
}

func TestRealFilesAsPeopleSaveThem(t *testing.T) {
	const filesPerFolder = 4
	fsys := realMazes(t)
	all := habits()
	tried := map[string]int{}
	for file, err := range readAll(fsys) {
		if err != nil || !isSmallText(file) {
			continue
		}
		folder := path.Dir(file.Name)
		if tried[folder] == filesPerFolder {
			continue
		}
		tried[folder]++
		content := string(must(fs.ReadFile(fsys, file.Name)))
		want := outcome(content)
		for habit, save := range all {
			if got := outcome(save(content)); got != want {
				t.Errorf("%s, %s: %s", file.Name, habit, got)
			}
		}
		for _, chain := range [][]string{
			{"lower case", "commas in a header", "spaces trimmed", "indented", `"Page 1\n" above`, "no final newline", "CRLF", "UTF-16 LE"},
			{"tabs in a header", "spaces added", "indented by a tab", `"# my first maze\n" above`, "blank lines after", "CR", `"\ufeff" above`},
		} {
			saved := content
			for _, habit := range chain {
				saved = all[habit](saved)
			}
			if got := outcome(saved); got != want {
				t.Errorf("%s, %q: %s", file.Name, chain, got)
			}
		}
	}
}

func isSmallText(file *mazefile.File) bool {
	binary := file.Format == mazefile.PNG || file.Format == mazefile.Maz
	return !binary && file.Maze.Rows() <= 50
}

// Every length takes a minute or so, so unless CLEW_EVERY_SCENARIO is set this checks one in forty.
func TestShortestRoutesEqualThePublishedLengths(t *testing.T) {
	fsys := realMazes(t)
	step := 40
	if os.Getenv("CLEW_EVERY_SCENARIO") != "" {
		step = 1
	}
	m := must(mazefile.ReadFS(fsys, "movingai/maze512-1-0.map", mazefile.Options{})).Maze
	problems := table(t, fsys, "movingai/maze512-1-0.map.scen")
	if len(problems) != 11_960 {
		t.Fatalf("read %d problems", len(problems))
	}
	for i := 0; i < len(problems); i += step {
		const startX, startY, goalX, goalY, length = 4, 5, 6, 7, 8 // columns
		p := problems[i]
		start := must(maze.ParseSquare(p[startY] + "," + p[startX]))
		goal := must(maze.ParseSquare(p[goalY] + "," + p[goalX]))
		moves, _ := must(m.Plan().Build(maze.Ends{Start: start, Goals: []maze.Square{goal}})).Shortest()
		if float64(moves) != must(strconv.ParseFloat(p[length], 64)) {
			t.Errorf("%v to %v: %d moves, want %s", start, goal, moves, p[length])
		}
	}
}
