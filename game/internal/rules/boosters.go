package rules

import (
	"clew/game/internal/event"
	"clew/world"
	"clew/world/maze"
)

// Use uses a booster. Verb is the word that the player chose, for a refusal to name.
type Use struct{ Item, Verb string }

func (a Use) do(t *turn) *event.Refused {
	if refused := t.checkHeld(a.Item); refused != nil {
		return refused
	}
	item := t.Item(a.Item)
	switch item.Effect {
	case world.Haste:
		return t.hasten(item)
	case world.Heal:
		return t.heal(item)
	case world.Light:
		t.shine()
		t.emit(event.Shone{Item: item})
		t.emit(event.Map)
		return nil
	case world.Recall:
		return t.recall(item)
	case world.Bait:
		return t.scatter(item)
	}
	return &event.Refused{Reason: event.NoUse, Item: item, Text: a.Verb}
}

// FreeTurns is one less than Haste. In that last turn the foes move, so that no run of drinks can stop them for good.
func (c *Character) FreeTurns() int { return max(c.Haste-1, 0) }

func (t *turn) hasten(item *world.Item) *event.Refused {
	if t.Haste > 0 {
		return &event.Refused{Reason: event.StillHastened, Item: item, Count: t.Haste}
	}
	t.Carry(item.Name, -1)
	t.Haste = item.Power + 1
	t.emit(event.Hastened{Item: item, Turns: t.FreeTurns()})
	return nil
}

func (t *turn) heal(item *world.Item) *event.Refused {
	if t.Health == t.MaxHealth() {
		return &event.Refused{Reason: event.Unhurt, Item: item}
	}
	t.Carry(item.Name, -1)
	t.Health = min(t.Health+item.Power, t.MaxHealth())
	t.emit(event.Healed{Item: item, Health: t.Condition()})
	t.spend()
	return nil
}

// shine maps the squares within reach of the brightest light carried.
func (t *turn) shine() {
	reach := 0
	for slot := range t.Pack.All() {
		if item := t.Item(slot.Name); item.Effect == world.Light {
			reach = max(reach, item.Power)
		}
	}
	if reach == 0 || t.InTown() {
		return
	}
	for row := t.Square.Row - reach; row <= t.Square.Row+reach; row++ {
		for col := t.Square.Col - reach; col <= t.Square.Col+reach; col++ {
			square := maze.Square{Row: row, Col: col}
			if Apart(square, t.Square) <= reach && t.Here.Level.Maze.Floor(square) {
				t.Visiting.Learn(square, world.Mapped)
			}
		}
	}
}

// recall goes home from a maze, and from the town back to where it was last used.
func (t *turn) recall(item *world.Item) *event.Refused {
	if t.InTown() && t.ThreadLevel == "" {
		return &event.Refused{Reason: event.NoThread, Item: item}
	}
	w := t.startWalk()
	if t.InTown() {
		t.emit(event.ThreadFollowed{Item: item})
		w.jump(t.Game.Level(t.ThreadLevel).At(t.ThreadSquare), 0)
		t.ThreadLevel = ""
		t.ThreadSquare = maze.Square{}
		t.notice()
	} else {
		t.ThreadLevel = t.Level
		t.ThreadSquare = t.Square
		t.emit(event.ThreadTied{Item: item})
		w.jump(t.Game.World.Park(), 0)
	}
	w.finish()
	return nil
}

// IsBaited reports whether there is bait on a square.
func (c *Character) IsBaited(square maze.Square) bool {
	return c.Visiting.Baits.Get(world.Slot{Square: square}) > 0
}

func (t *turn) scatter(item *world.Item) *event.Refused {
	if t.IsBaited(t.Square) {
		return event.Refuse(event.AlreadyBaited)
	}
	t.Carry(item.Name, -1)
	t.Visiting.Baits.Set(world.Slot{Square: t.Square}, world.BaitTurns(item.Power))
	t.emit(event.BaitScattered{Item: item, Reach: scent})
	t.spend()
	return nil
}
