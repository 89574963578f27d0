package rules

import (
	"clew/game/internal/event"
	"clew/world"
)

// Admit makes a saved player a character, fitted to the world as it now is. The events say what that changed.
func (g *Game) Admit(saved *world.Player, name string) (*Character, []event.Event) {
	c := &Character{Player: saved, Name: name}
	return c, g.reconcile(c)
}

// Reload puts back a character's saved state.
func (g *Game) Reload(c *Character, saved *world.Player) {
	if c.OnCourse() {
		c = c.parked // the race goes on, since none of it is saved
	}
	c.Player = saved
	g.reconcile(c)
	g.Roster.relist(c)
}

// reconcile fits a saved character to the world, which may have been edited since.
func (g *Game) reconcile(c *Character) []event.Event {
	t := &turn{State: &State{Character: c, Game: g}}
	t.creditOldVisits()
	results := t.liftResults()
	refitted := g.World.Refit(c.Player, g.Level)
	t.restoreResults(results, refitted.Rebuilt)
	for _, level := range refitted.Rebuilt {
		t.emit(event.Rebuilt{Level: level})
	}
	if refitted.Gone {
		t.emit(event.LevelsGone{})
	}
	t.refitSheet()
	t.resume()
	t.resumeRun(refitted.Edited)
	// Coins are picked up only on arriving, and an edit may have brought some and the player together.
	if amount := t.lying(world.Coins); amount > 0 && refitted.Edited {
		t.pickUpCoins()
		t.emit(event.CoinsSalvaged{Amount: amount})
	}
	for _, key := range refitted.Issued {
		t.emit(event.KeyIssued{Key: key})
	}
	return t.events
}

// refitSheet follows edits to the order of the levels, to what is gear, and to full health.
func (t *turn) refitSheet() {
	t.Deepest = 0
	for _, visit := range t.Visits() {
		t.Deepest = max(t.Deepest, t.Game.Level(visit.Level).Number)
	}
	for _, hand := range []*string{&t.Weapon, &t.Armour} {
		if t.handFor(t.Item(*hand)) != hand {
			*hand = ""
		}
	}
	t.Health = min(t.Health, t.MaxHealth())
}

// resume stands the character where they were saved, as at the start of a stay.
func (t *turn) resume() {
	t.Visiting = nil
	t.standAt(t.Game.Level(t.Level).At(t.Square))
	if !t.InTown() {
		t.Visiting.Learn(t.Square, world.Walked)
	}
}
