package rules

import (
	"slices"

	"clew/game/internal/event"
	"clew/world"
	"clew/world/maze"
	"clew/world/story"
)

const (
	// dazedByWall is long enough to step up to a foe and strike twice, and dazedBySpear to strike once.
	dazedByWall   = 3
	dazedBySpear  = 1
	longestCharge = 20
)

// spend ends an action that takes a turn, other than a step.
func (t *turn) spend() {
	t.leftBehind = nil
	t.moveFoes()
	if t.died {
		t.emit(event.Room)
		return
	}
	t.emit(event.Threats)
	t.finishLevel()
	t.fireCued()
}

// moveFoes gives the foes their turn. They take one only when the player does.
func (t *turn) moveFoes() {
	free := t.FreeTurns()
	t.Game.Exert(FoeEffort, 1)
	t.Haste = max(t.Haste-1, 0)
	if free == 1 {
		t.emit(event.HasteEnded{})
	}
	if free == 0 {
		for home, saved := range t.Visiting.Foes.All() {
			t.Game.Exert(FoeEffort, 1)
			t.act(t.foe(home, saved))
			if t.died {
				return
			}
		}
	}
	t.justMet = false
	t.fireForFoes()
	t.notice()
	t.turnCycle()
}

// act is one foe's turn.
func (t *turn) act(f Foe) {
	switch {
	case !f.IsHostile():
		t.tameTurn(f)
	case f.IsCharging():
		t.charge(f)
	case f.Mood != world.Alert:
		t.recover(f)
	case f.Distance > 0:
		t.roam(f)
	case !t.justMet:
		t.strike(f)
	}
}

// roam is the turn of an alert foe in another room.
func (t *turn) roam(f Foe) {
	// A guardian comes from anywhere for one who stands at the goal, so that it can always be found.
	summoned := f.Home.Name == t.Here.Level.Guardian && t.Here.IsGoal()
	if f.Distance > prowl && !summoned {
		return
	}
	if bait := t.trailFrom(f, scent, t.IsBaited); bait != nil {
		t.seekBait(f, bait)
		return
	}
	switch {
	case f.Monster.Charge > 0 && t.Sees(f):
		t.signal(f)
	case summoned:
		t.pursue(f, MaxSteps)
	case f.Monster.Behaviour == world.Stalk:
		t.stalk(f)
	default:
		t.hunt(f)
	}
}

// hunt brings a foe after a player who is near its home, if it is wounded or a hunter by nature.
func (t *turn) hunt(f Foe) {
	if Apart(f.Home.Square, t.Square) > leash {
		return
	}
	if f.Health < f.Monster.Health {
		t.pursue(f, Sight)
	} else if f.Monster.Behaviour == world.Hunt {
		t.pursue(f, scent)
	}
}

// recover counts down a foe's feeding, or its daze.
func (t *turn) recover(f Foe) {
	f.Turns--
	if f.Turns == 0 {
		f.Mood = world.Alert
	}
	t.save(f)
	if f.Mood == world.Alert && t.Sees(f) {
		t.emit(event.Recovered{Monster: f.Monster})
	}
}

// trailFrom finds a foe's shortest way to a wanted square. It is nil if there is none within so many rooms.
func (s *State) trailFrom(f Foe, rooms int, wanted func(maze.Square) bool) *world.Trail {
	for trail := range s.Here.Level.Search(f.Square, s.isClear) {
		s.Game.Exert(SquareEffort, 1)
		if trail.Moves > rooms {
			break
		}
		if wanted(trail.Square) {
			return trail
		}
	}
	return nil
}

// pursue takes one step on the shortest way to the player, if that is within so many rooms.
func (t *turn) pursue(f Foe, rooms int) {
	hasPlayer := func(square maze.Square) bool { return square == t.Square }
	if trail := t.trailFrom(f, rooms, hasPlayer); trail != nil {
		t.advance(&f, trail.Route()[0])
	}
}

func (t *turn) advance(f *Foe, d maze.Direction) {
	f.Square = f.Square.Step(d)
	arrived := f.Square == t.Square
	if arrived {
		f.Bars = 1 << d.Opposite()
	}
	t.save(*f)
	t.cueFoe(story.Reach, *f)
	if arrived {
		t.cueFoe(story.Meet, *f)
	}
	if arrived && f.IsHostile() && !t.JustLeft(*f) {
		t.alarmed = true
		t.emit(event.Approached{Monster: f.Monster, From: d.Opposite()})
	}
}

func (t *turn) stalk(f Foe) {
	if d, ok := t.StalkerStep(f.Square, t.Square); ok {
		t.advance(&f, d)
	}
}

// StalkerStep is the rule that can be learnt: east or west towards the player, or else north or south, or else nothing.
func (s *State) StalkerStep(stalker, player maze.Square) (maze.Direction, bool) {
	northSouth, eastWest := Towards(stalker, player)
	isOpen := func(d maze.Direction) bool { return s.Here.Level.Maze.Open(stalker, d) && s.isClear(stalker, d) }
	if stalker.Col != player.Col && isOpen(eastWest) {
		return eastWest, true
	}
	return northSouth, stalker.Row != player.Row && isOpen(northSouth)
}

// seekBait takes a foe one step along a trail to some bait, and has it feed on getting there.
func (t *turn) seekBait(f Foe, trail *world.Trail) {
	if trail.Moves > 0 {
		t.advance(&f, trail.Route()[0])
	}
	if !t.IsBaited(f.Square) {
		return
	}
	bait := world.Slot{Square: f.Square}
	f.Mood = world.Feeding
	f.Turns = int(t.Visiting.Baits.Get(bait))
	t.Visiting.Baits.Set(bait, 0)
	t.save(f)
	t.emit(event.Fed{Monster: f.Monster})
}

func (t *turn) signal(f Foe) {
	f.Mood = world.Charging
	f.Aim = f.Side.Opposite()
	t.save(f)
	t.alarmed = true
	t.emit(event.Signalled{Monster: f.Monster})
}

// charge runs a foe in a straight line, until it meets the player or a wall.
func (t *turn) charge(f Foe) {
	t.alarmed = true
	line := append([]maze.Square{f.Square}, t.Corridor(f.Square, f.Aim, longestCharge)...)
	if !slices.Contains(line, t.Square) {
		f.Square = line[len(line)-1]
		f.Mood = world.Dazed
		f.Turns = dazedByWall
		wound := f.wound((f.Monster.Charge + 3) / 4) // a quarter, rounded up
		t.emit(event.ChargeMissed{Wound: wound})
		t.cueFoe(story.Charge, f)
		t.inflict(f, wound)
		return
	}
	f.Square = t.Square
	f.Bars = 1 << f.Aim.Opposite()
	t.cueFoe(story.Meet, f)
	if weapon := t.Item(t.Weapon); weapon.Effect == world.Brace {
		f.Mood = world.Dazed
		f.Turns = dazedBySpear
		wound := f.wound(2 * weapon.Power)
		t.emit(event.ChargeStopped{Wound: wound, Weapon: weapon})
		t.inflict(f, wound)
		return
	}
	f.Mood = world.Alert
	t.save(f)
	t.hurt(event.Hurt{Monster: f.Monster, Charged: true}, f.Monster.Charge)
}
