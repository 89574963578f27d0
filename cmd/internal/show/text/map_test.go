package text_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/maze"
	"clew/world/mazefile"
)

const (
	thinMaze = `+--+--+--+--+
|S          |
+  +--+  +  +
|  |     |  |
+--+--+--+  +
|G          |
+--+--+--+--+
`
	solidMaze = `#######
#S    #
# # # #
# #  G#
#######
`
)

// mapOf takes a row of letters for each row of squares.
func mapOf(t *testing.T, drawing string, rows ...string) *view.Map {
	file, err := mazefile.Read("m.txt", strings.NewReader(drawing), mazefile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	marks := map[rune]view.Mark{'.': view.Empty, '?': view.Unwalked, 'o': view.Landmark, '@': view.You, 'G': view.FarGoal, 'c': view.Chalk, 'g': view.Ghost}
	m := &view.Map{Maze: file.Maze, Cols: file.Maze.Cols()}
	for _, letter := range strings.Join(rows, "") {
		m.Marks = append(m.Marks, marks[letter])
	}
	m.Here = file.Maze.SquareAt(slices.Index(m.Marks, view.You))
	return m
}

// withTrail takes a letter of "nesw" for each step from the player's square.
func withTrail(m *view.Map, steps string) *view.Map {
	m.Trail = []maze.Square{m.Here}
	for _, letter := range steps {
		last := m.Trail[len(m.Trail)-1]
		m.Trail = append(m.Trail, last.Step(maze.Direction(strings.IndexRune("nesw", letter))))
	}
	return m
}

func withFence(m *view.Map, row, col int, side maze.Direction) *view.Map {
	m.Fence = &view.Fence{Square: maze.Square{Row: row, Col: col}, Side: side}
	return m
}

func TestMaps(t *testing.T) {
	narrow := text.Style{Width: 40, Height: 24}
	ascii := text.Style{Width: 40, Height: 24, ASCII: true}
	for name, test := range map[string]struct {
		style text.Style
		m     *view.Map
		want  string
	}{
		"walked, mapped and unknown, between thin walls": {narrow, mapOf(t, thinMaze, "..@?", "   ?", "    "), `
┌───────────────┐
│ ·   ·   @   ? │
╵   ╶───╴   ╷   │
            │ ? │
            ╵   ╵
@ you, ? not yet walked, · walked,
north is up.`},
		"walked, mapped and unknown, between solid walls": {ascii, mapOf(t, solidMaze, "       ", " ..@?? ", "       ", "       ", "       "), `
##############
##. . @ ? ? ##
##  ##  ##  ##
@ you, ? not yet walked, . walked,
north is up.`},
		"a far goal gives away no wall": {narrow, mapOf(t, thinMaze, ".@  ", "    ", "G   "), `
┌───────╴
│ ·   @
╵   ╶───╴


  >

@ you, > way on, · walked, north is up.`},
		"a trail that doubles back": {narrow, withTrail(mapOf(t, thinMaze, "@???", "???o", "    "), "sneeswenes"), `
┌───────────────┐
│ @ →   →   →   │
│ ↓ ┌───╴ ↓ ╷ ↓ │
│   │   ←   │o& │
└───┴───────┘   ╵
↑→↓← the way it ran,
& where it stopped, @ you, o landmark,
north is up.`},
		"a trail that comes home": {ascii, withTrail(mapOf(t, thinMaze, "@?  ", "?   ", "    "), "snew"), `
+---+---+
|@& >
+ v +---+
|   |
+---+
^>v< the way it ran,
& where it stopped, @ you, north is up.`},
		"a trail between solid walls": {ascii, withTrail(mapOf(t, solidMaze, "       ", " @??   ", " ? ?   ", " ? ??  ", "       "), "ssnneesse"), `
##########
##@ >>vv
##vv##vv##
##^^##>>&
############
^>v< the way it ran,
& where it stopped, @ you, north is up.`},
		"a cropped trail keeps its end": {text.Style{Width: 40, Height: 8}, withTrail(mapOf(t, thinMaze, "@???", "   ?", "  ??"), "eeessw"), `
        ╶───╴ ↓ ╷
          & ←   │
        ╶───────┘
↑→↓← the way it ran,
& where it stopped, @ you, north is up,
and there is more beyond the edges.`},
		"a fence to the south": {ascii, withFence(mapOf(t, thinMaze, "..@ ", "    ", "    "), 0, 2, maze.South), `
+---+---+---+
| .   .   @
+   +---+~~~
@ you, . walked, ~ fence, north is up.`},
		"a fence to the west": {narrow, withFence(mapOf(t, thinMaze, "..@ ", "    ", "    "), 0, 2, maze.West), `
┌───────────╴
│ ·   · ~ @
╵   ╶───╴
@ you, · walked, ~ fence, north is up.`},
		"a fence between solid walls": {ascii, withFence(mapOf(t, solidMaze, "       ", " ..@   ", "       ", "       ", "       "), 1, 2, maze.West), `
##########
##. ~ @
##  ##  ##
@ you, . walked, ~ fence, north is up.`},
	} {
		if got := "\n" + show(test.style, test.m); got != test.want+"\n" {
			t.Errorf("%s: got%swant%s", name, got, test.want)
		}
		coloured := test.style
		coloured.Colour = true
		if got := "\n" + ansi.Strip(show(coloured, test.m)); got != test.want+"\n" {
			t.Errorf("%s: in colour, got%s", name, got)
		}
	}
}

func TestChalkAndTheGhostAreDrawnAndExplained(t *testing.T) {
	m := mapOf(t, thinMaze, "@cg.", "    ", "    ")
	got := string(text.Style{ASCII: true}.AppendBlocks(nil, []view.Block{m}))
	for _, want := range []string{`| @   "   g   . |`, `@ you, g ghost, " chalk, . walked, north is up.`} {
		if !strings.Contains(got, want) {
			t.Errorf("%s\nlacks:\n%s", got, want)
		}
	}
}
