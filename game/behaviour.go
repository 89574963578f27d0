package game

import (
	"slices"

	"clew/world"
	"clew/world/maze"
)

const (
	// dazedByWall is long enough to step up to a foe and strike twice, and dazedBySpear to strike once.
	dazedByWall  = 3
	dazedBySpear = 1
	longestRun   = 20
)

// pass gives the world its turn. It takes one only when the player does.
func (t *turn) pass() {
	defer func() { t.met = false }()
	free := t.freeTurns()
	if t.Haste = max(t.Haste-1, 0); free > 0 {
		if free == 1 {
			t.add(faintLine("The world speeds up again."))
		}
		t.notice()
		return
	}
	for home, state := range t.visit.Foes.All() {
		if t.act(foe{Foe: state, home: home, kind: t.dm.world.Monster(home.Name)}); t.died {
			return
		}
	}
	t.notice()
}

// freeTurns is one less than Haste. In that last turn the world moves, so that no run of drinks can stop it for good.
func (c *character) freeTurns() int { return max(c.Haste-1, 0) }

func (t *turn) act(f foe) {
	summoned := f.home.Name == t.here.Level.Guardian && t.here.IsGoal()
	switch {
	case f.Mood == world.Charging:
		t.charge(f)
	case f.Mood != world.Alert:
		t.recover(f)
	case f.Square == t.Square:
		if !t.met {
			t.strike(f)
		}
	case apart(f.Square, t.Square) > prowl && !summoned, t.seekBait(f):
	case f.kind.Charge > 0 && t.sees(&f):
		t.signal(f)
	case summoned:
		t.approach(f, maxSteps, is(t.Square))
	case f.kind.Behaviour == world.Stalk:
		t.stalk(f)
	case apart(f.home.Square, t.Square) > leash:
	case f.Health < f.kind.Health:
		t.approach(f, sight, is(t.Square))
	case f.kind.Behaviour == world.Hunt:
		t.approach(f, scent, is(t.Square))
	}
}

func (t *turn) recover(f foe) {
	if f.Turns--; f.Turns == 0 {
		if f.Mood = world.Alert; t.sees(&f) {
			t.say("The {} turns to face you.", danger(f.kind.Name))
		}
	}
	t.keep(f)
}

// approach takes one step on the shortest way to a wanted square, and reports whether one is in range.
func (t *turn) approach(f foe, rooms int, wanted func(maze.Square) bool) bool {
	for trail := range t.here.Level.Search(f.Square, t.unlocked) {
		if trail.Moves > rooms {
			break
		}
		if wanted(trail.Square) {
			if trail.Moves > 0 {
				t.advance(f, trail.Route()[0])
			}
			return true
		}
	}
	return false
}

func (t *turn) advance(f foe, d maze.Direction) {
	if f.Square = f.Square.Step(d); f.Square == t.Square {
		if f.Bars = 1 << d.Opposite(); !t.pursuedBy(f) {
			t.alarmed = true
			t.say("The {} comes at you from the {}.", danger(f.kind.Name), way(d.Opposite()))
		}
	}
	t.keep(f)
}

// pursuedBy reports whether the player has just walked away from a foe. That it follows is no news, and stops no walk.
func (t *turn) pursuedBy(f foe) bool {
	return slices.ContainsFunc(t.left, func(other foe) bool { return other.home == f.home })
}

// stalk is the rule that can be learnt: east or west towards the player, or else north or south, or else nothing.
func (t *turn) stalk(f foe) {
	northSouth, eastWest := towards(f.Square, t.Square)
	open := func(d maze.Direction) bool { return len(t.corridor(f.Square, d, 1)) > 0 }
	switch {
	case f.Square.Col != t.Square.Col && open(eastWest):
		t.advance(f, eastWest)
	case f.Square.Row != t.Square.Row && open(northSouth):
		t.advance(f, northSouth)
	}
}

// seekBait moves a foe towards crumbs that it can smell, and reports whether there are any.
func (t *turn) seekBait(f foe) bool {
	baited := func(s maze.Square) bool { return t.visit.Baits.Get(world.Slot{Square: s}) > 0 }
	if !t.approach(f, scent, baited) {
		return false
	}
	if f.Foe = t.visit.Foes.Get(f.home); baited(f.Square) {
		crumbs := world.Slot{Square: f.Square}
		f.Mood, f.Turns = world.Feeding, int(t.visit.Baits.Get(crumbs))
		t.visit.Baits.Set(crumbs, 0)
		t.keep(f)
		t.say("The {} has found your crumbs, and has eyes for nothing else.", danger(f.kind.Name))
	}
	return true
}

func (t *turn) signal(f foe) {
	f.Mood, f.Aim, t.alarmed = world.Charging, f.side.Opposite(), true
	t.keep(f)
	if f.kind.Signal != "" {
		t.say("{}", danger(f.kind.Signal))
	}
}

// charge runs a foe in a straight line, until it meets the player or a wall.
func (t *turn) charge(f foe) {
	name, line := danger(f.kind.Name), t.corridor(f.Square, f.Aim, longestRun)
	f.Mood, t.alarmed = world.Dazed, true
	if f.Square != t.Square && !slices.Contains(line, t.Square) {
		if len(line) > 0 {
			f.Square = line[len(line)-1]
		}
		f.Turns = dazedByWall
		t.say("The {} charges, misses, and hits the wall.", name)
		t.wound(f, (f.kind.Charge+3)/4)
		return
	}
	f.Square, f.Bars = t.Square, 1<<f.Aim.Opposite()
	if weapon := t.item(t.Weapon); weapon.Effect == world.Brace {
		f.Turns = dazedBySpear
		t.say("The {} charges onto your {}, and is stopped dead.", name, thing(weapon.Name))
		t.wound(f, 2*weapon.Power)
		return
	}
	f.Mood = world.Alert
	t.keep(f)
	t.hurt(f, "charges into", f.kind.Charge)
}
