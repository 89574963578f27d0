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

// BenchmarkMazeSize shows that only starting up costs more in a larger maze. Both fill the map's window.
func BenchmarkMazeSize(b *testing.B) {
	shipped, err := world.Load(data.Files, "data")
	if err != nil {
		b.Fatal(err)
	}
	for _, rooms := range []int{25, 1000} {
		grid, err := generate.Maze(generate.Options{Rows: rooms, Cols: rooms, Seed: 1})
		if err == nil {
			grid, err = grid.Squares()
		}
		if err != nil {
			b.Fatal(err)
		}
		open := func(b *testing.B) *game.DungeonMaster {
			w, err := shipped.WithMazes([]*mazefile.File{{Name: "maze", Maze: grid}})
			if err != nil {
				b.Fatal(err)
			}
			dm := game.New(w, nil)
			dm.Join(1, game.Arrival{Guest: game.Guest{ID: 1, Name: "ada"}})
			return dm
		}
		b.Run(fmt.Sprintf("start/%d", grid.Rows()), func(b *testing.B) {
			for b.Loop() {
				open(b)
			}
		})
		cases := []struct {
			name  string
			lines [2]string
		}{
			{"move", [2]string{"south", "north"}},
			{"map", [2]string{"map", "map"}},
		}
		for _, c := range cases {
			b.Run(fmt.Sprintf("%s/%d", c.name, grid.Rows()), func(b *testing.B) {
				dm := open(b)
				dm.Outcome()
				for i := 0; b.Loop(); i++ {
					dm.Line(1, c.lines[i%2], "2026-01-01")
					if reply := dm.Outcome().Views[0].View; reply.Error != "" {
						b.Fatal(reply.Error)
					}
				}
			})
		}
	}
}
