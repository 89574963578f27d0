package game

import (
	"fmt"
	"strings"
	"testing"

	"clew/world"
)

func cachesOf(level *world.Level) (all []world.Location) {
	for square := range level.Maze.Reach(level.Maze.Start()) {
		if _, isHere := level.At(square).Cache(); isHere {
			all = append(all, level.At(square))
		}
	}
	return all
}

// gainFrom gives the coins that ada gains by a line typed somewhere.
func (g *savedGame) gainFrom(line string, where world.Location) int {
	g.place("ada", where)
	before := g.state("ada").Coins
	g.line("ada", line)
	return g.state("ada").Coins - before
}

func TestEveryWayToLiftAFlagstone(t *testing.T) {
	t.Parallel()
	s := newScript(t)
	s.setUp("new ada")
	where := cachesOf(s.world.Levels[0])[0]
	lifts := list(`search, search room, search the floor, search around, look for secrets, search for coins, search flagstone,
		lift flagstone, lift up the stone, lift the slab up, pry flagstone, pry up flagstone, prise flagstone up, move flagstone,
		push flagstone, pull the flagstone, rock flagstone, take flagstone, pick up the rocking flagstone, open flagstone,
		use flagstone, use stick on flagstone, look under flagstone, look beneath the flagstone, check under flagstone,
		turn flagstone over, turn over flagstone, flip flagstone, tip up flagstone, dig under flagstone, hit flagstone`)
	for _, line := range lifts {
		s.state("ada").Facts.Clear()
		if first, second := s.gainFrom(line, where), s.gainFrom(line, where); first != 5 || second != 0 {
			t.Errorf("%q gave %d coins, and then %d", line, first, second)
		}
	}
	s.state("ada").Facts.Clear()
	for _, line := range list("x flagstone, flagstone, look at the stone, say flagstone, listen to flagstone, lift soot, look") {
		if gain := s.gainFrom(line, where); gain != 0 {
			t.Errorf("%q gave %d coins", line, gain)
		}
	}
}

func TestEachDayHasFlagstonesAndNoRowOfItsOwn(t *testing.T) {
	t.Parallel()
	s := newScript(t)
	s.setUp("new ada")
	for day := 1; day <= 9; day++ {
		s.day = fmt.Sprintf("2030-01-%02d", day)
		for _, where := range cachesOf(s.dm.game.Level(world.DailyID(s.day))) {
			if first, second := s.gainFrom("search", where), s.gainFrom("search", where); first != 5 || second != 0 {
				t.Errorf("%s gave %d coins, and then %d", where.ID(), first, second)
			}
		}
		if facts := dumpTable(&s.state("ada").Facts); strings.Count(facts, "caches/") != 1 || len(facts) > 100 {
			t.Errorf("on %s the facts are %s", s.day, facts)
		}
	}
}

func TestAnEditDoesNotRefillAFlagstone(t *testing.T) {
	t.Parallel()
	s := newScript(t)
	s.setUp("new ada")
	for _, where := range cachesOf(s.world.Levels[0]) {
		s.gainFrom("search", where)
	}
	cellar := s.files["levels/1-cellar.toml"]
	cellar.Data = fmt.Appendf(nil, "id = 'basement'\nstart = '3,2'\n%s\n[[thing]]\nat = '0,1'\ncoins = 9\n", cellar.Data)
	edited, err := world.Load(s.files, "data")
	s.check(err)
	s.world, s.dm = edited, New(edited, nil)
	s.join(Guest{Name: "ada"})
	caches := cachesOf(edited.Levels[0])
	if len(caches) == 0 {
		t.Fatal("the edit took the flagstones away")
	}
	for _, where := range caches {
		if gain := s.gainFrom("search", where); gain != 0 {
			t.Errorf("%s gave %d coins again", where.ID(), gain)
		}
	}
}
