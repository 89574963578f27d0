package world

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"clew/world/maze"
	"clew/world/testdata/suite"
)

func TestStowingLosesNothing(t *testing.T) {
	levels := rapid.SampledFrom([]string{"a", "b", "c"})
	names := rapid.SampledFrom([]string{Coins, "", "迷宮の鍵"})
	number := rapid.IntRange(0, 1<<40)
	suite.Check(t, func(t *rapid.T) {
		stowing, plain := &Player{}, &Player{}
		for _, level := range []string{"a", "b", "c"} {
			stowing.Begin(level)
			plain.Begin(level)
		}
		t.Repeat(map[string]func(*rapid.T){
			"lay": func(t *rapid.T) {
				level, name := levels.Draw(t, "level"), names.Draw(t, "name")
				square := maze.Square{Row: number.Draw(t, "row"), Col: number.Draw(t, "col")}
				pile := Pile{Count: number.Draw(t, "count"), Dropped: number.Draw(t, "dropped")}
				stowing.Visit(level).Lay(square, name, pile)
				plain.Visit(level).Lay(square, name, pile)
			},
			"stow":  func(t *rapid.T) { stowing.Stow(levels.Draw(t, "kept")) },
			"clone": func(*rapid.T) { stowing = stowing.Clone() },
			"save": func(t *rapid.T) {
				if got, want := stowing.Changes(nil), plain.Changes(nil); !slices.Equal(got, want) {
					t.Fatalf("saved %v, want %v", got, want)
				}
			},
			"": func(t *rapid.T) {
				for _, visit := range stowing.Clone().Visits() {
					got, want := maps.Collect(visit.Piles.All()), maps.Collect(plain.Visit(visit.Level).Piles.All())
					if !maps.Equal(got, want) {
						t.Fatalf("%s holds %v, want %v", visit.Level, got, want)
					}
				}
			},
		})
	})
}
