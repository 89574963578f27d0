package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"clew/world/generate"
	"clew/world/logic"
	"clew/world/maze"
	"clew/world/mazefile"
	"clew/world/testdata/suite"
)

// puzzleAnswer is what "clew solve --json" says of a logic maze.
type puzzleAnswer struct {
	Rules    string
	Solved   bool
	Shortest *int
	Route    []string
}

// checkSolved solves a file through the command, and replays the route. The shortest is "-" for no route.
func checkSolved(t *testing.T, path, rules, shortest string) {
	t.Helper()
	command := exec.Command("clew", "solve", "--json", path)
	output, _ := command.Output()
	var got puzzleAnswer
	if err := json.Unmarshal(output, &got); err != nil || got.Rules != rules {
		t.Fatalf("%s: got %s, %v", path, output, err)
	}
	status := command.ProcessState.ExitCode()
	if shortest == "-" {
		saysNoRoute := !got.Solved && got.Shortest == nil && got.Route == nil
		if !saysNoRoute || status != statusNo {
			t.Errorf("%s: got status %d and %s, want no route", path, status, output)
		}
		return
	}
	agrees := got.Solved && got.Shortest != nil && *got.Shortest == len(got.Route)
	if !agrees || status != 0 || strconv.Itoa(len(got.Route)) != shortest {
		t.Errorf("%s: got status %d and %s, want %s moves", path, status, output, shortest)
	}
	checkRouteWins(t, path, got.Route)
}

func checkRouteWins(t *testing.T, path string, names []string) {
	t.Helper()
	file, err := mazefile.ReadFS(os.DirFS(filepath.Dir(path)), filepath.Base(path), mazefile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	moves := file.Puzzle.Rule().Moves()
	var route []logic.Move
	for _, name := range names {
		route = append(route, moves[slices.IndexFunc(moves, func(m logic.Move) bool { return m.String() == name })])
	}
	if end, played := file.Puzzle.After(route); played != len(route) || !file.Puzzle.Solved(end) {
		t.Errorf("%s: the route %v does not win", path, names)
	}
}

func TestSolveGivesEachPuzzlesPublishedLength(t *testing.T) {
	t.Parallel()
	data := outsideData(t, "puzzles")
	table, err := os.ReadFile(filepath.Join(data, "expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		cells := strings.Fields(row)
		checkSolved(t, filepath.Join(data, cells[0]), cells[1], cells[2])
	}
}

func TestGenWritesThePuzzleThatWasAskedFor(t *testing.T) {
	t.Parallel()
	for _, name := range logic.Names() {
		rule, _ := logic.Lookup(name)
		want, err := logic.Generate(logic.Options{Rule: rule, Difficulty: logic.Easy, Seed: 7})
		if err != nil {
			t.Fatal(err)
		}
		path := filepath.Join(t.TempDir(), "puzzle.txt")
		output, err := exec.Command("clew", "gen", "--rules", name, "--difficulty", "easy", "--seed", "7", "-o", path).CombinedOutput()
		if err != nil || len(output) > 0 {
			t.Fatalf("%s: %v: %s", name, err, output)
		}
		if got, _ := os.ReadFile(path); string(got) != want.Puzzle().String() {
			t.Errorf("got\n%swant\n%v", got, want.Puzzle())
		}
		checkSolved(t, path, name, strconv.Itoa(want.Par()))
	}
}

func TestAPuzzlePastTheLimitOfPositionsIsRefused(t *testing.T) {
	suite.FullOnly(t)
	t.Parallel()
	walls, err := generate.Maze(generate.Options{Algorithm: "kruskal", Rows: logic.MaxSide, Cols: logic.MaxSide, Loops: 100})
	if err != nil {
		t.Fatal(err)
	}
	rule, _ := logic.Lookup("minotaur")
	puzzle, err := logic.New(rule, walls, []logic.Mark{{Square: maze.Square{Row: 50, Col: 50}, Symbol: 'M'}})
	if err != nil {
		t.Fatal(err)
	}
	for name, status := range map[string]int{"solve": statusError, "check": statusNo} {
		command := exec.Command("clew", name, "-")
		command.Stdin = strings.NewReader(puzzle.String())
		output, _ := command.CombinedOutput()
		if command.ProcessState.ExitCode() != status || !strings.HasPrefix(string(output), "-: the puzzle is past the limit") {
			t.Errorf("%s: status %d, and %.200s", name, command.ProcessState.ExitCode(), output)
		}
	}
}
