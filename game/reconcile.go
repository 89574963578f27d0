package game

import (
	"clew/game/view"
	"clew/world"
)

// reconcile fits a saved character to the world, which may have been edited since.
// It returns what the player should be told.
func (dm *DungeonMaster) reconcile(c *character) []view.Block {
	refitted := dm.world.Refit(c.Player, dm.level)
	notes := dm.rebuildNotes(refitted)
	c.Deepest = 0
	for _, visit := range c.Visits() {
		c.Deepest = max(c.Deepest, dm.level(visit.Level).Number)
	}
	for _, hand := range []*string{&c.Weapon, &c.Armour} {
		if c.handFor(dm.world.Item(*hand)) != hand {
			*hand = ""
		}
	}
	c.Health = min(c.Health, dm.maxHealth(c))
	c.visit = nil
	c.standAt(dm.level(c.Level).At(c.Square))
	if !c.inTown() {
		c.visit.Learn(c.Square, world.Walked)
	}
	if underfoot := c.visit.Piles.Get(world.Slot{Square: c.Square, Name: world.Coins}).Count; underfoot > 0 && refitted.Edited {
		// Coins are picked up only on arriving, and the edit has brought these and the player together.
		c.visit.Lay(c.Square, world.Coins, world.Pile{Count: -underfoot})
		c.Coins += underfoot
		notes = append(notes, view.Format("You pick up {}.", coins(underfoot)))
	}
	for _, key := range refitted.Issued {
		notes = append(notes, view.Format("You find {} in your pack.", thing(key.Phrase)))
	}
	return notes
}

func (dm *DungeonMaster) rebuildNotes(refitted world.Refitted) (notes []view.Block) {
	park := exit(dm.world.Park().Name())
	for _, level := range refitted.Rebuilt {
		if level == dm.world.Town {
			notes = append(notes, view.Format("{} has been rebuilt. Whatever you left there is in the {}.", title(level.Name), park))
		} else {
			notes = append(notes, view.Format("{} has been rebuilt. Whatever you left there is at its entrance.", title(level.Name)))
		}
	}
	if refitted.Gone {
		notes = append(notes, view.Format("A level that you had visited is gone. Whatever you left there is in the {}.", park))
	}
	return notes
}
