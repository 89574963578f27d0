package game

import (
	"slices"

	"clew/game/view"
	"clew/world"
)

// addState gives a reply the facts that programs read, and the words that Tab completes.
func (t *turn) addState() {
	state := &t.reply.State
	*state = view.State{
		Player: t.name, Location: t.here.ID(), Level: t.here.Level.Number, Square: t.Square,
		Coins: t.Coins, Health: t.Health, Moves: t.Moves, Won: t.Won,
	}
	exits := t.here.Exits()
	state.Exits = make([]string, len(exits))
	for i, e := range exits {
		state.Exits[i] = e.Direction.String()
	}
	state.Items, state.Inventory = t.onFloor(), t.inPack()
	for _, f := range t.foesHere() {
		state.Monsters = append(state.Monsters, f.kind.Name)
	}
	if shop := t.shop(); shop != nil {
		state.Wares = []view.Ware{}
		for _, name := range slices.Concat(shop.Staples, t.dm.shelves[shop.Name]) {
			state.Wares = append(state.Wares, view.Ware{Name: name, Price: t.item(name).Price})
		}
	}
	t.reply.Settings, t.reply.Words, t.reply.Places = t.settings(), t.completions(), t.placeNames()
}

func (t *turn) completions() []string {
	state := &t.reply.State
	words := append(make([]string, 0, len(state.Inventory)+4), state.Inventory...)
	words = append(append(words, state.Items...), state.Monsters...)
	for _, ware := range state.Wares {
		words = append(words, ware.Name)
	}
	for _, lock := range t.locksHere() {
		words = append(words, lock.Name)
	}
	if place := t.here.Place(); place != nil {
		for _, scenery := range place.Scenery {
			words = append(words, scenery.Name)
		}
	}
	others, _ := t.dm.others(t.character, crowd)
	for _, other := range others {
		words = append(words, other.name)
	}
	return words
}

// placeNames lists the town's places and the known ones of this level. Replies share the town's list.
func (t *turn) placeNames() []string {
	names := slices.Clip(t.dm.townPlaces)
	for _, place := range t.here.Level.Places {
		if !t.inTown() && t.knows(place.Square) != world.Unknown {
			names = append(names, place.Name)
		}
	}
	return names
}

// onFloor names each thing that lies here.
func (t *turn) onFloor() (names []string) {
	for slot, pile := range t.visit.Piles.At(t.Square) {
		if slot.Name != world.Coins {
			names = appendRepeated(names, slot.Name, pile.Count)
		}
	}
	return names
}

// inPack names each thing that is carried.
func (t *turn) inPack() (names []string) {
	for slot, count := range t.Pack.All() {
		names = appendRepeated(names, slot.Name, int(count))
	}
	return names
}

func appendRepeated(names []string, name string, count int) []string {
	for range count {
		names = append(names, name)
	}
	return names
}
