package main

import (
	"encoding/csv"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"clew/world/maze"
	"clew/world/mazefile"
	"clew/world/mouse"
)

func TestSolveGivesTheExactTraces(t *testing.T) {
	t.Parallel()
	const examples = "examples/"
	data := outsideData(t, "mazes")
	for name, folder := range map[string]string{"lecture": examples, "no-exit": examples, "no-way-out": examples, "maze01": "header-h/"} {
		want, err := os.ReadFile(filepath.Join(data, examples, name+".trace"))
		if err != nil {
			t.Fatal(err)
		}
		// Two of the mazes have no route, so the exit status varies.
		got, _ := exec.Command("clew", "solve", "--trace", filepath.Join(data, folder, name+".txt")).Output()
		if string(got) != string(want) {
			t.Errorf("%s: got\n%swant\n%s", name, got, want)
		}
	}
}

func TestFollowersMakeThePublishedMoves(t *testing.T) {
	t.Parallel()
	data := outsideData(t, "mazes")
	table, err := os.Open(filepath.Join(data, "expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	defer table.Close()
	reader := csv.NewReader(table)
	reader.Comma = '\t'
	rows, err := reader.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows[1:] {
		path, startText, goalText, endsFrom := row[0], row[3], row[4], row[5]
		shortest, rightHand, leftHand := row[6], row[7], row[8]
		var options mazefile.Options
		if endsFrom == "scen" {
			start, _ := maze.ParseSquare(startText)
			goal, _ := maze.ParseSquare(goalText)
			options.Start = &start
			options.Goals = []maze.Square{goal}
		}
		file, err := mazefile.ReadFS(os.DirFS(data), path, options)
		if err != nil {
			t.Fatal(err)
		}
		for name, want := range map[string]string{"right-hand": rightHand, "karel": rightHand, "left-hand": leftHand, "astar": shortest} {
			m, _ := mouse.Lookup(name)
			got := "-"
			if result := m.Run(file.Maze, mouse.Options{}); result.Solved() {
				got = strconv.Itoa(result.Moves)
			}
			if got != want {
				t.Errorf("%s: %s makes %s moves, want %s", path, name, got, want)
			}
		}
	}
}
