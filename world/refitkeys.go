package world

import "slices"

// issueKeys gives a character any key that only newcomers get, since a door may now count on it.
func (w *World) issueKeys(p *Player) (issued []*Item) {
	for _, name := range w.Newcomer.Items {
		if w.isKey(name) && !p.owns(name) {
			p.Carry(name, 1)
			issued = append(issued, w.Item(name))
		}
	}
	return issued
}

// restoreKeys puts back each key of a level that counts as taken, though the player does not own it.
// That happens when a key is renamed, or when an item that they sold is made a key.
func (w *World) restoreKeys(p *Player, level *Level) {
	visit := p.Visit(level.ID)
	for _, slot := range level.obtainable(level.lockedBy()) {
		if !w.isKey(slot.Name) {
			continue
		}
		chest := level.At(slot.Square).Chest()
		inShutChest := chest != nil && visit.State(chest) != Open && slices.Contains(chest.Items, slot.Name)
		onFloor := visit.Piles.Get(slot).Count > 0
		if !inShutChest && !onFloor && !p.owns(slot.Name) {
			visit.Lay(slot.Square, slot.Name, Pile{Count: 1})
		}
	}
}

func (w *World) isKey(name string) bool {
	item := w.items[name]
	return item != nil && item.Kind == Key
}

// owns reports whether an item is carried, or has been dropped somewhere.
func (p *Player) owns(item string) bool {
	if p.Has(item) > 0 {
		return true
	}
	for _, visit := range p.Visits() {
		for slot, pile := range visit.Piles.All() {
			if slot.Name == item && pile.Dropped > 0 {
				return true
			}
		}
	}
	return false
}
