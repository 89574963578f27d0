package board

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"clew/world/logic"
	"clew/world/mazefile"
)

func puzzleOf(t testing.TB, file string) *logic.Puzzle {
	t.Helper()
	read, err := mazefile.Read("puzzle.txt", strings.NewReader(file), mazefile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return read.Puzzle
}

// after is the board at the end of a route, whose last move may lose.
func after(puzzle *logic.Puzzle, route ...logic.Move) logic.Board {
	at := puzzle.Start()
	for _, move := range route {
		at = puzzle.Play(at, move).End()
	}
	return puzzle.Board(at)
}

func lines(d Drawing) string { return string(d.Canvas().AppendLines(nil, false)) }

// field is a puzzle with no inner walls, from one corner to the other.
func field(t testing.TB, rule string, side int, middle string) *logic.Puzzle {
	wall := strings.Repeat("+---", side) + "+\n"
	posts := strings.Repeat("+   ", side) + "+\n"
	row := func(first, last string) string {
		return "| " + first + " " + strings.Repeat("    ", side-2) + "  " + last + " |\n"
	}
	rooms := row("S", " ") + posts + row(" ", middle) + posts + strings.Repeat(row(" ", " ")+posts, side-3) + row(" ", "G")
	return puzzleOf(t, "rules: "+rule+"\n"+wall+rooms+wall)
}

const works = `rules: levers
+---+---+---+
| S   a A G |
+-a-+   +-B-+
|     b b   |
+---+---+---+
`

func TestEachLookIsPlainWithoutColour(t *testing.T) {
	corridor := func(rule, rooms string) string {
		return "rules: " + rule + "\n+---+---+---+---+\n" + rooms + "\n+---+---+---+---+\n"
	}
	for name, test := range map[string]struct {
		file           string
		route          []logic.Move
		unicode, ascii string
	}{
		"currents":        {corridor("currents", "| S   W   <   G |"), nil, "│ @  (W)  ←   G │", "| @  (W)  <   G |"},
		"turned currents": {corridor("currents", "| S   W   <   G |"), []logic.Move{logic.East}, "│     @W  →   G │", "|     @W  >   G |"},
		"facing east":     {corridor("no-left", "|     S       G |"), []logic.Move{logic.East}, "│         @►  G │", "|         @>  G |"},
		"facing west":     {corridor("no-left", "|     S       G |"), []logic.Move{logic.West}, "│◄@           G │", "|<@           G |"},
		"on a digit":      {corridor("jumps", "| S2  3   1   G |"), nil, "│ @2  3   1   G │", "| @2  3   1   G |"},
		"caught on the goal": {
			corridor("minotaur", "| S   G       M |"), []logic.Move{logic.East}, "│    GXM        │", "|    GXM        |",
		},
		"gates":       {works, nil, "│ @  (a)A G │\n│ a ·   └═B═┤", "| @  (a)A G |\n+ a .   +=B=+\n|    (b)b   |"},
		"swung gates": {works, []logic.Move{logic.East}, "│     @aa G │\n├═A═╴   ╶═B═┤", "|     @aa G |\n+=A=+   +=B=+"},
	} {
		b := after(puzzleOf(t, test.file), test.route...)
		for want, space := range map[string]Space{test.unicode: {}, test.ascii: {ASCII: true}} {
			if got := lines(Fit(b, space)); !strings.Contains(got, want) {
				t.Errorf("%s:\n%s\nlacks:\n%s", name, got, want)
			}
		}
	}
}

func TestASwitchHasTheColourOfItsGates(t *testing.T) {
	got := string(Fit(after(puzzleOf(t, works)), Space{Colour: true}).Canvas().AppendLines(nil, true))
	for _, want := range []string{"1;33m(a)", "30;43mA", "33ma", "1;36m(b)", "30;46m═B═", "36mb"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}

func TestSmallerSpaces(t *testing.T) {
	walled := puzzleOf(t, "rules: jumps\n+---+---+---+\n| S1  1 | 2 |\n+---+   +   +\n| 2   1   G |\n+---+---+---+\n")
	for name, test := range map[string]struct {
		puzzle     *logic.Puzzle
		space      Space
		want, note string
	}{
		"a line a row": {walled, Space{Height: 4}, "_____________\n|_@1_ 1 | 2 |\n|_2___1___G_|\n", ""},
		"narrow rooms": {walled, Space{Width: 12}, "+--+--+--+\n|@1 1 |2 |\n+--+  +  +\n|2  1  G |\n+--+--+--+\n", ""},
		"a gate needs its wall's line": {
			puzzleOf(t, works), Space{Height: 4}, "+---+---+---+\n| @  (a)A G |\n+ a     +=B=+\n", "This is part of 2 x 3 rooms.",
		},
		"a window": {
			field(t, "minotaur", 100, "M"), Space{Width: 9, Height: 3}, "_________\n| @ .\n|\n",
			"This is part of 100 x 100 rooms. The goal is 99 south, 99 east. The Minotaur is 1 south, 99 east.",
		},
	} {
		test.space.ASCII = true
		drawing := Fit(after(test.puzzle), test.space)
		if got := lines(drawing); got != test.want || drawing.OutOfSight() != test.note {
			t.Errorf("%s:\n%s%s\nwant:\n%s%s", name, got, drawing.OutOfSight(), test.want, test.note)
		}
	}
}

func TestAnySpaceHoldsItsDrawingAndThePlayer(t *testing.T) {
	for _, puzzle := range []*logic.Puzzle{field(t, "ice", 9, " "), field(t, "levers", 9, "a"), puzzleOf(t, works)} {
		b := after(puzzle, logic.South)
		for size := range 40 * 20 {
			space := Space{Width: 5 + size%40, Height: 3 + size/40, Colour: size%3 == 0}
			drawing := Fit(b, space)
			width, height := drawing.Size()
			fits := width <= space.Width && height <= space.Height
			showsGoal := strings.Contains(lines(drawing), "G") != strings.Contains(drawing.OutOfSight(), "goal")
			if !fits || !showsGoal || strings.Count(lines(drawing), "@") != 1 {
				t.Fatalf("in %+v:\n%s%s", space, lines(drawing), drawing.OutOfSight())
			}
		}
	}
}

func TestPublishedLevelsAreSeenWhole(t *testing.T) {
	names, _ := filepath.Glob(filepath.Join(os.Getenv("CLEW_TEST_DATA"), "puzzles", "theseus", "*.txt"))
	if len(names) == 0 {
		t.Skip("CLEW_TEST_DATA names no folder of puzzles")
	}
	for _, name := range names {
		file, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		// This is what the game leaves for a drawing at 80 x 24.
		if note := Fit(after(puzzleOf(t, string(file))), Space{Width: 79, Height: 19}).OutOfSight(); note != "" {
			t.Errorf("%s: %s", name, note)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, side := range []int{8, logic.MaxSide} {
		puzzle := field(b, "minotaur", side, "M")
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			for b.Loop() {
				Fit(after(puzzle), Space{Width: 79, Height: 19, Colour: true}).Canvas().AppendLines(nil, true)
			}
		})
	}
}
