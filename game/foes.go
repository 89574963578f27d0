package game

import (
	"slices"

	"clew/game/view"
	"clew/world"
	"clew/world/maze"
)

// These ranges are in rooms.
const (
	sight   = 4 // down a straight corridor: for seeing, charging and slinging
	earshot = 2 // through walls
	scent   = 3 // by the shortest way: for hunters, and for bait
	leash   = 4 // from a hunter's home
	prowl   = 6 // through walls: for a stalker
)

// foe is a living monster, with where it is from the player's point of view.
type foe struct {
	world.Foe
	home world.Slot
	kind *world.Monster
	// distance and side are set for one that is in sight.
	distance int
	side     maze.Direction
}

// foesWithin lists the foes that are near, as the crow flies.
func (t *turn) foesWithin(rooms int) (near []foe) {
	for home, state := range t.visit.Foes.All() {
		if apart(state.Square, t.Square) <= rooms {
			near = append(near, foe{Foe: state, home: home, kind: t.dm.world.Monster(home.Name)})
		}
	}
	return near
}

func (t *turn) foesHere() []foe { return t.foesWithin(0) }

// foesInSight lists the nearest first.
func (t *turn) foesInSight() (seen []foe) {
	for _, f := range t.foesWithin(sight) {
		if t.sees(&f) {
			seen = append(seen, f)
		}
	}
	slices.SortStableFunc(seen, func(a, b foe) int { return a.distance - b.distance })
	return seen
}

// sees reports whether a foe is here or down a straight corridor, and notes where.
func (t *turn) sees(f *foe) bool {
	northSouth, eastWest := towards(t.Square, f.Square)
	f.distance, f.side = apart(t.Square, f.Square), northSouth
	if f.Square.Row == t.Square.Row {
		f.side = eastWest
	}
	return f.distance == 0 || slices.Contains(t.corridor(t.Square, f.side, sight), f.Square)
}

func (t *turn) hears(f foe) bool { return f.kind.Sound != "" && apart(t.Square, f.Square) <= earshot }

func (t *turn) keep(f foe) { t.visit.Foes.Set(f.home, f.Foe) }

// guardian is the monster that seals the way down, or nil.
func (t *turn) guardian() *foe {
	for home, state := range t.visit.Foes.All() {
		if home.Name == t.here.Level.Guardian {
			return &foe{Foe: state, home: home, kind: t.dm.world.Monster(home.Name)}
		}
	}
	return nil
}

const allWays = 1<<maze.Up - 1

// meetFoes has the foes in a room that the player walked into bar every way but the way back.
// The meeting is their turn, so the player always acts first.
func (t *turn) meetFoes(walked maze.Direction) {
	for _, f := range t.foesHere() {
		if f.Bars = allWays &^ (1 << walked.Opposite()); f.Mood == world.Charging {
			f.Mood = world.Alert
		}
		t.keep(f)
		t.met, t.alarmed = true, true
	}
}

// barring lists the foes that get a free blow at a player who leaves in a direction.
func (t *turn) barring(d maze.Direction) []foe {
	return slices.DeleteFunc(t.foesHere(), func(f foe) bool {
		return f.Bars&(1<<d) == 0 || f.Mood != world.Alert || t.freeTurns() > 0
	})
}

// notice raises the alarm for a foe that is seen or heard for the first time in this stay.
func (t *turn) notice() {
	for _, f := range t.foesWithin(sight) {
		if !slices.Contains(t.noticed, f.home) && (t.sees(&f) || t.hears(f)) {
			t.noticed, t.alarmed = append(t.noticed, f.home), true
		}
	}
}

// threats tells of the foes that can be seen or heard. Those in the room are left out unless asked for.
func (t *turn) threats(here bool) (lines []view.Text) {
	for _, f := range t.foesWithin(sight) {
		switch seen := t.sees(&f); {
		case seen && (here || f.distance > 0):
			lines = append(lines, t.sighting(f))
		case !seen && t.hears(f):
			lines = append(lines, view.Format("{}, {} to the {}.", danger(f.kind.Sound), counted(f.distance, "room"), bearing(t.Square, f.Square)))
		}
	}
	if guardian := t.guardian(); here && guardian != nil && t.here.IsGoal() && t.foesInSight() == nil {
		lines = append(lines, view.Format("The way down is sealed while the {} lives. `wait`, and you will be found.", danger(guardian.kind.Name)))
	}
	return lines
}

func (t *turn) sighting(f foe) view.Text {
	text := view.Format("{} is here", capital(danger(f.kind.Phrase)))
	if f.distance > 0 {
		text = view.Format("{} is {} to the {}", capital(danger(f.kind.Phrase)), counted(f.distance, "room"), way(f.side))
	} else if t.pursuedBy(f) {
		text = append(text, plain(", at your heels"))
	}
	switch f.Mood {
	case world.Alert:
		return append(text, plain("."))
	case world.Charging:
		return append(text, plain(", "), danger("about to charge!"))
	}
	return append(text, plain(", "+string(f.Mood)+"."))
}
