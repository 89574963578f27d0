package rules

import (
	"slices"

	"clew/game/internal/event"
	"clew/world"
	"clew/world/maze"
	"clew/world/story"
)

// fire has a trigger's effects, in the order in which they read best.
func (t *turn) fire(trigger *story.Trigger) {
	if trigger.MovesPlayer() {
		t.dropPages()
	}
	if trigger.Text != "" {
		t.emit(event.Told{Text: trigger.Text})
	}
	t.payAndReceive(&trigger.Effects)
	for _, name := range trigger.Open {
		t.openWay(name)
	}
	t.banish(trigger.Banish...)
	if trigger.Summon != "" {
		t.summon(trigger.Summon, trigger.To)
	}
	t.keepFacts(trigger)
	if trigger.Run != nil {
		t.startRunner(trigger.Run)
	}
	if trigger.Go != nil {
		t.carryTo(*trigger.Go)
	}
	if trigger.End != nil {
		w := t.startWalk()
		w.end(trigger.End, &world.Target{Level: t.Game.World.Town.ID})
		w.finish()
		t.alarmed = true
	}
}

// dropPages takes back what would show the room so far, since a page shows where the player is when the action is over.
func (t *turn) dropPages() {
	t.events = slices.DeleteFunc(t.events, func(e event.Event) bool {
		_, isPage := e.(event.Page)
		return isPage
	})
}

func (t *turn) payAndReceive(e *story.Effects) {
	if e.Cost > 0 {
		t.Coins -= e.Cost
		t.emit(event.Paid{Amount: e.Cost, Total: t.Coins})
	}
	for _, name := range e.Take {
		t.Carry(name, -min(t.Has(name), 1))
	}
	t.receive(slices.DeleteFunc(slices.Clone(e.Give), t.Carries))
}

// receive overfills a full pack, since a riddle may depend on what it gives.
func (t *turn) receive(items []string) {
	if len(items) == 0 {
		return
	}
	for _, name := range items {
		t.Carry(name, 1)
	}
	t.emit(event.Received{Items: items, Upgrades: t.upgrades(items)})
}

func (t *turn) keepFacts(trigger *story.Trigger) {
	for _, fact := range trigger.Clear {
		t.SetFact(fact, false)
	}
	for i, fact := range trigger.Set {
		if t.Meets(story.Condition{Name: fact}) {
			continue
		}
		t.SetFact(fact, true)
		if i == 0 && trigger.Note != "" {
			t.emit(event.Noted{})
		}
		if i == 0 && trigger.Piece != "" {
			t.emit(event.PieceFound{Text: trigger.Piece})
		}
		if riddle := t.Game.World.Story.Riddle(fact); riddle != nil {
			t.reward(riddle)
		}
	}
}

func (t *turn) reward(riddle *story.Riddle) {
	if riddle.Piece != "" {
		t.emit(event.PieceFound{Text: riddle.Piece})
	}
	t.emit(event.RiddleSolved{Riddle: riddle})
	t.spill(t.Square, nil, riddle.Coins)
	t.receive(riddle.Items)
}

// openWay opens the doors of a name, or else widens the hole.
func (t *turn) openWay(name string) {
	level := t.Here.Level
	isDoor := false
	for _, door := range level.Doors {
		if door.Name == name {
			isDoor = true
			t.Visiting.Locks.Set(door.Slot, world.Open)
		}
	}
	if !isDoor {
		level.OpenGap(t.Player, name)
		t.standAt(t.Here)
	}
}

func (t *turn) banish(kinds ...string) {
	for home := range t.Visiting.Foes.All() {
		if slices.Contains(kinds, home.Name) {
			t.Visiting.Foes.Set(home, world.Foe{})
		}
	}
}

// summon moves a monster, or brings it back to life.
func (t *turn) summon(kind string, to maze.Square) {
	for home, foe := range t.Visiting.Foes.All() {
		if home.Name == kind {
			t.Visiting.Foes.Set(home, world.Foe{Square: to, Health: foe.Health})
			return
		}
	}
	home, found := t.Here.Level.HomeOf(kind)
	if !found {
		home = world.Slot{Square: to, Name: kind}
	}
	t.Facts.Set(t.revivedFact(kind), "yes")
	t.Visiting.Foes.Set(home, world.Foe{Square: to, Health: t.Game.World.Monster(kind).Health})
}

// revivedFact marks a kind of monster that leaves no spoils in this level, or it could be killed for them again and again.
func (c *Character) revivedFact(kind string) world.Slot {
	return world.Named("revived/" + c.Level + "/" + kind)
}

// carryTo maps a way to the square, so that the player can walk back.
func (t *turn) carryTo(square maze.Square) {
	for trail := range t.Here.Level.Search(t.Square, t.CanPass) {
		if trail.Square != square {
			continue
		}
		passed := t.Square
		for _, d := range trail.Route() {
			passed = passed.Step(d)
			t.mapSquare(passed)
		}
		break
	}
	w := t.startWalk()
	w.arrive(t.Here.Level.At(square))
	t.trail = nil
	w.finish()
	t.alarmed = true
}

func (c *Character) mapSquare(square maze.Square) {
	if !c.InTown() {
		c.Visiting.Learn(square, world.Mapped)
	}
}
