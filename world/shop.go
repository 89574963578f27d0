package world

import (
	"slices"

	"clew/world/internal/tomlfile"
)

// Shop is a place in town that trades. What players have sold there is its Shelf.
type Shop struct {
	// Name is its place's.
	Name string
	// Staples never run out.
	Staples []string
	Buys    []Kind
}

// Pays is what the shop gives for an item, and 0 if it does not want it.
func (s *Shop) Pays(item *Item) int {
	if slices.Contains(s.Buys, item.Kind) {
		return item.Value
	}
	return 0
}

// Set is a group of items that earns a character a bonus, once, when the last of them is sold.
type Set struct {
	Name  string
	Items []string
	Bonus int
}

func (l *loader) readShop(name string, t *tomlfile.Table) *Shop {
	shop := &Shop{Name: name, Staples: l.itemsButKeys(t, "sells")}
	for i, staple := range shop.Staples {
		if slices.Contains(shop.Staples[:i], staple) {
			t.Fault("sells", "the %s is listed twice", staple)
		} else if l.world.Item(staple).Price == 0 && !l.unsound[staple] {
			t.Fault("sells", "the %s has no price in %s", staple, itemsFile)
		}
	}
	for _, kind := range t.Names("buys") {
		if Kind(kind) == Key || Kind(kind) == Token || !slices.Contains(kinds, Kind(kind)) {
			t.Fault("buys", "a shop cannot buy %q: choose from gem, treasure, weapon, armour, booster", kind)
		}
		shop.Buys = append(shop.Buys, Kind(kind))
	}
	if !t.Has("sells") && !t.Has("buys") {
		return nil
	}
	for _, key := range []string{"sells", "buys"} {
		if t.Has(key) && len(t.Names("sells"))+len(shop.Buys) == 0 {
			t.Fault(key, "a shop must sell or buy something")
		}
	}
	return shop
}

func (l *loader) readSet(t *tomlfile.Table) Set {
	t.Require("name", "items", "bonus")
	set := Set{Name: t.Text("name"), Items: l.itemsButKeys(t, "items"), Bonus: t.Number("bonus", 0, 1, maxNumber)}
	// The margin means nothing unless every item is known and has no fault.
	margin := 0
	sound := len(set.Items) > 0 && len(set.Items) == len(t.Names("items"))
	for i, name := range set.Items {
		_, inAnotherSet := l.world.SetOf(name)
		if inAnotherSet || slices.Contains(set.Items[:i], name) {
			t.Fault("items", "the %s is in a set already", name)
		}
		item := l.world.Item(name)
		margin += item.Price - item.Value
		if l.unsound[name] {
			sound = false
		}
	}
	if t.Has("items") && len(t.Names("items")) == 0 {
		t.Fault("items", "a set needs at least one item")
	}
	if set.Bonus > margin && sound {
		t.Fault("bonus", "this mints money: buying the set and selling it back costs %d, and the bonus is %d", margin, set.Bonus)
	}
	return set
}
