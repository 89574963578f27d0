package text

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/game/view"
	"clew/world/generate"
	"clew/world/maze"
	"clew/world/testdata/suite"
)

// A span that ends at its first space gives plainWords nothing to take.
func TestProseWrapsAsItWouldAWordAtATime(t *testing.T) {
	words := rapid.SampledFrom([]string{"a", "maze", "of", "passages,", " ", " ", " ", "é", "迷", strings.Repeat("long", 9)})
	roles := rapid.SampledFrom([]view.Role{view.Plain, view.Exit, view.Faint})
	suite.Check(t, func(t *rapid.T) {
		var whole, pieces view.Text
		for range 20 {
			span := view.Span{Role: roles.Draw(t, "role"), Text: strings.Join(rapid.SliceOfN(words, 0, 40).Draw(t, "words"), "")}
			whole = append(whole, span)
			for word := range strings.SplitAfterSeq(span.Text, " ") {
				pieces = append(pieces, view.Span{Role: span.Role, Text: word})
			}
		}
		for width := range 60 {
			style := Style{Width: width, Colour: true}
			if got, want := string(style.appendText(nil, whole)), string(style.appendText(nil, pieces)); got != want {
				t.Fatalf("at width %d:\n%q\nwant:\n%q", width, got, want)
			}
		}
	})
}

func TestAKeptMapIsTheOneThatWouldBeDrawn(t *testing.T) {
	if fields := reflect.TypeFor[view.Map]().NumField(); fields != 8 {
		t.Errorf("a Map has %d fields: if a new one is drawn, it belongs in smallMapKey", fields)
	}
	var mazes []*maze.Maze
	for seed := range uint64(2) {
		m, err := generate.Maze(generate.Options{Rows: 3, Cols: 3, Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		mazes = append(mazes, m)
	}
	// Each bit chooses one thing, so every map is drawn after others that differ from it in that alone.
	for bits := range 1 << 9 {
		bit := func(i int) int { return bits >> i & 1 }
		m := &view.Map{
			Maze: mazes[bit(0)], Corner: maze.Square{Row: bit(1)}, Cols: 2 - bit(2),
			Marks: []view.Mark{view.You, view.Empty + view.Mark(bit(3))},
		}
		m.Doors = []view.Door{{Square: m.Corner, Side: maze.East + maze.Direction(bit(4)), Locked: bit(5) == 1}}
		if bit(6) == 1 {
			m.Fence = &view.Fence{Square: m.Corner, Side: maze.South}
		}
		style := Style{Colour: bit(7) == 1, ASCII: bit(8) == 1}
		for range 2 {
			if got, want := style.smallMap(m), style.drawSmallMap(m); !reflect.DeepEqual(got, want) {
				t.Fatalf("map %09b is %q, want %q", bits, got.padded, want.padded)
			}
		}
	}
}
