package rules

import (
	"slices"

	"clew/game/internal/event"
	"clew/world"
	"clew/world/maze"
)

// The most things that can be carried, and that can be left in one room.
const (
	maxLoad    = 100
	maxOnFloor = 2 * maxLoad
)

// Lot is a number of one item.
type Lot struct {
	Name  string
	Count int
}

// Lots groups a list that has a name for each thing, in order of first mention.
func Lots(names []string) (lots []Lot) {
	for _, name := range names {
		i := slices.IndexFunc(lots, func(lot Lot) bool { return lot.Name == name })
		if i < 0 {
			lots = append(lots, Lot{name, 1})
		} else {
			lots[i].Count++
		}
	}
	return lots
}

func appendRepeated(names []string, name string, count int) []string {
	for range count {
		names = append(names, name)
	}
	return names
}

// OnFloor names each thing that lies here.
func (c *Character) OnFloor() (names []string) {
	for slot, pile := range c.Visiting.Piles.At(c.Square) {
		if slot.Name != world.Coins {
			names = appendRepeated(names, slot.Name, pile.Count)
		}
	}
	return names
}

// InPack names each thing that is carried.
func (c *Character) InPack() (names []string) {
	for slot, count := range c.Pack.All() {
		names = appendRepeated(names, slot.Name, int(count))
	}
	return names
}

// Carries reports whether the character has any of an item.
func (c *Character) Carries(name string) bool { return c.Has(name) > 0 }

// lying counts how many of an item lie here.
func (c *Character) lying(name string) int {
	return c.Visiting.Piles.Get(world.Slot{Square: c.Square, Name: name}).Count
}

// HasRoomFor reports whether so many more things can be carried.
func (c *Character) HasRoomFor(count int) bool {
	for _, carried := range c.Pack.All() {
		count += int(carried)
	}
	return count <= maxLoad
}

// Focus says what is most striking here.
func (s *State) Focus() event.Focus {
	if foes := s.FoesInSight(); len(foes) > 0 {
		return event.Focus{Foe: &foes[0].Sighting}
	}
	return event.Focus{Items: s.OnFloor()}
}

// checkEnough refuses a list that has more of some item than there is.
func (s *State) checkEnough(items []string, stock func(item string) int) *event.Refused {
	for _, lot := range Lots(items) {
		if have := stock(lot.Name); have < lot.Count {
			return &event.Refused{Reason: event.TooFew, Item: s.Item(lot.Name), Count: have}
		}
	}
	return nil
}

func (s *State) checkHeld(items ...string) *event.Refused { return s.checkEnough(items, s.Has) }

// checkSpare refuses to part with what is not carried, or what a riddle may count on.
func (s *State) checkSpare(items []string) *event.Refused {
	for _, name := range items {
		if item := s.Item(name); item.Kept {
			return &event.Refused{Reason: event.ItemKept, Item: item}
		}
	}
	return s.checkHeld(items...)
}

// checkGain refuses to take or buy what is not there, or cannot be carried.
func (s *State) checkGain(items []string, stock func(item string) int) *event.Refused {
	if refused := s.checkEnough(items, stock); refused != nil {
		return refused
	}
	if !s.HasRoomFor(len(items)) {
		return &event.Refused{Reason: event.PackFull, Count: maxLoad}
	}
	return nil
}

// Take picks things up. Like every list of items, it has a name for each one.
type Take struct{ Items []string }

func (a Take) do(t *turn) *event.Refused {
	if refused := t.checkGain(a.Items, t.lying); refused != nil {
		return refused
	}
	for _, name := range a.Items {
		t.Visiting.Lay(t.Square, name, world.Pile{Count: -1})
		t.Carry(name, 1)
	}
	t.emit(event.Taken{Items: a.Items, Upgrades: t.upgrades(a.Items)})
	t.spend()
	return nil
}

// withoutKept leaves the kept items out of a list, unless that would leave nothing.
func (s *State) withoutKept(items []string) []string {
	spare := slices.DeleteFunc(slices.Clone(items), func(name string) bool { return s.Item(name).Kept })
	if len(spare) == 0 {
		return items
	}
	return spare
}

// Drop puts things down.
type Drop struct{ Items []string }

func (a Drop) do(t *turn) *event.Refused {
	a.Items = t.withoutKept(a.Items)
	if refused := t.checkSpare(a.Items); refused != nil {
		return refused
	}
	if len(t.OnFloor())+len(a.Items) > maxOnFloor {
		return &event.Refused{Reason: event.FloorFull, Count: maxOnFloor}
	}
	for _, name := range a.Items {
		t.Carry(name, -1)
		t.Visiting.Lay(t.Square, name, world.Pile{Count: 1, Dropped: 1})
	}
	t.emit(event.Dropped{Items: a.Items})
	t.spend()
	return nil
}

// spill puts what a chest held, a foe carried or a chamber gave on a square. Coins at the player's feet need no taking.
func (t *turn) spill(square maze.Square, items []string, coins int) {
	for _, name := range items {
		t.Visiting.Lay(square, name, world.Pile{Count: 1})
	}
	if square != t.Square {
		t.Visiting.Lay(square, world.Coins, world.Pile{Count: coins})
		return
	}
	if coins > 0 {
		t.Coins += coins
		t.emit(event.CoinsTaken{Amount: coins, Total: t.Coins})
	}
	if len(items) > 0 {
		t.emit(event.Revealed{Items: items, Focus: t.Focus()})
	}
}
