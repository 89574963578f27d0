package world_test

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"clew/world"
	"clew/world/generate"
	"clew/world/maze"
	"clew/world/testdata/suite"
)

func drawSlot(t *rapid.T) world.Slot {
	few := rapid.IntRange(0, 2)
	return world.Slot{Square: at(few.Draw(t, "row"), few.Draw(t, "col")), Name: rapid.SampledFrom([]string{"", "a", "b"}).Draw(t, "name")}
}

// A table must behave as a sorted map, and its changes must keep a copy of it up to date.
func TestTableAgainstAMap(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		var p world.Player
		model, saved := map[world.Slot]world.Count{}, map[world.Slot]world.Count{}
		put := func(rows map[world.Slot]world.Count, slot world.Slot, count world.Count) {
			rows[slot] = count
			if count == 0 {
				delete(rows, slot)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"set": func(t *rapid.T) {
				slot := drawSlot(t)
				count := world.Count(rapid.IntRange(0, 3).Draw(t, "count"))
				p.Pack.Set(slot, count)
				put(model, slot, count)
			},
			"alter while walking one square": func(t *rapid.T) {
				square := drawSlot(t).Square
				for slot, count := range p.Pack.At(square) {
					p.Pack.Set(slot, count-1)
				}
				for slot, count := range model {
					if slot.Square == square {
						put(model, slot, count-1)
					}
				}
			},
			"clear": func(*rapid.T) {
				p.Pack.Clear()
				clear(model)
			},
			"save": func(t *rapid.T) {
				for _, change := range p.Changes(nil) {
					row := change.(world.RowChanged[world.Count])
					put(saved, row.Slot, row.Value)
				}
				if again := p.Changes(nil); !maps.Equal(saved, model) || again != nil {
					t.Fatalf("saved %v and then %v, want %v", saved, again, model)
				}
			},
			"": func(t *rapid.T) {
				var slots []world.Slot
				for slot, count := range p.Pack.All() {
					slots = append(slots, slot)
					if model[slot] != count || p.Pack.Get(slot) != count {
						t.Fatalf("%v holds %d, want %d", slot, count, model[slot])
					}
				}
				want := slices.SortedFunc(maps.Keys(model), func(a, b world.Slot) int {
					return cmp.Or(a.Square.Row-b.Square.Row, a.Square.Col-b.Square.Col, cmp.Compare(a.Name, b.Name))
				})
				if !slices.Equal(slots, want) {
					t.Fatalf("got %v, want %v", slots, want)
				}
			},
		})
	})
}

func TestKnowledgeOnlyGrowsAndKeepsToItsSquare(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		var visit world.Visit
		model := map[maze.Square]world.Knowledge{}
		side := rapid.IntRange(13, 18)
		for range 30 {
			square := at(side.Draw(t, "row"), side.Draw(t, "col"))
			knowledge := world.Knowledge(rapid.IntRange(0, 2).Draw(t, "degree"))
			visit.Learn(square, knowledge)
			model[square] = max(model[square], knowledge)
		}
		for i := range 40 * 40 {
			if square := at(i/40, i%40); visit.Knows(square) != model[square] {
				t.Fatalf("%v is known as %d, want %d", square, visit.Knows(square), model[square])
			}
		}
	})
}

func TestChangesAreFewAndInOrder(t *testing.T) {
	p := &world.Player{ID: 7}
	expect := func(what string, want ...world.Change) {
		t.Helper()
		if got := p.Changes(nil); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", what, got, want)
		}
	}
	p.Level = "ditch"
	p.Weapon = "club"
	p.Carry("club", 1)
	visit := p.Begin("ditch")
	expect("a new character", world.SheetChanged{Player: 7, Sheet: p.Sheet},
		world.RowChanged[world.Count]{Player: 7, Slot: world.Named("club"), Value: 1}, world.VisitChanged{Player: 7, Level: "ditch"})
	expect("nothing")

	p.Square = at(17, 37)
	p.Facing = maze.East
	p.Moves = 1
	visit.Learn(p.Square, world.Walked)
	// Saves hold chunks byte for byte: square 1,5 of one is bits 2 and 3 of byte 5.
	seen := world.RowChanged[world.Chunk]{Player: 7, Level: "ditch", Slot: world.Slot{Square: at(16, 32)}, Value: world.Chunk{5: 0b1000}}
	expect("a step", world.Moved{Player: 7, Whereabouts: p.Whereabouts}, seen)

	p.Carry("club", -1)
	if p.Weapon != "" {
		t.Error("a weapon that is gone is still in use")
	}
	expect("losing a weapon", world.SheetChanged{Player: 7, Sheet: p.Sheet}, world.RowChanged[world.Count]{Player: 7, Slot: world.Named("club")})

	p.Forget("ditch")
	p.Adopt(visit, "moat")
	seen.Level = "moat"
	expect("a new ID", world.VisitForgotten{Player: 7, Level: "ditch"}, world.VisitChanged{Player: 7, Level: "moat"}, seen)

	p.Begin("moat")
	expect("a fresh visit", world.VisitForgotten{Player: 7, Level: "moat"}, world.VisitChanged{Player: 7, Level: "moat"})
}

func TestWhatWasDroppedIsTakenLast(t *testing.T) {
	var visit world.Visit
	slot := world.Slot{Square: at(1, 1), Name: "bead"}
	for _, step := range []struct{ laid, want world.Pile }{
		{world.Pile{Count: 1}, world.Pile{Count: 1}},
		{world.Pile{Count: 1, Dropped: 1}, world.Pile{Count: 2, Dropped: 1}},
		{world.Pile{Count: -1}, world.Pile{Count: 1, Dropped: 1}},
		{world.Pile{Count: -1}, world.Pile{}},
	} {
		visit.Lay(slot.Square, slot.Name, step.laid)
		if got := visit.Piles.Get(slot); got != step.want {
			t.Errorf("after %+v the pile is %+v, want %+v", step.laid, got, step.want)
		}
	}
}

func TestSearchFindsTheShortestRoutes(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(1, 8)
		grid, err := generate.Maze(generate.Options{
			Rows: side.Draw(t, "rows"), Cols: side.Draw(t, "cols"), Loops: rapid.IntRange(0, 100).Draw(t, "loops"), Seed: rapid.Uint64().Draw(t, "seed"),
		})
		if err != nil {
			t.Fatal(err)
		}
		level := &world.Level{Maze: grid}
		found := map[maze.Square]int{}
		for trail := range level.Search(grid.Start(), func(maze.Square, maze.Direction) bool { return true }) {
			square := grid.Start()
			for _, d := range trail.Route() {
				if !grid.Open(square, d) {
					t.Fatalf("the route to %v goes through a wall", trail.Square)
				}
				square = square.Step(d)
			}
			found[square] = trail.Moves
		}
		if want := maps.Collect(grid.Reach(grid.Start())); !maps.Equal(found, want) {
			t.Fatalf("got %v, want %v", found, want)
		}
		for trail := range level.Search(grid.Start(), func(_ maze.Square, d maze.Direction) bool { return d != maze.South }) {
			if slices.Contains(trail.Route(), maze.South) {
				t.Fatalf("the route to %v takes a step that is barred", trail.Square)
			}
		}
	})
}
