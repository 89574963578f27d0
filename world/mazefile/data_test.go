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
	r.Comma, r.FieldsPerRecord = '\t', -1
	return must(r.ReadAll())[1:]
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func joinSquares(squares []maze.Square) string {
	names := make([]string, len(squares))
	for i, s := range squares {
		names[i] = s.String()
	}
	return strings.Join(names, ";")
}

func TestRealFilesGiveTheExpectedAnswers(t *testing.T) {
	fsys := realMazes(t)
	for _, row := range table(t, fsys, "expected.tsv") {
		var options mazefile.Options
		if row[5] == "scen" {
			options.Start, options.Goals = new(must(maze.ParseSquare(row[3]))), []maze.Square{must(maze.ParseSquare(row[4]))}
		}
		file, err := mazefile.ReadFS(fsys, row[0], options)
		if err != nil {
			t.Error(err)
			continue
		}
		m, shortest := file.Maze, "-"
		if moves, ok := m.Shortest(); ok {
			shortest = strconv.Itoa(moves)
		}
		got := fmt.Sprintln(m.Rows(), m.Cols(), m.Start(), joinSquares(m.Ends().Goals), shortest, file.Warnings)
		if want := fmt.Sprintln(row[1], row[2], row[3], row[4], row[6], "[]"); got != want {
			t.Errorf("%s:\n got %swant %s", row[0], got, want)
		}
	}
}

func TestRealFolderIsSortedIntoMazesBrokenFilesAndTheRest(t *testing.T) {
	var broken, passedOver []string
	for _, err := range readAll(realMazes(t)) {
		if fault, ok := errors.AsType[*mazefile.Error](err); errors.Is(err, mazefile.ErrNotMaze) {
			passedOver = append(passedOver, filepath.Base(fault.File))
		} else if ok {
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
	fsys, seen, all := realMazes(t), map[string]int{}, habits()
	for file, err := range readAll(fsys) {
		if err != nil || file.Format == mazefile.PNG || file.Format == mazefile.Maz || file.Maze.Rows() > 50 {
			continue
		}
		if seen[path.Dir(file.Name)]++; seen[path.Dir(file.Name)] > 4 {
			continue
		}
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

// Every length takes a minute or so, so unless CLEW_TEST_ALL is set this checks one in forty.
func TestShortestRoutesEqualThePublishedLengths(t *testing.T) {
	fsys, step := realMazes(t), 40
	if os.Getenv("CLEW_TEST_ALL") != "" {
		step = 1
	}
	m := must(mazefile.ReadFS(fsys, "movingai/maze512-1-0.map", mazefile.Options{})).Maze
	problems := table(t, fsys, "movingai/maze512-1-0.map.scen")
	if len(problems) != 11_960 {
		t.Fatalf("read %d problems", len(problems))
	}
	for i := 0; i < len(problems); i += step {
		p := problems[i]
		start, goal := must(maze.ParseSquare(p[5]+","+p[4])), must(maze.ParseSquare(p[7]+","+p[6]))
		moves, _ := must(m.Plan().Build(maze.Ends{Start: start, Goals: []maze.Square{goal}})).Shortest()
		if float64(moves) != must(strconv.ParseFloat(p[8], 64)) {
			t.Errorf("%v to %v: %d moves, want %s", start, goal, moves, p[8])
		}
	}
}
