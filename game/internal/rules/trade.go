package rules

import (
	"slices"

	"clew/game/internal/event"
	"clew/world"
)

// shelfSize is how many second-hand things a shop keeps.
const shelfSize = 12

// Shop is nil outside one.
func (c *Character) Shop() *world.Shop {
	if place := c.Here.Place(); place != nil {
		return place.Shop
	}
	return nil
}

// Wares lists this shop's staples, with a count of 0, and then what is on its shelf.
func (s *State) Wares() (wares []Lot) {
	shop := s.Shop()
	if shop == nil {
		return nil
	}
	for _, name := range shop.Staples {
		wares = append(wares, Lot{Name: name})
	}
	return append(wares, Lots(s.Game.Shelf(shop))...)
}

// InStock counts how many of an item can be bought here. Of a staple, that is all that anyone can carry.
func (s *State) InStock(name string) (count int) {
	shop := s.Shop()
	if shop == nil {
		return 0
	}
	if slices.Contains(shop.Staples, name) {
		return maxLoad
	}
	for _, shelved := range s.Game.Shelf(shop) {
		if shelved == name {
			count++
		}
	}
	return count
}

// BuyerOf is the shop that pays for an item, this one for choice, or nil.
func (s *State) BuyerOf(item *world.Item) *world.Shop {
	if here := s.Shop(); here != nil && here.Pays(item) > 0 {
		return here
	}
	for _, shop := range s.Game.World.Shops {
		if shop.Pays(item) > 0 {
			return shop
		}
	}
	return nil
}

// Unsold lists what the character has yet to sell of a set.
func (c *Character) Unsold(set world.Set) (missing []string) {
	for _, name := range set.Items {
		if !c.Sold.Get(world.Named(name)) {
			missing = append(missing, name)
		}
	}
	return missing
}

// CheckShop refuses where there is no shop.
func (s *State) CheckShop() *event.Refused {
	if s.Shop() == nil {
		return event.Refuse(event.NoShop)
	}
	return nil
}

// CheckBuyer refuses a sale where there is no shop. For something in the pack, it says who would buy it.
func (s *State) CheckBuyer(name string) *event.Refused {
	if s.Shop() != nil {
		return nil
	}
	if s.Has(name) > 0 {
		return s.notWantedHere(s.Item(name))
	}
	return event.Refuse(event.NoBuyer)
}

func (s *State) notWantedHere(item *world.Item) *event.Refused {
	if item.Kind == world.Key {
		return event.Refuse(event.KeyKept)
	}
	if shop := s.BuyerOf(item); shop != nil {
		return &event.Refused{Reason: event.BoughtElsewhere, Item: item, Shop: shop}
	}
	return &event.Refused{Reason: event.NotWanted, Item: item}
}

// Buy buys all of some items, or none.
type Buy struct{ Items []string }

func (a Buy) do(t *turn) *event.Refused {
	if refused := t.CheckShop(); refused != nil {
		return refused
	}
	if refused := t.checkGain(a.Items, t.InStock); refused != nil {
		return refused
	}
	cost := 0
	for _, name := range a.Items {
		cost += t.Item(name).Price
	}
	if cost > t.Coins {
		return &event.Refused{Reason: event.CannotAfford, Count: cost}
	}
	t.Coins -= cost
	shop := t.Shop()
	for _, name := range a.Items {
		t.Carry(name, 1)
		if !slices.Contains(shop.Staples, name) {
			shelf := t.Game.Shelf(shop)
			i := slices.Index(shelf, name)
			t.Game.setShelf(shop, slices.Concat(shelf[:i], shelf[i+1:]))
		}
	}
	t.emit(event.Bought{Items: a.Items, Upgrades: t.upgrades(a.Items), Cost: cost, Total: t.Coins})
	return nil
}

// Sell sells all of one or more items, or none. With OnlySpare, it keeps what is in use or is not wanted here.
type Sell struct {
	Items     []string
	OnlySpare bool
}

func (a Sell) do(t *turn) *event.Refused {
	if refused := t.CheckBuyer(a.Items[0]); refused != nil {
		return refused
	}
	if refused := t.checkHeld(a.Items...); refused != nil {
		return refused
	}
	items := a.Items
	if a.OnlySpare {
		spare := t.spare(items)
		// One kind of thing that is not wanted gets the better answer below, of who does want it.
		oneUnwanted := len(Lots(items)) == 1 && !t.InUse(items[0])
		if spare != nil {
			items = spare
		} else if !oneUnwanted {
			return event.Refuse(event.NothingToSpare)
		}
	}
	for _, name := range items {
		if item := t.Item(name); t.Shop().Pays(item) == 0 {
			return t.notWantedHere(item)
		}
	}
	t.handOver(items)
	for _, name := range items {
		t.addToSet(name)
	}
	return nil
}

func (s *State) spare(items []string) (spare []string) {
	for _, lot := range Lots(items) {
		if s.InUse(lot.Name) {
			lot.Count = min(lot.Count, s.Has(lot.Name)-1)
		}
		if s.Shop().Pays(s.Item(lot.Name)) > 0 {
			spare = appendRepeated(spare, lot.Name, lot.Count)
		}
	}
	return spare
}

func (t *turn) handOver(items []string) {
	shop := t.Shop()
	shelf := slices.Clone(t.Game.Shelf(shop))
	paid := 0
	for _, name := range items {
		t.Carry(name, -1)
		t.countSale(t.Item(name))
		paid += shop.Pays(t.Item(name))
		if !slices.Contains(shop.Staples, name) {
			shelf = append(shelf, name)
		}
	}
	t.Game.setShelf(shop, shelf[max(len(shelf)-shelfSize, 0):])
	t.Coins += paid
	t.emit(event.Sold{Items: items, Paid: paid, Total: t.Coins})
}

// addToSet notes the sale of a member of a set, and pays the bonus for the last.
func (t *turn) addToSet(name string) {
	set, inSet := t.Game.World.SetOf(name)
	if !inSet || !slices.Contains(t.Unsold(set), name) {
		return
	}
	t.Sold.Set(world.Named(name), true)
	if t.Unsold(set) == nil {
		t.Coins += set.Bonus
		t.emit(event.SetCompleted{Set: set, Total: t.Coins})
	}
}
