package game

import (
	"slices"
	"strings"

	"clew/game/view"
	"clew/parser"
	"clew/world"
)

// shelfSize is how many second-hand things a shop keeps.
const shelfSize = 12

// shop is nil outside one.
func (t *turn) shop() *world.Shop {
	if place := t.here.Place(); place != nil {
		return place.Shop
	}
	return nil
}

// wares lists the staples, with a count of 0, and then what is on the shelf.
func (t *turn) wares() (all []lot) {
	shop := t.shop()
	if shop == nil {
		return nil
	}
	for _, name := range shop.Staples {
		all = append(all, lot{name: name})
	}
	return append(all, lots(t.dm.shelves[shop.Name])...)
}

func (t *turn) inStock(name string) int {
	if slices.Contains(t.shop().Staples, name) {
		return maxLoad
	}
	return len(slices.DeleteFunc(slices.Clone(t.dm.shelves[t.shop().Name]), func(other string) bool { return other != name }))
}

// restack replaces this shop's shelf. The slice must be new, since the change holds on to it.
func (t *turn) restack(items []string) {
	t.dm.shelves[t.shop().Name] = items
	t.dm.outcome.Changes = append(t.dm.outcome.Changes, world.Shelf{Shop: t.shop().Name, Items: items})
}

func (t *turn) waresLine() view.Text {
	var offers []view.Span
	for _, ware := range t.wares() {
		offers = append(offers, thing(ware.name+" "+number(t.item(ware.name).Price).Text))
	}
	if offers == nil {
		return nil
	}
	return append(listing("For sale: ", offers, ". "), view.Format("You have {}.", coins(t.Coins))...)
}

func (t *turn) list(command) {
	if t.misplaced("list", "") {
		return
	}
	sheet := view.Table{Head: []string{"", "", "Price", ""}}
	for i, ware := range t.wares() {
		note := t.usefulness(t.item(ware.name))
		if ware.count > 0 {
			note = strings.TrimSuffix(number(ware.count).Text+" second-hand; "+note, "; ")
		}
		sheet.Rows = append(sheet.Rows, []view.Span{number(i + 1), thing(ware.name), number(t.item(ware.name).Price), faint(note)})
	}
	if sheet.Rows == nil {
		t.say("Nothing is for sale here until somebody sells it.")
	} else {
		t.add(sheet)
	}
	t.listSets()
	if buys := t.shop().Buys; buys != nil {
		kinds := make([]view.Span, len(buys))
		for i, kind := range buys {
			kinds[i] = plain(kindNames[kind])
		}
		t.add(append(listing("This shop buys ", kinds, ". "), view.Format("`value all` says what it would pay.")...))
	}
	t.say("You have {}.", coins(t.Coins))
}

var kindNames = map[world.Kind]string{
	world.Gem: "gems", world.Treasure: "treasure", world.Weapon: "weapons", world.Armour: "armour", world.Booster: "boosters",
}

// listSets says which things would complete each set that this shop collects.
func (t *turn) listSets() {
	for _, set := range t.dm.world.Sets {
		if missing := t.unsold(set); missing != nil && t.shop().Pays(t.item(set.Items[0])) > 0 {
			t.add(append(view.Format("A bonus of {} for the {}", coins(set.Bonus), plain(set.Name)), listing(": sell ", missing, ".")...))
		}
	}
}

func (t *turn) unsold(set world.Set) (missing []view.Span) {
	for _, name := range set.Items {
		if !t.Sold.Get(world.Named(name)) {
			missing = append(missing, thing(name))
		}
	}
	return missing
}

func (t *turn) buy(c command) {
	if t.misplaced("buy", c.Things[0].Name) {
		return
	}
	names := t.namesIn(parser.Ware, c.Things, t.inStock)
	if names == nil || !t.hasRoomFor(len(names)) {
		return
	}
	cost := 0
	for _, name := range names {
		cost += t.item(name).Price
	}
	if cost > t.Coins {
		t.refuse("too-poor", "That costs {}, and you have {}.", coins(cost), coins(t.Coins))
		return
	}
	t.Coins -= cost
	for _, name := range names {
		t.Carry(name, 1)
		if shelf := t.dm.shelves[t.shop().Name]; !slices.Contains(t.shop().Staples, name) {
			i := slices.Index(shelf, name)
			t.restack(slices.Concat(shelf[:i], shelf[i+1:]))
		}
	}
	t.add(append(listing("You buy ", t.phrases(names), " "), view.Format("for {}, and have {} left.", coins(cost), number(t.Coins))...))
	t.suggestEquipping(names)
}

func (t *turn) sell(c command) {
	if t.misplaced("sell", c.Things[0].Name) {
		return
	}
	names := t.held(c.Things)
	if c.All && names != nil {
		// "All" means all that is wanted and can be spared.
		if spare := t.spare(names); spare != nil {
			names = spare
		} else if !slices.ContainsFunc(names, func(name string) bool { return !t.inUse(name) }) || len(lots(names)) > 1 {
			t.refuse(parser.CodeNothing, "You have nothing to spare that this shop wants.")
		}
	}
	for _, name := range names {
		if !t.failed() && t.shop().Pays(t.item(name)) == 0 {
			t.notWantedHere(t.item(name))
		}
	}
	if !t.failed() {
		t.handOver(names)
	}
}

func (t *turn) spare(names []string) (spare []string) {
	for _, l := range lots(names) {
		if t.inUse(l.name) {
			l.count = min(l.count, t.Has(l.name)-1)
		}
		if t.shop().Pays(t.item(l.name)) > 0 {
			spare = appendRepeated(spare, l.name, l.count)
		}
	}
	return spare
}

func (t *turn) handOver(names []string) {
	paid, shelf := 0, slices.Clone(t.dm.shelves[t.shop().Name])
	for _, name := range names {
		t.Carry(name, -1)
		if paid += t.item(name).Value; !slices.Contains(t.shop().Staples, name) {
			shelf = append(shelf, name)
		}
	}
	t.restack(shelf[max(len(shelf)-shelfSize, 0):])
	t.Coins += paid
	t.add(append(listing("You sell ", t.phrases(names), " "), view.Format("for {}, and have {}.", coins(paid), number(t.Coins))...))
	for _, name := range names {
		if set, inSet := t.dm.world.SetOf(name); inSet && !bool(t.Sold.Get(world.Named(name))) {
			if t.Sold.Set(world.Named(name), true); t.unsold(set) == nil {
				t.Coins += set.Bonus
				t.say("{} You get a bonus of {}, and have {}.", good("That completes the "+set.Name+"!"), coins(set.Bonus), number(t.Coins))
			}
		}
	}
}

func (t *turn) value(c command) {
	for _, named := range c.Things {
		if named.Scope&(parser.Here|parser.Held|parser.Ware) == 0 {
			t.refuse("no-price", "Nobody puts a price on {}.", t.definite(named))
			return
		}
	}
	var told []string
	for _, named := range c.Things {
		if !slices.Contains(told, named.Name) {
			told = append(told, named.Name)
			t.quote(t.item(named.Name))
		}
	}
}

func (t *turn) quote(item *world.Item) {
	text := view.Format("{}:", capital(thing(item.Name)))
	if t.shop() != nil && t.inStock(item.Name) > 0 {
		text = append(text, view.Format(" costs {} here;", coins(item.Price))...)
	}
	if shop := t.buyerOf(item); shop != nil {
		t.add(append(text, view.Format(" the {} pays {}.", exit(shop.Name), coins(item.Value))...))
	} else {
		t.add(append(text, plain(" no shop buys it.")))
	}
}
