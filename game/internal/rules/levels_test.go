package rules

import (
	"testing"

	"clew/game/internal/event"
	"clew/world"
	"clew/world/maze"
)

func TestLeavingALevelSettlesIt(t *testing.T) {
	s := inShipped(t, "drains", at(0, 2))
	visit := s.Visiting
	door := s.Here.Level.Door(s.Square, maze.South)
	s.Carry(door.Key, 1)
	Do(s, Unlock{Keyhole{Lock: door}})
	Do(s, Lock{Keyhole{Lock: door}})
	home := s.addFoe("rat", at(4, 4))
	whole := visit.Foes.Get(home)
	s.alterFoe(home, func(foe *world.Foe) { *foe = world.Foe{Square: at(4, 3), Health: 1} })

	Do(s, Place{At: s.Game.World.Park()})
	if state := visit.State(door); state != world.Open {
		t.Errorf("the door is %s", state)
	}
	if got := visit.Foes.Get(home); got != whole {
		t.Errorf("the rat is %+v, want %+v", got, whole)
	}
}

func TestOnlyTheFirstEndingWins(t *testing.T) {
	s := inCorridor(t, 15)
	goal := s.Here
	if events := Do(s, Step{Direction: maze.Down}); !happened[event.Won](events) {
		t.Fatalf("no win in %+v", events)
	}
	wonIn := s.WonIn
	Do(s, Place{At: goal})
	events := Do(s, Step{Direction: maze.Down})
	if !happened[event.Ended](events) || happened[event.Won](events) || s.WonIn != wonIn {
		t.Errorf("won in %d and then %d, by %+v", wonIn, s.WonIn, events)
	}
}

func TestHelpDoesNotMarkAFinishedDailyRun(t *testing.T) {
	s := inShipped(t, world.DailyID(testDay), at(0, 0))
	s.Visiting.Finished = true
	Do(s, Assist{Help: event.Map})
	if s.Visiting.Assisted {
		t.Error("the run is marked")
	}
}

func TestAThreadLeadsBackOnce(t *testing.T) {
	s := inCorridor(t, 4)
	s.Carry("thread", 1)
	tied := s.Here
	Do(s, Use{Item: "thread"})
	Do(s, Use{Item: "thread"})
	if s.Here != tied {
		t.Fatalf("it led to %s", s.Here.ID())
	}
	Do(s, Place{At: s.Game.World.Park()})
	if got := refusal(Do(s, Use{Item: "thread"})); got != event.NoThread {
		t.Errorf("a second try gives %q", got)
	}
}

func TestRestartKeepsOnlyTheDailyTry(t *testing.T) {
	today := world.DailyID(testDay)
	s := inShipped(t, today, at(0, 0))
	s.Visiting.Assisted = true
	s.Facts.Set(world.Named("boat"), "mended")
	s.Sold.Set(world.Named("garnet"), true)
	Do(s, Restart{})
	if visit := s.Visit(today); visit == nil || !visit.Assisted {
		t.Errorf("the try at the daily maze is %+v", visit)
	}
	if s.Facts.Get(world.Named("boat")) != "" || s.Sold.Get(world.Named("garnet")) {
		t.Error("a fact or a sale is remembered")
	}
}
