package rules

import (
	"testing"

	"clew/game/internal/event"
	"clew/world"
	"clew/world/maze"
)

func TestAFoeBeatenFromAfarLeavesItsCoinsWhereItFell(t *testing.T) {
	s := inCorridor(t, 4)
	s.Carry("sling", 1)
	home := s.addFoe("rat", at(0, 6))
	s.alterFoe(home, func(foe *world.Foe) { foe.Health = 1 })
	before := s.Coins
	Do(s, Attack{Foe: home})
	if s.Coins != before {
		t.Fatalf("%d coins came down the corridor", s.Coins-before)
	}
	Do(s, Go{Direction: maze.East, Steps: 2})
	if got, want := s.Coins-before, s.Game.World.Monster("rat").Coins; got != want {
		t.Errorf("found %d coins, want %d", got, want)
	}
}

func TestNoFoeBarsAHastenedPlayer(t *testing.T) {
	s := inCorridor(t, 4)
	s.Carry("espresso", 1)
	s.addFoe("rat", at(0, 5))
	Do(s, Step{Direction: maze.East})
	if _, events := Preview(s, Step{Direction: maze.East}); !happened[event.PushedPast](events) {
		t.Fatalf("the rat bars nobody: %+v", events)
	}
	Do(s, Use{Item: "espresso"})
	if _, events := Preview(s, Step{Direction: maze.East}); happened[event.PushedPast](events) {
		t.Errorf("the rat still bars the way: %+v", events)
	}
}

func TestAFallEndsHaste(t *testing.T) {
	s := inCorridor(t, 4)
	s.addFoe("rat", at(0, 5))
	Do(s, Step{Direction: maze.East})
	s.Health = 1
	s.Haste = 1 // the turn in which the foes move again
	events := Do(s, Step{Direction: maze.East})
	if !happened[event.Died](events) || s.Haste != 0 {
		t.Errorf("haste is %d after %+v", s.Haste, events)
	}
}
