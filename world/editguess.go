package world

import "slices"

// guessContents stands in for the record that a visit saved in format 1 lacks. It takes the level's
// present entries, less those that the player shows no sign of having met.
func (e edit) guessContents() contents {
	guess := e.level.contents()
	guess.entries = slices.DeleteFunc(guess.entries, e.seemsNew)
	return guess
}

func (e edit) seemsNew(now entry) bool {
	switch now.kind {
	case thingEntry, chestItemEntry:
		return e.visit.Piles.Get(now.Slot).unclaimed() == 0 && !e.seemsTaken(now)
	case placedFoeEntry:
		return e.visit.Foes.Get(now.Slot) == Foe{} && !e.seemsBeaten(now)
	}
	return false
}

func (e edit) seemsTaken(item entry) bool {
	if e.level.ID != townID && e.visit.Knows(item.Square) != Walked {
		return false
	}
	return item.Name == Coins || e.player.owns(item.Name) || bool(e.player.Sold.Get(Named(item.Name)))
}

// seemsBeaten is false where all of a monster's kind are alive, since it can then only have been moved.
func (e edit) seemsBeaten(foe entry) bool {
	missing := 0
	for _, listed := range e.level.stock.foeKinds() {
		if listed == foe.Name {
			missing++
		}
	}
	for home := range e.visit.Foes.All() {
		if home.Name == foe.Name {
			missing--
		}
	}
	sealedTheWay := e.visit.Finished && foe.Name == e.level.Guardian
	return missing > 0 && (sealedTheWay || e.visit.Knows(foe.Square) != Unknown)
}

// liftStrays lifts what the guess did not account for, which the edit must have moved or removed.
func (e edit) liftStrays() (strays []lifted) {
	for home := range e.visit.Foes.All() {
		strays = append(strays, e.liftFoe(entry{kind: placedFoeEntry, Slot: home}))
	}
	for slot, pile := range e.visit.Piles.All() {
		if slot.Name == Coins || e.world.isDroppedByAMonster(slot.Name) {
			continue
		}
		for range pile.unclaimed() {
			strays = append(strays, e.liftItem(entry{kind: thingEntry, Slot: slot, count: 1}))
		}
	}
	return strays
}

func (w *World) isDroppedByAMonster(item string) bool {
	for _, monster := range w.monsters {
		if slices.Contains(monster.Drops, item) {
			return true
		}
	}
	return false
}
