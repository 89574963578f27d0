package game

import (
	"slices"
	"strconv"
	"strings"

	"clew/game/view"
	"clew/parser"
	"clew/world"
)

const writing = "scratched writing"

// scenery is what the author gave the place, with the wall or the writing on it.
func (t *turn) scenery() (all []world.Scenery) {
	if place := t.here.Place(); place != nil {
		all = append(all, place.Scenery...)
	}
	if clue := t.here.Clue(); clue != "" {
		all = append(all, world.Scenery{Name: writing, Description: `It reads: "` + clue + `"`})
	} else if !t.inTown() && !slices.ContainsFunc(all, func(s world.Scenery) bool { return s.Name == "wall" }) {
		all = append(all, world.Scenery{Name: "wall", Description: "Solid, with no secret doors. `exits` lists the ways through."})
	}
	return all
}

func (t *turn) sceneryNamed(named parser.Thing) (world.Scenery, bool) {
	for _, scenery := range t.scenery() {
		if named.Scope == parser.Fixture && named.ID == sceneryID && scenery.Name == named.Name {
			return scenery, true
		}
	}
	return world.Scenery{}, false
}

// examineFloor tells of what is lying loose.
func (t *turn) examineFloor() {
	if names := t.onFloor(); names != nil {
		t.add(listing("You see ", t.phrases(names), "."))
	} else {
		t.say("Nothing is lying loose here.")
	}
}

// definite names anything that the parser found, for a sentence.
func (t *turn) definite(named parser.Thing) view.Span {
	switch named.Scope {
	case parser.Self:
		return plain("your own self")
	case parser.Player:
		return person(named.Name)
	}
	return plain("the " + named.Name)
}

func (t *turn) examine(c command) {
	switch named := c.Things[0]; named.Scope {
	case parser.Self:
		t.status(c)
	case parser.Monster:
		t.examineFoe(t.foesInSight()[named.ID])
	case parser.Player:
		t.examinePlayer(t.playerNamed(named.Name))
	case parser.Place:
		t.examinePlace(t.destinations()[named.ID])
	case parser.Fixture:
		if lock := t.lockNamed(named); lock != nil {
			t.examineLock(lock)
		}
		if scenery, ok := t.sceneryNamed(named); ok {
			t.say(scenery.Description)
		}
	default:
		t.examineItem(t.item(named.Name))
	}
}

func (t *turn) examineItem(item *world.Item) {
	text := append(view.Format("{}. ", capital(thing(item.Phrase))), view.Format(item.Description)...)
	if use := t.usefulness(item); use != "" {
		text = append(text, plain(" "), capital(plain(use+".")))
	}
	if shop := t.buyerOf(item); shop != nil {
		text = append(text, view.Format(" The {} pays {}.", exit(shop.Name), coins(item.Value))...)
	}
	t.add(text)
}

// usefulness says in a few words what an item does.
func (t *turn) usefulness(item *world.Item) string {
	power := strconv.Itoa(item.Power)
	switch item.Effect {
	case world.Brace:
		return "damage " + power + ", and stops a charge"
	case world.Ranged:
		return "damage " + power + ", and strikes down a corridor"
	case world.Haste:
		return "gives " + counted(item.Power, "free turn").Text
	case world.Heal:
		return "heals " + power
	case world.Light:
		return "maps the rooms around you, while carried"
	case world.Recall:
		return "takes you home and back again, any number of times"
	case world.Bait:
		return "marks a room, and lures a monster there to feed"
	}
	switch set, inSet := t.dm.world.SetOf(item.Name); {
	case item.Kind == world.Weapon:
		return "damage " + power
	case item.Kind == world.Armour:
		return "stops " + power + " of each blow"
	case inSet:
		return "one of the " + set.Name
	}
	return ""
}

func (t *turn) examineFoe(f foe) {
	text := append(view.Format("{}. ", capital(danger(f.kind.Phrase))), view.Format(f.kind.Description)...)
	text = append(text, view.Format(" Health {} of {}, damage {}", number(f.Health), number(f.kind.Health), number(f.kind.Damage))...)
	if f.kind.Charge > 0 {
		text = append(text, view.Format(", or {} with a charge", number(f.kind.Charge))...)
	}
	t.add(append(text, plain(".")))
}

func (t *turn) examinePlayer(other *character) {
	t.say("{} has walked {} and reached level {}.", person(other.name), counted(other.Moves, "step"), number(other.Deepest))
}

func (t *turn) examinePlace(place destination) {
	if place.level != nil && t.spot() == (spot{place.level.ID, place.square}) {
		t.describe(true)
	} else {
		t.say("That is not here. `go to {}` walks there.", plain(strings.ToLower(place.name)))
	}
}
