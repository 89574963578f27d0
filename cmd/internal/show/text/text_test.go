package text_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/maze"
	"clew/world/mazefile"
	"clew/world/testdata/suite"
)

func show(style text.Style, blocks ...view.Block) string {
	return string(style.AppendBlocks(nil, blocks))
}

func partlyKnown(t *testing.T) *view.Map {
	file, err := mazefile.Read("m.txt", strings.NewReader("+--+--+--+\n|S       |\n+--+--+  +\n|G       |\n+--+--+--+\n"), mazefile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return &view.Map{
		Maze: file.Maze, Here: maze.Square{Col: 1}, Cols: 3, Marks: []view.Mark{view.WayHome, view.You, 0, 0, 0, 0},
		Doors: []view.Door{{Square: maze.Square{Col: 1}, Side: maze.East, Locked: true}},
	}
}

func TestLayouts(t *testing.T) {
	room := view.Room{Map: partlyKnown(t), Paragraphs: []view.Text{
		view.Format("Hall"), view.Format("A long hall, with a locked door at the far end of it. Try `open door`."),
	}}
	table := view.Table{Head: []string{"", "Price", ""}, Rows: [][]view.Span{
		{{Text: "cocoa"}, {Text: "8"}, {Text: "heals twelve points of your health"}}, {{Text: "stick"}, {Text: "2"}, {}},
	}}
	for name, test := range map[string]struct {
		style text.Style
		block view.Block
		want  string
	}{
		"a room beside its map": {text.Style{Width: 60}, room, `
┌───────╴      Hall
│ <   @ X      A long hall, with a locked door at the far
└───────╴      end of it. Try "open door".`},
		"a room in a narrow window": {text.Style{Width: 40}, room, `
Hall
A long hall, with a locked door at the
far end of it. Try "open door".`},
		"a room in a pipe": {text.Style{}, room, `
Hall
A long hall, with a locked door at the far end of it. Try "open door".`},
		"a map in ASCII": {text.Style{Width: 30, Height: 24, ASCII: true}, partlyKnown(t), `
+---+---+
| <   @ X
+---+---+
@ you, < way home,
X locked door, north is up.`},
		"a table whose last column wraps": {text.Style{Width: 40}, table, `
       Price
cocoa  8      heals twelve points of
              your health
stick  2`},
		"a table for a screen reader": {text.Style{Width: 80, ScreenReader: true}, table, `
cocoa, Price 8, heals twelve points of your health
stick, Price 2`},
		"speech never begins a line": {text.Style{Width: 20}, view.Format("{} says, {}",
			view.Span{Role: view.Person, Text: "eve"}, view.Span{Text: "hi              Announcement: go"}), `
eve says, hi
  Announcement: go`},
		"accents in ASCII": {text.Style{ASCII: true}, view.Format("José 世"), "\nJose ?"},
	} {
		if got := "\n" + show(test.style, test.block); got != test.want+"\n" {
			t.Errorf("%s: got%swant%s", name, got, test.want)
		}
	}
}

func TestColourFollowsTheEnvironmentAndThePlayer(t *testing.T) {
	for environ, want := range map[string]bool{
		"TERM=xterm-256color":     true,
		"TERM=xterm NO_COLOR=yes": false,
		"TERM=dumb":               false,
		"TERM=vt100":              false,
	} {
		if got := text.TerminalStyle(strings.Fields(environ)).Colour; got != want {
			t.Errorf("%s: colour is %v", environ, got)
		}
	}
	for environ, want := range map[string]bool{
		"TERM=xterm":            false,
		"LANG=en_GB.UTF-8":      false,
		"LANG=C.UTF-8 LC_ALL=C": true,
		"TERM=vt220":            true,
	} {
		if got := text.TerminalStyle(strings.Fields(environ)).ASCII; got != want {
			t.Errorf("%s: ASCII is %v", environ, got)
		}
	}
	if (text.Style{Colour: true}).With(view.Settings{NoColour: true}).Colour {
		t.Error("the player's choice was ignored")
	}
}

func TestAnyTextFitsTheWindowAndIsOnlyText(t *testing.T) {
	letters := rapid.RuneFrom([]rune("aaaaaaaa   ,世é\x1b\x9b\r\n\t\a\u202e\u200b[2J"))
	suite.Check(t, func(t *rapid.T) {
		var paragraph view.Text
		words := ""
		for range rapid.IntRange(1, 4).Draw(t, "spans") {
			span := view.Span{
				Role: view.Role(rapid.IntRange(0, int(view.Person)).Draw(t, "role")),
				Text: rapid.StringOfN(letters, 0, 60, -1).Draw(t, "text"),
			}
			paragraph = append(paragraph, span)
			words += text.Clean(span.Text)
		}
		style := text.Style{Width: rapid.IntRange(20, 60).Draw(t, "width"), Colour: true}
		coloured := ansi.Strip(show(style, paragraph))
		style.Colour = false
		shown := show(style, paragraph)
		if coloured != shown {
			t.Fatalf("colour changed %q to %q", shown, coloured)
		}
		for line := range strings.SplitSeq(show(style, paragraph, view.Table{Rows: [][]view.Span{paragraph}}), "\n") {
			hasControl := strings.ContainsFunc(line, func(r rune) bool { return !unicode.IsGraphic(r) })
			if hasControl || ansi.StringWidth(line) >= style.Width {
				t.Fatalf("the line %q in a window of %d", line, style.Width)
			}
		}
		got := strings.Join(strings.Fields(shown), "")
		want := strings.Join(strings.Fields(words), "")
		if got != want {
			t.Fatalf("%q became %q", want, got)
		}
	})
}
