package verbs

import (
	"slices"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/parser"
	"clew/world"
)

// checkScope refuses the first of some things that is not where a verb needs it to be, and says where it is.
func (l *Line) checkScope(wanted parser.Scope, things ...parser.Thing) *event.Refused {
	for _, named := range things {
		if named.Scope != wanted {
			return l.outOfScope(named)
		}
	}
	return nil
}

func (l *Line) outOfScope(named parser.Thing) *event.Refused {
	switch named.Scope {
	case parser.Held:
		return &event.Refused{Reason: event.AlreadyHeld, Thing: thingOf(named)}
	case parser.Ware:
		return &event.Refused{Reason: event.NotOwned, Thing: thingOf(named), Item: l.Item(named.Name)}
	case parser.Here:
		return &event.Refused{Reason: event.NotHeld, Thing: thingOf(named)}
	case parser.Place:
		return &event.Refused{Reason: event.Elsewhere, Text: named.Name}
	}
	return &event.Refused{Reason: event.Fixed, Thing: thingOf(named)}
}

// ifHeld gives an action if all of some things are carried, and otherwise the refusal.
func (l *Line) ifHeld(things []parser.Thing, action rules.Action) rules.Action {
	if refused := l.checkScope(parser.Held, things...); refused != nil {
		return report(refused)
	}
	return action
}

func names(things []parser.Thing) []string {
	names := make([]string, len(things))
	for i, thing := range things {
		names[i] = thing.Name
	}
	return names
}

// orderWords tell "I'll take the cocoa", which is an order, from "take the cocoa".
var orderWords = list("ll, will, please, can, could, may, like")

func (l *Line) take(c parser.Command) rules.Action {
	if chest := l.Here.Chest(); chest != nil && l.lockNamed(c.Things[0]) == chest {
		return report(&event.Refused{Reason: event.ChestFixed, Lock: chest})
	}
	if c.Things[0].Scope == parser.Ware && hasAny(lettersOf(l.text), orderWords) {
		return l.buy(c)
	}
	if refused := l.checkScope(parser.Here, c.Things...); refused != nil {
		return report(refused)
	}
	return rules.Take{Items: names(c.Things)}
}

func (l *Line) drop(c parser.Command) rules.Action {
	return l.ifHeld(c.Things, rules.Drop{Items: names(c.Things)})
}

func (l *Line) equip(c parser.Command) rules.Action {
	return l.ifHeld(c.Things, rules.Equip{Items: names(c.Things), Best: c.All})
}

func (l *Line) unequip(c parser.Command) rules.Action {
	return l.ifHeld(c.Things, rules.Unequip{Items: names(c.Things)})
}

// use does whatever a thing is for.
func (l *Line) use(c parser.Command) rules.Action {
	named := c.Things[0]
	if named.Scope == parser.Fixture {
		return l.useFixture(c)
	}
	if refused := l.checkScope(parser.Held, c.Things...); refused != nil {
		return report(refused)
	}
	item := l.Item(named.Name)
	onMonster := c.Second != nil && c.Second.Scope == parser.Monster
	isDrink := slices.Contains(swallowed, item.Effect)
	switch {
	case !isWordFor(c.Word, item):
		return report(&event.Refused{Reason: event.NoUse, Item: item, Text: c.Word})
	case isDrink && c.Second != nil && c.Second.Scope != parser.Self:
		return report(&event.Refused{Reason: event.NoUseOn, Item: item, Thing: thingOf(*c.Second)})
	case item.Kind == world.Key:
		return l.useKey(named, c.Second)
	case item.Kind == world.Weapon && onMonster:
		return l.attack(parser.Command{Things: []parser.Thing{*c.Second}, Second: &named})
	case rules.IsGear(item) && c.Word == "use":
		return l.equip(c)
	}
	return rules.Use{Item: item.Name, Verb: c.Word}
}

// useFixture opens it, or goes through it, or else looks at it.
func (l *Line) useFixture(c parser.Command) rules.Action {
	named := c.Things[0]
	isLock := l.lockNamed(named) != nil
	switch {
	case !isLock && !l.isWayThrough(named):
		return l.examine(c)
	case effectsMeant[c.Word] != nil:
		return report(&event.Refused{Reason: event.WrongVerb, Thing: thingOf(named), Text: c.Word})
	case isLock:
		return l.open(c)
	}
	return l.enter(c)
}

// The effects that each kind of use brings about.
var (
	swallowed = []world.Effect{world.Heal, world.Haste}
	lit       = []world.Effect{world.Light}
	strewn    = []world.Effect{world.Bait}
	unwound   = []world.Effect{world.Recall}
)

// effectsMeant holds the words for using that suit only some things.
var effectsMeant = map[string][]world.Effect{
	"drink": swallowed, "drink from": swallowed, "quaff": swallowed, "sip": swallowed,
	"gulp": swallowed, "swig": swallowed, "chug": swallowed, "guzzle": swallowed, "knock back": swallowed,
	"munch": swallowed, "nibble": swallowed,
	"eat": swallowed, "consume": swallowed, "swallow": swallowed, "taste": swallowed,
	"light": lit, "ignite": lit, "turn on": lit, "switch on": lit,
	"scatter": strewn, "sprinkle": strewn, "feed": strewn,
	"unwind": unwound, "unroll": unwound, "recite": unwound,
}

var anyUseWords = list("use, apply, activate, operate, utilize, utilise")

// isWordFor reports whether a word for using suits an item. One that does not must not use it up.
func isWordFor(word string, item *world.Item) bool {
	isPulled := word == "pull" && item.Effect == world.Recall
	return isPulled || slices.Contains(anyUseWords, word) || slices.Contains(effectsMeant[word], item.Effect)
}

// useKey turns a key in the lock that is named, or else in the one that it fits.
func (l *Line) useKey(key parser.Thing, target *parser.Thing) rules.Action {
	if target != nil {
		return l.open(parser.Command{Things: []parser.Thing{*target}, Second: &key})
	}
	item := l.Item(key.Name)
	lock := l.lockFor(item)
	if lock == nil {
		return report(&event.Refused{Reason: event.KeyFitsNothing, Item: item})
	}
	return rules.Open{Keyhole: rules.Keyhole{Lock: lock, Key: key.Name}}
}

// keyhole finds the door or chest that a command names, and any key.
func (l *Line) keyhole(c parser.Command) (rules.Keyhole, *event.Refused) {
	named := c.Things[0]
	keyhole := rules.Keyhole{Lock: l.lockNamed(named)}
	switch {
	case l.isWayThrough(named):
		return keyhole, event.Refuse(event.AlwaysOpen)
	case keyhole.Lock == nil:
		return keyhole, &event.Refused{Reason: event.NoLock, Thing: thingOf(named)}
	case c.Second == nil:
		return keyhole, nil
	}
	keyhole.Key = c.Second.Name
	return keyhole, l.checkScope(parser.Held, *c.Second)
}

func (l *Line) open(c parser.Command) rules.Action {
	keyhole, refused := l.keyhole(c)
	if refused != nil {
		return report(refused)
	}
	return rules.Open{Keyhole: keyhole}
}

func (l *Line) unlock(c parser.Command) rules.Action {
	keyhole, refused := l.keyhole(c)
	if refused != nil {
		return report(refused)
	}
	return rules.Unlock{Keyhole: keyhole}
}

func (l *Line) lock(c parser.Command) rules.Action {
	keyhole, refused := l.keyhole(c)
	if refused != nil {
		return report(refused)
	}
	return rules.Lock{Keyhole: keyhole}
}
