package game

import (
	"clew/parser"
	"clew/world"
	"clew/world/maze"
)

func (t *turn) use(c command) {
	named := c.Things[0]
	switch {
	case t.lockNamed(named) != nil:
		t.open(c)
		return
	case t.isWayThrough(named):
		t.enter(c)
		return
	case named.Scope == parser.Fixture:
		t.examine(c)
		return
	case t.held(c.Things) == nil:
		return
	}
	switch item := t.item(named.Name); {
	case item.Kind == world.Booster:
		t.boost(item)
	case item.Kind == world.Key:
		t.useKey(item, c.Second)
	case item.Kind == world.Weapon && c.Second != nil && c.Second.Scope == parser.Monster:
		t.attack(command{Things: []parser.Thing{*c.Second}, Second: &named})
	case t.handFor(item) != nil && c.Word == "use":
		t.equip(c)
	default:
		t.refuse("no-use", "You cannot {} the {}. `examine {}` says what it is good for.", plain(c.Word), thing(item.Name), plain(item.Name))
	}
}

func (t *turn) boost(item *world.Item) {
	switch item.Effect {
	case world.Haste:
		t.hasten(item)
	case world.Heal:
		t.heal(item)
	case world.Light:
		t.shine()
		t.say("The {} maps the rooms around you as long as you carry it.", thing(item.Name))
		t.showMap(command{})
	case world.Recall:
		t.recall(item)
	case world.Bait:
		t.scatter(item)
	}
}

func (t *turn) hasten(item *world.Item) {
	if t.Haste > 0 {
		t.refuse("too-soon", "Your heart is still racing. You can face more {} in {}.", thing(item.Name), counted(t.Haste, "turn"))
		return
	}
	t.Carry(item.Name, -1)
	t.Haste = item.Power + 1
	t.say("You gulp the {}. For your next {}, nothing else moves.", thing(item.Name), counted(t.freeTurns(), "turn"))
}

func (t *turn) heal(item *world.Item) {
	full := t.dm.maxHealth(t.character)
	if t.Health == full {
		t.refuse("unhurt", "You are not hurt, so you save the {} for later.", thing(item.Name))
		return
	}
	t.Carry(item.Name, -1)
	t.Health = min(t.Health+item.Power, full)
	t.say("The {} does you good. Health {}.", thing(item.Name), t.healthSpan())
	t.spend()
}

// shine maps the squares within reach of the brightest light carried.
func (t *turn) shine() {
	reach := 0
	for slot := range t.Pack.All() {
		if item := t.item(slot.Name); item.Effect == world.Light && !t.inTown() {
			reach = max(reach, item.Power)
		}
	}
	for row := t.Square.Row - reach; reach > 0 && row <= t.Square.Row+reach; row++ {
		for col := t.Square.Col - reach; col <= t.Square.Col+reach; col++ {
			if s := (maze.Square{Row: row, Col: col}); apart(s, t.Square) <= reach && t.here.Level.Maze.Floor(s) {
				t.visit.Learn(s, world.Mapped)
			}
		}
	}
}

func (t *turn) recall(item *world.Item) {
	if t.inTown() && t.ThreadLevel == "" {
		t.refuse("no-thread", "Use the {} in a maze to come home. Then use it here to go back.", thing(item.Name))
		return
	}
	t.walking(func(w *walk) {
		if !t.inTown() {
			t.ThreadLevel, t.ThreadSquare = t.Level, t.Square
			t.say("You tie off the {} and follow it home. Use it again to come back.", thing(item.Name))
			w.jump(t.dm.world.Park(), 0)
			return
		}
		t.say("You follow the {} back to where you tied it.", thing(item.Name))
		w.jump(t.dm.level(t.ThreadLevel).At(t.ThreadSquare), 0)
		t.ThreadLevel, t.ThreadSquare = "", maze.Square{}
		t.notice()
	})
}

func (t *turn) scatter(item *world.Item) {
	here := world.Slot{Square: t.Square}
	if t.visit.Baits.Get(here) > 0 {
		t.refuse("already-done", "You have marked this room already.")
		return
	}
	t.Carry(item.Name, -1)
	t.visit.Baits.Set(here, world.BaitTurns(item.Power))
	t.say("You scatter the {}. They show on your map, and a monster within {} will come to feed.", thing(item.Name), counted(scent, "room"))
	t.spend()
}
