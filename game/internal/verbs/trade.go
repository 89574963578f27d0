package verbs

import (
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/parser"
	"clew/world"
)

func (l *Line) list(parser.Command) rules.Action {
	if refused := l.CheckShop(); refused != nil {
		return report(refused)
	}
	return report(event.Wares)
}

func (l *Line) buy(c parser.Command) rules.Action {
	if refused := l.checkPlaceOfTrade("buy", c.Things[0].Name); refused != nil {
		return report(refused)
	}
	for _, named := range c.Things {
		if named.Scope != parser.Ware {
			return report(l.notSoldHere(named.Name))
		}
	}
	return rules.Buy{Items: names(c.Things)}
}

func (l *Line) sell(c parser.Command) rules.Action {
	if refused := l.CheckBuyer(c.Things[0].Name); refused != nil {
		return report(refused)
	}
	return l.ifHeld(c.Things, rules.Sell{Items: names(c.Things), OnlySpare: c.All})
}

func (l *Line) value(c parser.Command) rules.Action {
	var items []string
	for _, named := range c.Things {
		if named.Scope&(parser.Here|parser.Held|parser.Ware) == 0 {
			return report(&event.Refused{Reason: event.NoPrice, Thing: thingOf(named)})
		}
		if !slices.Contains(items, named.Name) {
			items = append(items, named.Name)
		}
	}
	return report(event.ItemsValued{Items: items})
}

func amountOf(c parser.Command) rules.Amount { return rules.Amount{Coins: c.Count, All: c.All} }

func (l *Line) deposit(c parser.Command) rules.Action { return rules.Deposit{Amount: amountOf(c)} }

func (l *Line) withdraw(c parser.Command) rules.Action { return rules.Withdraw{Amount: amountOf(c)} }

// checkPlaceOfTrade refuses a verb of trade in a place that cannot serve it. The noun need not name anything in sight.
func (l *Line) checkPlaceOfTrade(verb, noun string) *event.Refused {
	if (verb == "buy" || verb == "value") && l.isSoldElsewhere(noun) {
		return l.notSoldHere(noun)
	}
	switch verb {
	case "deposit", "withdraw":
		return l.CheckBank()
	case "sell":
		return l.CheckBuyer(noun)
	case "buy", "list":
		return l.CheckShop()
	}
	return nil
}

// isSoldElsewhere reports whether some words name another shop's staple, of which there is none here.
func (l *Line) isSoldElsewhere(noun string) bool {
	_, seller := l.stapleCalled(noun)
	return seller != nil && seller != l.Shop() && l.InStock(noun) == 0
}

func (l *Line) notSoldHere(noun string) *event.Refused {
	if item, seller := l.stapleCalled(noun); seller != nil && seller != l.Shop() {
		return &event.Refused{Reason: event.SoldElsewhere, Item: item, Shop: seller}
	}
	return event.Refuse(event.NotForSale)
}

// stapleCalled finds a staple that the last word of a noun may name, and the shop that has it.
func (l *Line) stapleCalled(noun string) (*world.Item, *world.Shop) {
	words := strings.Fields(noun)
	if len(words) == 0 {
		return nil, nil
	}
	typed := words[len(words)-1]
	matches := func(word string) bool {
		shortened := len(typed) > 2 && strings.HasPrefix(word, typed)
		return shortened || typed == word+"s"
	}
	for _, shop := range l.Game.World.Shops {
		for _, name := range shop.Staples {
			item := l.Item(name)
			if slices.ContainsFunc(slices.Concat(strings.Fields(name), item.Words, kindWords[item.Kind]), matches) {
				return item, shop
			}
		}
	}
	return nil, nil
}
