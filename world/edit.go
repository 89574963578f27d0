package world

import (
	"math/rand/v2"
	"slices"

	"clew/world/maze"
)

// edit brings one visit up to date with what is now in its level, whose walls are as they were.
//
// It lifts every old entry out of the visit, noting what the player made of it, pairs the old entries with
// the new, and lays the new ones down, each as its partner stood. So what has no partner appears or goes.
// What the player dropped, and what monsters left, is no entry and is not touched.
type edit struct {
	world  *World
	player *Player
	level  *Level
	visit  *Visit
	dice   *rand.Rand
}

// lifted is an entry, and how it stood in a visit.
type lifted struct {
	entry
	// gone marks an item that was taken, or a monster that was beaten.
	gone bool
	// foundAt is where scattered loot lay, or a monster had its home.
	foundAt maze.Square
	foe     Foe
	// lock is empty for a door or chest that the player had not touched.
	lock LockState
}

func (w *World) applyEdit(p *Player, level *Level) {
	e := edit{world: w, player: p, level: level, visit: p.Visit(level.ID), dice: level.dice(p)}
	after := level.contents()
	before, recorded := parseContents(e.visit.Contents)
	if !recorded {
		before = e.guessContents()
	}

	old := e.liftAll(before.entries)
	if !recorded {
		old = append(old, e.liftStrays()...)
	}
	e.resizeCoins(before.coins, after.coins)
	for i, partner := range w.pair(old, after.entries) {
		e.lay(after.entries[i], partner)
	}
	e.openWaysOut(before.entries)
	e.visit.Layout, e.visit.Contents = level.Layout, level.contentsText
}

func (e edit) liftAll(entries []entry) []lifted {
	opened := map[maze.Square]bool{}
	all := make([]lifted, len(entries))
	for i, old := range entries {
		all[i].entry = old
		switch {
		case old.isLock():
			all[i].lock = e.visit.Locks.Get(old.Slot)
			if old.kind == chestEntry {
				opened[old.Square] = all[i].lock == Open
			}
		case old.isFoe():
			all[i] = e.liftFoe(old)
		case old.kind != chestItemEntry || opened[old.Square]:
			all[i] = e.liftItem(old)
		}
	}
	e.visit.Locks.Clear()
	return all
}

func (e edit) liftItem(old entry) lifted {
	piles := e.visit.Piles.At(old.Square)
	if old.kind == lootEntry {
		piles = e.visit.Piles.All()
	}
	for slot, pile := range piles {
		if slot.Name == old.Name && pile.unclaimed() > 0 {
			e.visit.Lay(slot.Square, slot.Name, Pile{Count: -min(old.count, pile.unclaimed())})
			return lifted{entry: old, foundAt: slot.Square}
		}
	}
	return lifted{entry: old, gone: true}
}

// unclaimed counts those of a pile that the player has never held.
func (p Pile) unclaimed() int { return p.Count - p.Dropped }

func (e edit) liftFoe(old entry) lifted {
	foes := e.visit.Foes.At(old.Square)
	if old.kind == scatteredFoeEntry {
		foes = e.visit.Foes.All()
	}
	for home, foe := range foes {
		if home.Name == old.Name {
			e.visit.Foes.Set(home, Foe{})
			return lifted{entry: old, foundAt: home.Square, foe: foe}
		}
	}
	return lifted{entry: old, gone: true}
}

// resizeCoins makes the scattered piles follow a change in their typical size. The placed ones have been lifted.
func (e edit) resizeCoins(before, after int) {
	if before == after {
		return
	}
	if before == 0 {
		e.scatterCoins()
		return
	}
	for slot, pile := range e.visit.Piles.All() {
		if slot.Name == Coins {
			roundedUp := (int64(pile.unclaimed())*int64(after) + int64(before) - 1) / int64(before)
			e.visit.Piles.Set(slot, Pile{Count: pile.Dropped + int(roundedUp), Dropped: pile.Dropped})
		}
	}
}

func (e edit) scatterCoins() {
	var fresh Visit
	e.level.scatterRewards(&fresh, e.dice)
	for slot, pile := range fresh.Piles.All() {
		if slot.Name == Coins {
			e.visit.Lay(slot.Square, Coins, pile)
		}
	}
}

// lay puts a new entry into the visit as its partner stood. One with no partner is as a newcomer finds it.
func (e edit) lay(now entry, partner lifted) {
	if partner.gone {
		return
	}
	switch now.kind {
	case doorEntry, chestEntry:
		e.visit.Locks.Set(now.Slot, partner.lock)
	case thingEntry:
		e.visit.Lay(now.Square, now.Name, Pile{Count: now.count})
	case chestItemEntry:
		// A shut chest gives what the level says that it holds, and needs no rows.
		if e.visit.State(e.level.At(now.Square).Chest()) == Open {
			e.visit.Lay(now.Square, now.Name, Pile{Count: now.count})
		}
	case lootEntry:
		e.layLoot(now.Name, partner)
	case placedFoeEntry:
		e.layFoe(now.Slot, partner)
	case scatteredFoeEntry:
		e.layScatteredFoe(now.Name, partner)
	}
}

func (e edit) layLoot(item string, partner lifted) {
	if partner.kind == lootEntry {
		e.visit.Lay(partner.foundAt, item, Pile{Count: 1})
		return
	}
	spots := e.level.rewardSpots(e.dice)
	if len(spots) > 0 {
		e.visit.Lay(e.preferUnwalked(spots), item, Pile{Count: 1})
	}
}

func (e edit) layScatteredFoe(kind string, partner lifted) {
	// Two of a kind with one home would be saved as one.
	isTaken := func(home maze.Square) bool { return e.visit.Foes.Get(Slot{home, kind}) != Foe{} }
	if partner.kind == scatteredFoeEntry && !isTaken(partner.foundAt) {
		e.layFoe(Slot{partner.foundAt, kind}, partner)
		return
	}
	homes := slices.DeleteFunc(shuffled(e.level.stock.floors, e.dice), isTaken)
	if len(homes) > 0 {
		e.layFoe(Slot{e.preferUnwalked(homes), kind}, partner)
	}
}

// preferUnwalked picks the first of some squares that the player has yet to come upon, or else the first.
func (e edit) preferUnwalked(squares []maze.Square) maze.Square {
	for _, square := range squares {
		if e.visit.Knows(square) != Walked {
			return square
		}
	}
	return squares[0]
}

func (e edit) layFoe(home Slot, partner lifted) {
	switch {
	case !partner.isFoe():
		e.visit.Foes.Set(home, Foe{Square: home.Square, Health: e.world.Monster(home.Name).Health})
	case partner.foundAt != home.Square:
		e.visit.Foes.Set(home, Foe{Square: home.Square, Health: partner.foe.Health})
	default:
		e.visit.Foes.Set(home, partner.foe)
	}
}
