package rules

import (
	"testing"

	"clew/game/internal/event"
	"clew/world"
	"clew/world/maze"
)

// TestWhenAFoeStirs tries each range at its last room, and at the first beyond. All stand in one corridor.
func TestWhenAFoeStirs(t *testing.T) {
	cases := []struct {
		name, kind string
		wounded    bool
		// These are columns.
		home, foe, player int
		comes             bool
	}{
		{name: "a hunter within scent", kind: "bat", home: 8, foe: 8, player: 5, comes: true},
		{name: "a hunter beyond scent", kind: "bat", home: 8, foe: 8, player: 4},
		{name: "a hunter at the end of its leash", kind: "bat", home: 8, foe: 6, player: 4, comes: true},
		{name: "a hunter whose prey is past its leash", kind: "bat", home: 8, foe: 4, player: 3},
		{name: "a guard", kind: "rat", home: 8, foe: 8, player: 7},
		{name: "a wounded guard within sight", kind: "rat", wounded: true, home: 8, foe: 8, player: 4, comes: true},
		{name: "a wounded guard beyond sight", kind: "rat", wounded: true, home: 8, foe: 9, player: 4},
		{name: "a wounded guard whose foe is past its leash", kind: "rat", wounded: true, home: 8, foe: 4, player: 3},
		{name: "a stalker, which has no leash", kind: "prowler", home: 14, foe: 8, player: 2, comes: true},
		{name: "a stalker that is too far off", kind: "prowler", home: 14, foe: 8, player: 1},
	}
	for _, c := range cases {
		s := inCorridor(t, c.player)
		home := s.addFoe(c.kind, at(0, c.home))
		s.alterFoe(home, func(foe *world.Foe) {
			foe.Square = at(0, c.foe)
			if c.wounded {
				foe.Health--
			}
		})
		Do(s, Wait{})
		want := c.foe
		if c.comes {
			want--
		}
		if got := s.Visiting.Foes.Get(home).Square.Col; got != want {
			t.Errorf("%s is in room %d, and should be in %d", c.name, got, want)
		}
	}
}

func TestAStalkerTriesEastAndWestFirst(t *testing.T) {
	s := inMaze(t, `
+---+---+---+
| S         |
+   +   +   +
|           |
+   +   +   +
|         G |
+---+---+---+
`)
	home := s.addFoe("prowler", at(2, 2))
	Do(s, Wait{})
	if got := s.Visiting.Foes.Get(home).Square; got != at(2, 1) {
		t.Errorf("it went to %v", got)
	}
}

func TestALockedDoorStopsAHunterThoughThePlayerHasItsKey(t *testing.T) {
	s := inShipped(t, "drains", at(0, 2))
	door := s.Here.Level.Door(s.Square, maze.South)
	s.Carry(door.Key, 1)
	home := s.addFoe("bat", at(1, 2))
	Do(s, Wait{})
	if got := s.Visiting.Foes.Get(home).Square; got != home.Square {
		t.Errorf("it went to %v", got)
	}
}

func TestBaitIsEatenOnce(t *testing.T) {
	s := inCorridor(t, 4)
	s.Carry("breadcrumbs", 1)
	home := s.addFoe("sentry", at(0, 5))
	events := Do(s, Use{Item: "breadcrumbs"})
	if !happened[event.Fed](events) || s.IsBaited(s.Square) {
		t.Fatalf("baited is %v after %+v", s.IsBaited(s.Square), events)
	}

	// A blow ends the meal, but not in time for it to strike back.
	events = Do(s, Attack{Foe: home})
	if mood := s.Visiting.Foes.Get(home).Mood; mood != world.Alert || happened[event.Hurt](events) {
		t.Errorf("it is %q after %+v", mood, events)
	}
}
