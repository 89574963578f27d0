package narrate

import (
	"strconv"
	"strings"

	"clew/game/internal/event"
	"clew/game/view"
	"clew/world"
)

func (r *Reply) narrateTrade(e event.Event) bool {
	switch e := e.(type) {
	case event.Bought:
		r.add(join(r.items("You buy ", e.Items, " "), view.Format("for {}, and have {} left.", coins(e.Cost), number(e.Total))))
		r.suggestEquipping(e.Upgrades)
	case event.Sold:
		r.add(join(r.items("You sell ", e.Items, " "), view.Format("for {}, and have {}.", coins(e.Paid), number(e.Total))))
	case event.SetCompleted:
		r.say("{} You get a bonus of {}, and have {}.", good("That completes the "+e.Set.Name+"!"), coins(e.Set.Bonus), number(e.Total))
	case event.Deposited:
		r.say("You deposit {}. You carry {}, and have {} in the bank.", coins(e.Amount), number(e.Total), number(e.Banked))
	case event.Withdrew:
		r.say("You withdraw {}. You carry {}, and have {} in the bank.", coins(e.Amount), number(e.Total), number(e.Banked))
	default:
		return false
	}
	return true
}

// waresLine is nil where nothing is for sale.
func (r *Reply) waresLine() view.Text {
	var offers []view.Span
	for _, ware := range r.s.Wares() {
		offers = append(offers, thing(ware.Name+" "+strconv.Itoa(r.s.Item(ware.Name).Price)))
	}
	if offers == nil {
		return nil
	}
	return join(listing("For sale: ", offers, ". "), view.Format("You have {}.", coins(r.s.Coins)))
}

var kindNames = map[world.Kind]string{
	world.Gem:      "gems",
	world.Treasure: "treasure",
	world.Weapon:   "weapons",
	world.Armour:   "armour",
	world.Booster:  "boosters",
}

func (r *Reply) showWares() {
	r.listWares()
	r.listSets()
	if buys := r.s.Shop().Buys; buys != nil {
		kinds := make([]view.Span, len(buys))
		for i, kind := range buys {
			kinds[i] = plain(kindNames[kind])
		}
		r.add(join(listing("This shop buys ", kinds, ". "), view.Format("`value all` says what it would pay.")))
	}
	r.say("You have {}.", coins(r.s.Coins))
}

func (r *Reply) listWares() {
	table := view.Table{Head: []string{"", "", "Price", ""}}
	for i, ware := range r.s.Wares() {
		item := r.s.Item(ware.Name)
		note := r.usefulness(item)
		if ware.Count > 0 {
			note = strings.TrimSuffix(strconv.Itoa(ware.Count)+" second-hand; "+note, "; ")
		}
		table.Rows = append(table.Rows, []view.Span{number(i + 1), thing(item.Name), number(item.Price), faint(note)})
	}
	if table.Rows == nil {
		r.say("Nothing is for sale here until somebody sells it.")
	} else {
		r.add(table)
	}
}

// listSets says which things would complete each set that this shop collects.
func (r *Reply) listSets() {
	for _, set := range r.s.Game.World.Sets {
		missing := r.s.Unsold(set)
		if missing == nil || r.s.Shop().Pays(r.s.Item(set.Items[0])) == 0 {
			continue
		}
		offer := view.Format("A bonus of {} for the {}", coins(set.Bonus), plain(set.Name))
		r.add(join(offer, listing(": sell ", each(thing, missing), ".")))
	}
}

func (r *Reply) quote(item *world.Item) {
	text := view.Format("{}:", capital(thing(item.Name)))
	if r.s.InStock(item.Name) > 0 {
		text = join(text, view.Format(" costs {} here;", coins(item.Price)))
	}
	if shop := r.s.BuyerOf(item); shop != nil {
		r.add(join(text, view.Format(" the {} pays {}.", exit(shop.Name), coins(item.Value))))
	} else {
		r.add(append(text, plain(" no shop buys it.")))
	}
}

// sendTo says why a place will not do, and names those of the town that would.
func (r *Reply) sendTo(why string, serves func(*world.Place) bool) {
	text := view.Text{plain(why)}
	format := " Try `go to {}`"
	for _, place := range r.s.Game.World.Town.Places {
		if serves(place) {
			text = join(text, view.Format(format, typed(place.Name)))
			format = " or `go to {}`"
		}
	}
	if len(text) > 1 {
		text = append(text, plain("."))
	}
	r.add(text)
}
