package game

import (
	"slices"

	"clew/game/view"
	"clew/world"
)

// reconcile fits a saved character to the world, which may have been edited since. Nobody loses
// a possession or is left in a wall. It returns what the player should be told.
func (dm *DungeonMaster) reconcile(c *character) []view.Block {
	notes := dm.rebuild(c, dm.followRenamed(c, dm.dropStale(c)))
	c.Deepest = 0
	for _, visit := range c.Visits() {
		c.Deepest = max(c.Deepest, dm.level(visit.Level).Number)
		dm.refitFoes(visit)
	}
	for _, hand := range []*string{&c.Weapon, &c.Armour} {
		if c.handFor(dm.world.Item(*hand)) != hand {
			*hand = ""
		}
	}
	c.Health, c.visit = min(c.Health, dm.maxHealth(c)), nil
	c.standAt(dm.level(c.Level).At(c.Square))
	if !c.inTown() {
		c.visit.Learn(c.Square, world.Walked)
	}
	if underfoot := c.visit.Piles.Get(world.Slot{Square: c.Square, Name: world.Coins}).Count; underfoot > 0 && notes != nil {
		// Coins are picked up only on arriving, and the player has been put down on these.
		c.visit.Lay(c.Square, world.Coins, world.Pile{Count: -underfoot})
		c.Coins += underfoot
		notes = append(notes, view.Format("You pick up {}.", coins(underfoot)))
	}
	return append(notes, dm.issueKeys(c)...)
}

// staleVisit is a visit to a level that has changed or gone.
type staleVisit struct {
	*world.Visit
	// occupied and threaded say whether the player, and their thread, were in it.
	occupied, threaded bool
}

func (dm *DungeonMaster) dropStale(c *character) (stale []staleVisit) {
	for _, visit := range c.Visits() {
		if level := dm.level(visit.Level); level == nil || level.Layout != visit.Layout {
			c.Forget(visit.Level)
			stale = append(stale, staleVisit{visit, c.Level == visit.Level, c.ThreadLevel == visit.Level})
		}
	}
	return stale
}

// followRenamed keeps each visit whose level is still there under another ID, and returns the rest.
func (dm *DungeonMaster) followRenamed(c *character, stale []staleVisit) []staleVisit {
	return slices.DeleteFunc(stale, func(old staleVisit) bool {
		i := slices.IndexFunc(dm.world.Levels, func(l *world.Level) bool { return l.Layout == old.Layout && c.Visit(l.ID) == nil })
		if i < 0 || old.Level == dm.world.Town.ID {
			return false
		}
		id := dm.world.Levels[i].ID
		if c.Adopt(old.Visit, id); old.occupied {
			c.Level = id
		}
		if old.threaded {
			c.ThreadLevel = id
		}
		return true
	})
}

// rebuild furnishes the changed levels afresh. What the player left in one goes to its
// entrance, and to the Park if the level is gone.
func (dm *DungeonMaster) rebuild(c *character, stale []staleVisit) (notes []view.Block) {
	w := dm.world
	if c.Visit(w.Town.ID) == nil {
		w.Furnish(c.Player, w.Town)
	}
	gone := false
	for _, old := range stale {
		to := w.Park()
		switch level := dm.level(old.Level); {
		case level == w.Town:
			notes = append(notes, view.Format("{} has been rebuilt. Whatever you left there is in the {}.", title(level.Name), exit(to.Name())))
		case level == nil || c.Visit(level.ID) != nil:
			gone = true
		default:
			w.Furnish(c.Player, level)
			to = level.Entrance()
			notes = append(notes, view.Format("{} has been rebuilt. Whatever you left there is at its entrance.", title(level.Name)))
		}
		old.moveTo(c, to)
	}
	if gone {
		notes = append(notes, view.Format("A level that you had visited is gone. Whatever you left there is in the {}.", exit(w.Park().Name())))
	}
	return notes
}

// moveTo saves what the player dropped, and the player too if they were in the level.
func (old staleVisit) moveTo(c *character, to world.Location) {
	for slot, pile := range old.Piles.All() {
		c.Visit(to.Level.ID).Lay(to.Square, slot.Name, world.Pile{Count: pile.Dropped, Dropped: pile.Dropped})
	}
	if old.occupied {
		c.Level, c.Square, c.EnteredAt = to.Level.ID, to.Square, c.Moves
	}
	if old.threaded {
		c.ThreadLevel = ""
	}
}

// salvage is moveTo for a visit that has just been forgotten.
func salvage(c *character, old *world.Visit, to world.Location) {
	staleVisit{old, c.Level == old.Level, c.ThreadLevel == old.Level}.moveTo(c, to)
}

func (dm *DungeonMaster) refitFoes(visit *world.Visit) {
	for home, foe := range visit.Foes.All() {
		if monster := dm.world.Monster(home.Name); monster != nil {
			foe.Health = min(foe.Health, monster.Health)
		} else {
			foe = world.Foe{}
		}
		visit.Foes.Set(home, foe)
	}
}

// issueKeys gives a character any key that only newcomers get, since a door may now count on it.
func (dm *DungeonMaster) issueKeys(c *character) (notes []view.Block) {
	for _, name := range dm.world.Newcomer.Items {
		if item := dm.world.Item(name); item.Kind == world.Key && c.Has(name) == 0 && !c.hasDropped(name) {
			c.Carry(name, 1)
			notes = append(notes, view.Format("You find {} in your pack.", thing(item.Phrase)))
		}
	}
	return notes
}

func (c *character) hasDropped(item string) bool {
	for _, visit := range c.Visits() {
		for slot, pile := range visit.Piles.All() {
			if slot.Name == item && pile.Dropped > 0 {
				return true
			}
		}
	}
	return false
}
