package game

import (
	"clew/game/view"
	"clew/world"
)

// reconcile fits a saved character to the world, which may have been edited since. Nobody loses
// a possession or is left in a wall. It returns what the player should be told.
func (dm *DungeonMaster) reconcile(c *character) (notes []view.Block) {
	w := dm.world
	if c.Visit(w.Town.ID) == nil {
		w.Furnish(c.Player, w.Town)
	}
	// The town goes first, because things from vanished levels are brought to it.
	notes = dm.refit(c, c.Visit(w.Town.ID), notes)
	c.Deepest = 0
	for _, visit := range c.Visits() {
		notes = dm.refit(c, visit, notes)
	}
	for _, hand := range []*string{&c.Weapon, &c.Armour} {
		if c.handFor(w.Item(*hand)) != hand {
			*hand = ""
		}
	}
	c.Health, c.visit = min(c.Health, dm.maxHealth(c)), nil
	c.standAt(dm.level(c.Level).At(c.Square))
	if !c.inTown() {
		c.visit.Learn(c.Square, world.Walked)
	}
	return notes
}

func (dm *DungeonMaster) refit(c *character, visit *world.Visit, notes []view.Block) []view.Block {
	level := dm.level(visit.Level)
	if level == nil {
		c.Forget(visit.Level)
		salvage(c, visit, dm.world.Park())
		return append(notes, view.Format("A level that you had visited is gone. Whatever you left there is in the {}.", exit(dm.world.Park().Name())))
	}
	c.Deepest = max(c.Deepest, level.Number)
	if visit.Layout != level.Layout {
		dm.world.Furnish(c.Player, level)
		salvage(c, visit, level.Entrance())
		return append(notes, view.Format("{} has been rebuilt. Whatever you left there is where you come in.", title(level.Name)))
	}
	for home, foe := range visit.Foes.All() {
		if monster := dm.world.Monster(home.Name); monster != nil {
			foe.Health = min(foe.Health, monster.Health)
		} else {
			foe = world.Foe{}
		}
		visit.Foes.Set(home, foe)
	}
	return notes
}

// salvage moves what a player dropped in a visit that has been thrown away, and the player too if they were in it.
func salvage(c *character, old *world.Visit, to world.Location) {
	for slot, pile := range old.Piles.All() {
		c.Visit(to.Level.ID).Lay(to.Square, slot.Name, world.Pile{Count: pile.Dropped, Dropped: pile.Dropped})
	}
	if c.Level == old.Level {
		c.Level, c.Square, c.EnteredAt = to.Level.ID, to.Square, c.Moves
	}
	if c.ThreadLevel == old.Level {
		c.ThreadLevel = ""
	}
}
