package game

import (
	"math"
	"slices"

	"clew/game/view"
	"clew/world"
)

// A tip is given once, at the first moment when it is useful. Its name is saved.
type tip struct {
	name, text string
	due        func(*turn) bool
}

// The most pressing come first.
var tips = []tip{
	{"charge", dodgeAdvice, func(t *turn) bool {
		return t.alarmed && slices.ContainsFunc(t.foesInSight(), func(f foe) bool { return f.Mood == world.Charging })
	}},
	{"fight", "`attack` to fight, or `flee`. Monsters move only when you do.", func(t *turn) bool { return t.alarmed && t.foesHere() != nil }},
	{"death", "Monsters heal while you are away. Better gear helps, and coins in the bank are safe.", func(t *turn) bool { return t.died }},
	{"hurt", "`go home` walks back to town, where you heal.", func(t *turn) bool { return t.badlyHurt() }},
	{"chest", "Type `open` to see what is inside.", func(t *turn) bool { return t.here.Chest() != nil && t.visit.State(t.here.Chest()) == world.Shut }},
	{"take", "`take all` picks things up, and `i` lists what you carry.", func(t *turn) bool { return t.reply.Verb != "drop" && t.onFloor() != nil }},
	{"door", "With its key in hand, just walk through a locked door. `hint` points to the key.", func(t *turn) bool {
		return slices.ContainsFunc(t.here.Level.Doors, func(door *world.Lock) bool {
			_, here := t.sideOf(door)
			return here && t.visit.State(door) == world.Locked
		})
	}},
	{"down", "Go `down` when you are ready. `go home` walks to the shops from anywhere.",
		func(t *turn) bool { return t.here.IsGoal() && t.guardian() == nil }},
	{"shop", "`list` shows what things do. Then `buy`, `sell` or `value` them by name.", func(t *turn) bool { return t.shop() != nil }},
	{"step", "`n`, `e`, `s` and `w` are enough to move.", func(t *turn) bool { return t.here.IsEntrance() }},
	{"explore", "`explore` walks to somewhere new, and `map` shows where you have been.", func(t *turn) bool { return !t.inTown() && t.Moves >= 3 }},
	{"gear", "It gets dangerous from here. `go home` to sell what you have found, and buy a better weapon. The gate brings you back.",
		func(t *turn) bool { return t.here.IsEntrance() && t.foesWithin(math.MaxInt) != nil }},
}

func (t *turn) offerTip() {
	for _, tip := range tips {
		if name := world.Named(tip.name); !bool(t.Tips.Get(name)) && tip.due(t) {
			t.Tips.Set(name, true)
			t.add(append(view.Text{faint("Tip: ")}, view.Format(tip.text)...))
			return
		}
	}
}
