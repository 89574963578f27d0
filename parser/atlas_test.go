package parser_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"clew/game"
	"clew/parser"
)

// indexedScene leaves its far-off places to an atlas.
type indexedScene struct {
	listedScene
	atlas *parser.Atlas
	open  int
}

func (s indexedScene) Atlas() (*parser.Atlas, int) { return s.atlas, s.open }

func TestAtlasAnswersAsIfItsPlacesWereListed(t *testing.T) {
	before := []parser.Thing{
		{ID: 1, Name: "lever", Scope: parser.Fixture},
		{ID: 2, Name: "cave pearl", Scope: parser.Here},
		{ID: 3, Name: "Cave shop", Scope: parser.Place},
	}
	after := []parser.Thing{{ID: 1000, Name: "maze", Words: []string{"cave"}, Scope: parser.Place}}
	titles := []string{"Cellars", "Deep Caves", "Cave", "Hall of Knives", "The Old Sewers"}
	var levels []parser.Thing
	for i := range 40 {
		name := fmt.Sprint("level ", i+1)
		levels = append(levels, parser.Thing{ID: 100 + i, Name: name, Words: []string{titles[i%len(titles)]}, Scope: parser.Place})
	}
	lines := []string{
		"go to level 2", "go to level two", "go to level 31", "go to level 41", "go to level", "go to lev", "go to levl 3",
		"go to levels", "go to cave", "go to caves", "go to knife", "go to old sewres", "go to cellars 6", "go to 7",
		"go to the 25th level", "go to the 50th level", "go to 0.level", "go to 30 level", "go to all levels but level 1",
		"go to somewhere", "where is", "level 3", "take level 3", "take level", "x level 3", "x cave", "go to level 2 cheese",
	}
	p := parser.New(game.Grammar())
	atlas := parser.NewAtlas(levels)
	for _, open := range []int{0, 1, 3, 30, 40} {
		listed := listedScene(slices.Concat(before, levels[:open], after))
		indexed := indexedScene{slices.Concat(before, after), atlas, open}
		for _, line := range lines {
			want, wantFailure := firstCommand(p, listed, line)
			got, failure := firstCommand(p, indexed, line)
			if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(failure, wantFailure) {
				t.Errorf("%q with %d open:\n got %+v, %+v\nwant %+v, %+v", line, open, got, failure, want, wantFailure)
			}
		}
	}
}
