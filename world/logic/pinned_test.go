package logic_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"clew/world/logic"
)

// TestPinnedPuzzles makes each puzzle in testdata/pinned.txt from the line above it.
//
// These must NEVER change. Players share seeds, compare days and depths, and have saved routes through
// them. If this fails, undo the change to the generator: nothing records the file anew. A new rule adds to it.
func TestPinnedPuzzles(t *testing.T) {
	text, err := os.ReadFile("testdata/pinned.txt")
	if err != nil {
		t.Fatal(err)
	}
	pinned := strings.ReplaceAll(string(text), "\r\n", "\n")
	for _, entry := range strings.Split(pinned, "# ")[1:] {
		origin, want, _ := strings.Cut(entry, "\n")
		t.Run(origin, func(t *testing.T) {
			t.Parallel()
			if got := remake(t, strings.Fields(origin)).Puzzle().String(); got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
	for _, o := range everyGrade(t) {
		if origin := "# " + o.Rule.Name + " " + string(o.Difficulty); !strings.Contains(pinned, origin) {
			t.Errorf("nothing is pinned for %q", origin)
		}
	}
}

// remake takes "daily DAY", "deep DEPTH" or "RULE DIFFICULTY SEED ROWS COLS".
func remake(t *testing.T, origin []string) *logic.Solution {
	number := func(field int) int {
		n, err := strconv.Atoi(origin[field])
		if err != nil {
			t.Fatal(err)
		}
		return n
	}
	switch origin[0] {
	case "daily":
		return daily(t, origin[1])
	case "deep":
		return deep(t, number(1))
	}
	o := logic.Options{Rule: lookup(t, origin[0]), Difficulty: logic.Difficulty(origin[1])}
	o.Seed = uint64(number(2))
	o.Rows, o.Cols = number(3), number(4)
	return generate(t, o)
}
