package world

import "clew/world/maze"

// likeness is one sign that an entry after an edit is the same thing as an entry before it.
type likeness struct {
	// compared keeps the parts of an entry that must be equal.
	compared func(entry) entry
	// needsFreeName keeps a thing that was swapped for another from passing as renamed.
	needsFreeName bool
}

// likenesses has the surest first.
var likenesses = []likeness{
	{compared: placeAndName},
	{compared: withoutPlace},                    // moved
	{compared: placeAlone, needsFreeName: true}, // renamed
}

func placeAlone(e entry) entry {
	// An author may describe a door from either of its sides.
	if e.kind == doorEntry && (e.side == maze.North || e.side == maze.West) {
		e.Square, e.side = e.Square.Step(e.side), e.side.Opposite()
	}
	return entry{kind: e.kind, Slot: Slot{Square: e.Square}, side: e.side}
}

func placeAndName(e entry) entry {
	kept := placeAlone(e)
	kept.Name = e.Name
	return kept
}

// withoutPlace also drops whether an item is in a chest, and whether it or a monster is scattered.
func withoutPlace(e entry) entry {
	switch e.kind {
	case chestItemEntry, lootEntry:
		e.kind = thingEntry
	case scatteredFoeEntry:
		e.kind = placedFoeEntry
	}
	return entry{kind: e.kind, Slot: Named(e.Name), key: e.key, count: e.count}
}

// pair gives each new entry the old one that it continues, or the zero value.
func (w *World) pair(old []lifted, entries []entry) []lifted {
	partners := make([]lifted, len(entries))
	used := make([]bool, len(old))
	for _, like := range likenesses {
		waiting := map[entry][]int{}
		for i, candidate := range old {
			if used[i] || like.needsFreeName && w.stillDefines(candidate.entry) {
				continue
			}
			key := like.compared(candidate.entry)
			waiting[key] = append(waiting[key], i)
		}
		for i, now := range entries {
			key := like.compared(now)
			if partners[i].kind != "" || len(waiting[key]) == 0 {
				continue
			}
			first := waiting[key][0]
			waiting[key] = waiting[key][1:]
			partners[i] = old[first]
			used[first] = true
		}
	}
	return partners
}

// stillDefines reports whether an entry's name means something in the world. A door's or chest's is only a label.
func (w *World) stillDefines(e entry) bool {
	switch {
	case e.isLock():
		return false
	case e.isFoe():
		return w.monsters[e.Name] != nil
	}
	return e.Name == Coins || w.items[e.Name] != nil
}
