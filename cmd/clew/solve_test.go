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

func solveData(t *testing.T) string {
	if os.Getenv("CLEW_TEST_DATA") == "" {
		t.Skip("CLEW_TEST_DATA is not set")
	}
	return filepath.Join(os.Getenv("CLEW_TEST_DATA"), "mazes")
}

func TestSolveGivesTheExactTraces(t *testing.T) {
	data, examples := solveData(t), "examples/"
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
	data := solveData(t)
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
		var options mazefile.Options
		if row[5] == "scen" {
			start, _ := maze.ParseSquare(row[3])
			goal, _ := maze.ParseSquare(row[4])
			options.Start, options.Goals = &start, []maze.Square{goal}
		}
		file, err := mazefile.ReadFS(os.DirFS(data), row[0], options)
		if err != nil {
			t.Fatal(err)
		}
		for name, want := range map[string]string{"right-hand": row[7], "karel": row[7], "left-hand": row[8], "astar": row[6]} {
			m, _ := mouse.Lookup(name)
			got := "-"
			if result := m.Run(file.Maze, mouse.Options{}); result.Solved() {
				got = strconv.Itoa(result.Moves)
			}
			if got != want {
				t.Errorf("%s: %s makes %s moves, want %s", row[0], name, got, want)
			}
		}
	}
}
