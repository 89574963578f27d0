package game_test

import (
	"fmt"
	"testing"

	"clew/data"
	"clew/game"
	"clew/world"
	"clew/world/generate"
	"clew/world/mazefile"
)

// BenchmarkWorldSize shows that a noun costs no more in a world of many levels.
func BenchmarkWorldSize(b *testing.B) {
	cases := []struct{ name, line, wantError string }{
		{"in sight", "x stick", ""},
		{"level by number", "where is level 5", ""},
		{"level by name", "where is " + levelName(5), ""},
		{"level misspelt", "where is levl 5", ""},
		{"name misspelt", "where is " + levelName(5) + "e", ""},
		{"any level", "go to level", "ambiguous"},
	}
	for _, levels := range []int{8, 10_000} {
		dm := game.New(worldOfLevels(b, levels), nil)
		dm.Join(1, game.Arrival{Guest: game.Guest{ID: 1, Name: "ada"}})
		dm.Outcome()
		for _, c := range cases {
			b.Run(fmt.Sprintf("%s/%d", c.name, levels), func(b *testing.B) {
				for b.Loop() {
					dm.Line(1, c.line, "2026-01-01")
					if reply := dm.Outcome().Views[0].View; reply.Error != c.wantError {
						b.Fatalf("%q gave the error %q, want %q", c.line, reply.Error, c.wantError)
					}
				}
			})
		}
	}
}

// worldOfLevels is a bare world of one small maze under many names.
func worldOfLevels(b *testing.B, levels int) *world.World {
	b.Helper()
	shipped, err := world.Load(data.Files, "data")
	if err != nil {
		b.Fatal(err)
	}
	rooms, err := generate.Maze(generate.Options{Rows: 3, Cols: 3, Seed: 1})
	if err != nil {
		b.Fatal(err)
	}
	grid, err := rooms.Squares()
	if err != nil {
		b.Fatal(err)
	}
	var files []*mazefile.File
	for number := 1; number <= levels; number++ {
		files = append(files, &mazefile.File{Name: levelName(number) + ".txt", Maze: grid})
	}
	w, err := shipped.WithMazes(files)
	if err != nil {
		b.Fatal(err)
	}
	return w
}

// levelName makes a different word of each number, since the number of words is what a search for a misspelling pays for.
func levelName(number int) string {
	syllables := [10]string{"bar", "cho", "dun", "fel", "gri", "kam", "lop", "nix", "tus", "wey"}
	name := ""
	for _, digit := range fmt.Sprintf("%04d", number) {
		name += syllables[digit-'0']
	}
	return name
}
