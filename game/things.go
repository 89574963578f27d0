package game

import (
	"slices"
	"strings"

	"clew/game/view"
	"clew/parser"
	"clew/world"
)

// maxLoad is the most things that can be carried.
const maxLoad = 100

// lot is a number of one item.
type lot struct {
	name  string
	count int
}

// lots groups a list with a name for each thing, in order of first mention.
func lots(names []string) (grouped []lot) {
	for _, name := range names {
		if i := slices.IndexFunc(grouped, func(l lot) bool { return l.name == name }); i >= 0 {
			grouped[i].count++
		} else {
			grouped = append(grouped, lot{name, 1})
		}
	}
	return grouped
}

// namesIn gives the names of a command's things, if all are in the scope and there are enough of each.
// Otherwise it refuses, and gives nil.
func (t *turn) namesIn(scope parser.Scope, things []parser.Thing, stock func(string) int) []string {
	var names []string
	for _, named := range things {
		if named.Scope != scope {
			t.outOfReach(scope, named)
			return nil
		}
		names = append(names, named.Name)
	}
	for _, l := range lots(names) {
		if have := stock(l.name); have < l.count {
			t.refuse("too-few", "That is too many: {} ({}) is all there is.", thing(l.name), number(have))
			return nil
		}
	}
	return names
}

func (t *turn) held(things []parser.Thing) []string { return t.namesIn(parser.Held, things, t.Has) }

// outOfReach says why something in sight is not where a verb needs it to be.
func (t *turn) outOfReach(wanted parser.Scope, named parser.Thing) {
	name := t.definite(named)
	switch {
	case wanted == parser.Ware:
		t.notSoldHere(named.Name)
	case named.Scope == parser.Held:
		t.refuse("already-held", "You already have {}.", name)
	case named.Scope == parser.Ware:
		t.refuse("not-yours", "You do not own {}: `buy {}` for {}.", name, plain(named.Name), coins(t.item(named.Name).Price))
	case named.Scope == parser.Here:
		t.refuse("not-held", "You are not carrying {}: `take {}` first.", name, plain(named.Name))
	case named.Scope == parser.Place:
		t.refuse(parser.CodeNotHere, "That is not here. `go to {}` walks there.", plain(strings.ToLower(named.Name)))
	default:
		t.refuse("fixed", "You cannot carry {}.", name)
	}
}

func (t *turn) hasRoomFor(count int) bool {
	if t.load()+count > maxLoad {
		t.refuse("full", "You cannot carry more than {} things.", number(maxLoad))
	}
	return !t.failed()
}

func (t *turn) lying(name string) int {
	return t.visit.Piles.Get(world.Slot{Square: t.Square, Name: name}).Count
}

func (t *turn) take(c command) {
	if chest := t.here.Chest(); chest != nil && t.lockNamed(c.Things[0]) == chest {
		t.refuse("fixed", "The {} stays where it is. `open` it, then `take all`.", plain(chest.Name))
		return
	}
	names := t.namesIn(parser.Here, c.Things, t.lying)
	if names == nil || !t.hasRoomFor(len(names)) {
		return
	}
	for _, name := range names {
		t.visit.Lay(t.Square, name, world.Pile{Count: -1})
		t.Carry(name, 1)
	}
	t.add(listing("You take ", t.phrases(names), "."))
	t.suggestEquipping(names)
	t.spend()
}

func (t *turn) drop(c command) {
	names := t.held(c.Things)
	if names == nil {
		return
	}
	if len(t.onFloor())+len(names) > 2*maxLoad {
		t.refuse("full", "There is no room here for more than {} things.", number(2*maxLoad))
		return
	}
	for _, name := range names {
		t.Carry(name, -1)
		t.visit.Lay(t.Square, name, world.Pile{Count: 1, Dropped: 1})
	}
	t.add(listing("You drop ", t.phrases(names), "."))
	t.spend()
}

func (t *turn) inventory(command) {
	var sheet view.Table
	for _, l := range lots(t.inPack()) {
		note := t.usefulness(t.item(l.name))
		if t.inUse(l.name) {
			note = "in use: " + note
		}
		sheet.Rows = append(sheet.Rows, []view.Span{t.phrases(slices.Repeat([]string{l.name}, l.count))[0], faint(note)})
	}
	if sheet.Rows == nil {
		t.say("You have {}, and carry nothing.", coins(t.Coins))
		return
	}
	t.say("You have {}, and carry:", coins(t.Coins))
	t.add(sheet)
}

func (t *turn) inUse(name string) bool { return name == t.Weapon || name == t.Armour }

// outdoes reports whether an item is a stronger weapon or armour than the one in use.
func (t *turn) outdoes(item *world.Item) bool {
	hand := t.handFor(item)
	return hand != nil && item.Power > t.item(*hand).Power
}

func (t *turn) suggestEquipping(names []string) {
	for _, name := range t.bestGear(names) {
		if t.outdoes(t.item(name)) {
			t.say("Type `equip {}` to use it.", plain(name))
		}
	}
}

func (t *turn) equip(c command) {
	names := t.held(c.Things)
	if c.All && t.bestGear(names) != nil {
		names = t.bestGear(names)
	}
	for _, name := range names {
		switch item := t.item(name); {
		case item.Effect == world.Light:
			t.say("The {} works as long as you carry it.", thing(name))
			return
		case t.handFor(item) == nil:
			t.refuse("not-gear", "You cannot wield or wear the {}.", thing(name))
			return
		}
	}
	if names = slices.DeleteFunc(names, t.inUse); len(names) == 0 {
		if !t.failed() {
			t.refuse("already-done", "You are using that already.")
		}
		return
	}
	for _, l := range lots(names) {
		t.ready(t.item(l.name))
	}
	t.spend()
}

// bestGear picks the strongest weapon and armour from some items.
func (t *turn) bestGear(names []string) (best []string) {
	for _, kind := range []world.Kind{world.Weapon, world.Armour} {
		pick := ""
		for _, name := range names {
			if item := t.item(name); item.Kind == kind && item.Power > t.item(pick).Power {
				pick = name
			}
		}
		if pick != "" {
			best = append(best, pick)
		}
	}
	return best
}

func (t *turn) ready(item *world.Item) {
	*t.handFor(item) = item.Name
	if item.Kind == world.Weapon {
		t.say("You wield the {}: {}.", thing(item.Name), plain(t.usefulness(item)))
	} else {
		t.say("You put on the {}, which {}.", thing(item.Name), plain(t.usefulness(item)))
	}
}

func (t *turn) unequip(c command) {
	names := slices.DeleteFunc(t.held(c.Things), func(name string) bool { return !t.inUse(name) })
	if len(names) == 0 {
		if !t.failed() {
			t.refuse("already-done", "You are not wearing or wielding that.")
		}
		return
	}
	for _, l := range lots(names) {
		*t.handFor(t.item(l.name)) = ""
		t.say("You put the {} away.", thing(l.name))
	}
	t.spend()
}
