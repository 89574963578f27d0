package rules

import (
	"cmp"
	"slices"

	"clew/game/internal/event"
	"clew/world"
	"clew/world/maze"
	"clew/world/story"
)

// Sight is how many rooms of a straight corridor can be seen, charged and slung down.
const Sight = 4

// These ranges are in rooms too.
const (
	earshot = 2 // through walls
	scent   = 3 // by the shortest way: for hunters, and for bait
	leash   = 4 // through walls, from a foe's home: it pursues nobody beyond
	prowl   = 6 // through walls: a foe any farther off does not stir
)

// Foe is a living monster, with where it is from the player.
type Foe struct {
	world.Foe
	event.Sighting
	// Home tells it from the level's other foes.
	Home world.Slot
	// Tame is nil unless the story has made it harmless.
	Tame *story.Tame
}

func (s *State) foe(home world.Slot, saved world.Foe) Foe {
	side, eastWest := Towards(s.Square, saved.Square)
	if saved.Square.Row == s.Square.Row {
		side = eastWest
	}
	sighting := event.Sighting{Monster: s.Game.World.Monster(home.Name), Distance: Apart(s.Square, saved.Square), Side: side}
	return Foe{Foe: saved, Sighting: sighting, Home: home, Tame: s.tameOf(home.Name)}
}

func (t *turn) save(f Foe) { t.Visiting.Foes.Set(f.Home, f.Foe) }

// foesWithin lists the foes that are near, as the crow flies.
func (s *State) foesWithin(rooms int) (near []Foe) {
	for home, saved := range s.Visiting.Foes.All() {
		if Apart(saved.Square, s.Square) <= rooms {
			near = append(near, s.foe(home, saved))
		}
	}
	return near
}

// FoesHere lists the foes in the player's room.
func (s *State) FoesHere() []Foe { return s.foesWithin(0) }

// FoesNear lists the foes that may be seen or heard.
func (s *State) FoesNear() []Foe { return s.foesWithin(max(Sight, earshot)) }

// FoesInSight lists the nearest first, and then the worst hurt, since a blow goes to the first.
func (s *State) FoesInSight() (seen []Foe) {
	for _, f := range s.FoesNear() {
		if s.Sees(f) {
			seen = append(seen, f)
		}
	}
	slices.SortStableFunc(seen, func(a, b Foe) int {
		return cmp.Or(a.Distance-b.Distance, b.wounds()-a.wounds())
	})
	return seen
}

func (f Foe) wounds() int { return f.Monster.Health - f.Health }

// Sees reports whether a foe is here or down a straight corridor.
func (s *State) Sees(f Foe) bool {
	return f.Distance == 0 || slices.Contains(s.Corridor(s.Square, f.Side, Sight), f.Square)
}

// IsHeard reports whether the foe makes a sound, and is near enough.
func (f Foe) IsHeard() bool { return f.Monster.Sound != "" && f.Distance <= earshot }

// IsToward reports whether the foe is in another room, in a direction.
func (f Foe) IsToward(d maze.Direction) bool { return f.Distance > 0 && f.Side == d }

// IsCharging reports whether the foe will charge in its next turn.
func (f Foe) IsCharging() bool { return f.Mood == world.Charging && f.IsHostile() }

// HasNoticed reports whether the foe with a home is tame, or has been seen or heard in this stay.
func (s *State) HasNoticed(home world.Slot) bool {
	return slices.Contains(s.noticed, home) || s.tameOf(home.Name) != nil
}

// notice raises the alarm for a foe that is seen or heard for the first time in this stay.
func (t *turn) notice() {
	for _, f := range t.FoesNear() {
		if t.HasNoticed(f.Home) {
			continue
		}
		if t.Sees(f) || f.IsHeard() {
			t.noticed = append(t.noticed, f.Home)
			t.alarmed = true
		}
	}
}

// JustLeft reports whether the player has just walked away from a foe. That it follows is no news, and stops no walk.
func (s *State) JustLeft(f Foe) bool {
	return slices.ContainsFunc(s.leftBehind, func(left Foe) bool { return left.Home == f.Home })
}

// Guardian is the monster that seals the way down, or nil if there is none alive.
func (s *State) Guardian() *world.Monster {
	for home := range s.Visiting.Foes.All() {
		if home.Name == s.Here.Level.Guardian {
			return s.Game.World.Monster(home.Name)
		}
	}
	return nil
}

// EverySide has a bit for each point of the compass, as in a foe's Bars.
const EverySide = 1<<maze.Up - 1

// meetFoes has the foes in a room that the player walked into bar every way but the way back.
// The meeting is their turn, so the player always acts first.
func (t *turn) meetFoes(walked maze.Direction) {
	for _, f := range t.FoesHere() {
		t.cueFoe(story.Meet, f)
		if !f.IsHostile() {
			continue
		}
		f.Bars = EverySide &^ (1 << walked.Opposite())
		if f.IsCharging() {
			f.Mood = world.Alert
		}
		t.save(f)
		t.justMet = true
		t.alarmed = true
	}
}

// Barring lists the foes that get a free blow at a player who leaves in a direction.
func (s *State) Barring(d maze.Direction) (barring []Foe) {
	if s.FreeTurns() > 0 {
		return nil
	}
	for _, f := range s.FoesHere() {
		if f.Bars&(1<<d) != 0 && f.Mood == world.Alert && f.IsHostile() {
			barring = append(barring, f)
		}
	}
	return barring
}

// Towards gives the direction on each axis. It means nothing on an axis where the squares are level.
func Towards(from, to maze.Square) (northSouth, eastWest maze.Direction) {
	northSouth, eastWest = maze.North, maze.West
	if to.Row > from.Row {
		northSouth = maze.South
	}
	if to.Col > from.Col {
		eastWest = maze.East
	}
	return northSouth, eastWest
}

// Apart counts the rooms between two squares, as if there were no walls.
func Apart(a, b maze.Square) int {
	return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col)
}
