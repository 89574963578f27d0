package game

import (
	"slices"
	"strings"

	"clew/game/view"
	"clew/parser"
	"clew/world"
)

// misplaced refuses a verb of trade in a place that cannot serve it, and names one that can.
func (t *turn) misplaced(verb, noun string) bool {
	place := t.here.Place()
	switch {
	case (verb == "deposit" || verb == "withdraw") && (place == nil || !place.Bank):
		t.sendTo("There is no bank here.", func(p *world.Place) bool { return p.Bank })
	case (verb == "buy" || verb == "value") && t.soldElsewhere(noun):
		t.notSoldHere(noun)
	case verb == "sell" && t.shop() == nil && t.Has(noun) > 0:
		t.notWantedHere(t.item(noun))
	case verb == "sell" && t.shop() == nil:
		t.sendTo("There is no shop here.", func(p *world.Place) bool { return p.Shop != nil && p.Shop.Buys != nil })
	case (verb == "buy" || verb == "list") && t.shop() == nil:
		t.sendTo("There is no shop here.", func(p *world.Place) bool { return p.Shop != nil })
	default:
		return false
	}
	return true
}

func (t *turn) sendTo(why string, serves func(*world.Place) bool) {
	text, lead := view.Text{plain(why)}, " Try `go to {}`"
	for _, place := range t.dm.world.Town.Places {
		if serves(place) {
			text, lead = append(text, view.Format(lead, plain(strings.ToLower(place.Name)))...), " or `go to {}`"
		}
	}
	if len(text) > 1 {
		text = append(text, plain("."))
	}
	t.reply.Error = "wrong-place"
	t.add(text)
}

// stapleCalled finds a staple that some words name, and the shop that has it.
func (t *turn) stapleCalled(noun string) (*world.Item, *world.Shop) {
	words := strings.Fields(noun)
	for _, shop := range t.dm.world.Shops {
		for _, name := range shop.Staples {
			item := t.item(name)
			known := slices.Concat(strings.Fields(name), item.Words, kindWords[item.Kind])
			if len(words) > 0 && slices.ContainsFunc(known, func(word string) bool {
				typed := words[len(words)-1]
				return strings.HasPrefix(word, typed) && len(typed) > 2 || typed == word+"s"
			}) {
				return item, shop
			}
		}
	}
	return nil, nil
}

// soldElsewhere reports whether some words name another shop's staple, of which there is none here.
func (t *turn) soldElsewhere(noun string) bool {
	_, seller := t.stapleCalled(noun)
	return seller != nil && seller != t.shop() && (t.shop() == nil || t.inStock(noun) == 0)
}

// buyerOf is the shop that pays for an item, this one for choice, or nil.
func (t *turn) buyerOf(item *world.Item) *world.Shop {
	for _, shop := range append([]*world.Shop{t.shop()}, t.dm.world.Shops...) {
		if shop != nil && shop.Pays(item) > 0 {
			return shop
		}
	}
	return nil
}

func (t *turn) notSoldHere(noun string) {
	if item, shop := t.stapleCalled(noun); shop != nil && shop != t.shop() {
		t.refuse("wrong-place", "The {} sells {}, for {}: `go to {}`.", exit(shop.Name), thing(item.Phrase), coins(item.Price), plain(strings.ToLower(shop.Name)))
	} else {
		t.refuse(parser.CodeNotHere, "That is not for sale here. `list` shows what is.")
	}
}

func (t *turn) notWantedHere(item *world.Item) {
	switch shop := t.buyerOf(item); {
	case item.Kind == world.Key:
		t.refuse("key", "Keys cannot be sold or given.")
	case shop == nil:
		t.refuse("not-wanted", "No shop buys the {}.", thing(item.Name))
	default:
		t.refuse("wrong-place", "The {} buys the {}: `go to {}`.", exit(shop.Name), thing(item.Name), plain(strings.ToLower(shop.Name)))
	}
}
