package mouse_test

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"clew/world/generate"
	"clew/world/maze"
	"clew/world/mouse"
	"clew/world/testdata/suite"
)

// A trial is what testdata/karel.py is given, and an account what it gives back.
type (
	trial struct {
		Source string         `json:"source"`
		Open   [][]int        `json:"open"`
		Start  [2]int         `json:"start"`
		Facing maze.Direction `json:"facing"`
		Goals  [][2]int       `json:"goals"`
	}
	account struct {
		Events []string `json:"events"`
		Ending string   `json:"ending"`
	}
)

const endless = "endless"

// loopyMaze has its ends inside, so that there is no walking in or out.
func loopyMaze(t testing.TB, side int, seed uint64) *maze.Maze {
	m, err := generate.Maze(generate.Options{Rows: side, Cols: side, Loops: 30, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	m, err = m.Plan().Build(maze.Ends{Start: maze.Square{Row: 1, Col: 1}, Goals: []maze.Square{{Row: side - 2, Col: side - 2}}})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func trialOf(source string, m *maze.Maze) trial {
	goal := m.Ends().Goals[0]
	tried := trial{Source: source, Start: [2]int{m.Start().Row, m.Start().Col}, Facing: m.Ends().Facing, Goals: [][2]int{{goal.Row, goal.Col}}}
	for row := range m.Rows() {
		sides := make([]int, m.Cols())
		for col := range sides {
			for _, d := range maze.Compass() {
				if m.Open(maze.Square{Row: row, Col: col}, d) {
					sides[col] |= 1 << d
				}
			}
		}
		tried.Open = append(tried.Open, sides)
	}
	return tried
}

func accountOf(taught mouse.Mouse, m *maze.Maze) account {
	ours := account{Ending: "solved"}
	result := taught.Run(m, mouse.Options{
		Print: func(text string) { ours.Events = append(ours.Events, text) },
		Observe: func(a mouse.Action) bool {
			if a.Kind != mouse.Mark {
				ours.Events = append(ours.Events, a.String())
			}
			return true
		},
	})
	if result.Fault != nil {
		ours.Ending = string(result.Fault.Kind)
	}
	return ours
}

// agrees lets either side give up first on a long run. But what is called a circle must be endless.
func (a account) agrees(cpython account) bool {
	shared := min(len(a.Events), len(cpython.Events))
	if cpython.Ending == endless || a.Ending == string(mouse.PastLimit) {
		return slices.Equal(a.Events[:shared], cpython.Events[:shared])
	}
	return a.Ending == cpython.Ending && slices.Equal(a.Events, cpython.Events)
}

func runCPython(t *testing.T, trials []trial) (accounts []account) {
	input, _ := json.Marshal(trials)
	var complaints strings.Builder
	cmd := exec.Command("python3", "-W", "ignore", "testdata/karel.py")
	cmd.Stdin = bytes.NewReader(input)
	cmd.Stderr = &complaints
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &complaints)
	}
	if err := json.Unmarshal(output, &accounts); err != nil || len(accounts) != len(trials) {
		t.Fatalf("%d accounts of %d trials: %v", len(accounts), len(trials), err)
	}
	return accounts
}

// TestProgramsRunAsInCPython tries 300 programs, or as many as CLEW_PROGRAMS says.
func TestProgramsRunAsInCPython(t *testing.T) {
	suite.FullOnly(t)
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("there is no python3")
	}
	count, err := strconv.Atoi(os.Getenv("CLEW_PROGRAMS"))
	if err != nil {
		count = 300
	}
	var trials []trial
	var mazes []*maze.Maze
	for seed := range uint64(count) {
		mazes = append(mazes, loopyMaze(t, 4, seed))
		trials = append(trials, trialOf(writeProgram(seed), mazes[seed]))
	}
	endings := map[string]int{}
	for seed, theirs := range runCPython(t, trials) {
		source := trials[seed].Source
		ours := accountOf(teach(t, source), mazes[seed])
		if !ours.agrees(theirs) {
			t.Fatalf("seed %d:\n%s\nours    %.2000q\nCPython %.2000q", seed, source, ours, theirs)
		}
		endings[ours.Ending]++
	}
	t.Log(endings)
	for _, ending := range []mouse.FaultKind{"solved", mouse.Circling, mouse.HitWall, mouse.Mistake, mouse.StoppedShort} {
		if endings[string(ending)] == 0 {
			t.Errorf("no program ended as %s", ending)
		}
	}
}
