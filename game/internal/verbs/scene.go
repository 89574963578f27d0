package verbs

import (
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/parser"
	"clew/world"
	"clew/world/maze"
)

// Facing is part of parser.Scene.
func (l *Line) Facing() maze.Direction {
	if l.InPuzzle() {
		return l.boardFacing()
	}
	return l.State.Facing
}

// Things is part of parser.Scene: it lists what the player's nouns may name.
func (l *Line) Things(verb string) []parser.Thing {
	things := []parser.Thing{{Name: "yourself", Scope: parser.Self}}
	for _, name := range l.OnFloor() {
		things = append(things, itemThing(l.Item(name), parser.Here))
	}
	for _, name := range l.InPack() {
		item := l.Item(name)
		held := itemThing(item, parser.Held)
		held.Obvious = l.suits(verb, item)
		things = append(things, held)
	}
	for i, ware := range l.Wares() {
		offered := itemThing(l.Item(ware.Name), parser.Ware)
		offered.Number = i + 1
		things = append(things, offered)
	}
	foes := l.FoesInSight()
	for i, f := range foes {
		foe := foeThing(i, f.Sighting)
		foe.Aside = f.Distance > 0 && slices.ContainsFunc(foes, func(other rules.Foe) bool {
			return other.Distance == 0 && other.Monster == f.Monster
		})
		things = append(things, foe)
	}
	things = append(things, lockThings(l.State, verb)...)
	things = append(things, l.sceneryThings(verb)...)
	things = l.appendPlaces(things, verb)
	for _, other := range l.addressable(verb) {
		things = append(things, parser.Thing{Name: other.Name, Scope: parser.Player})
	}
	l.Game.Exert(rules.NameEffort, len(things))
	return things
}

var kindWords = map[world.Kind][]string{
	world.Gem:      {"gem", "treasure", "loot"},
	world.Treasure: {"treasure", "loot"},
	world.Weapon:   {"weapon"},
	world.Armour:   {"armour", "armor"},
	world.Booster:  {"booster"},
	world.Key:      {"key"},
}

func itemThing(item *world.Item, scope parser.Scope) parser.Thing {
	return parser.Thing{Name: item.Name, Words: slices.Concat(item.Words, kindWords[item.Kind]), Scope: scope}
}

// suits reports whether a held item is the obvious one for a verb.
func (l *Line) suits(verb string, item *world.Item) bool {
	switch verb {
	case "lock", "unlock", "open", "use":
		return l.lockFor(item) != nil
	case "equip":
		return l.Gain(item) > 0
	case "unequip":
		return l.InUse(item.Name)
	}
	return false
}

// foeThing takes the foe's place in FoesInSight, which becomes its ID.
func foeThing(i int, f event.Sighting) parser.Thing {
	return parser.Thing{
		ID:           i,
		Name:         f.Monster.Name,
		Words:        append([]string{"monster", "enemy"}, f.Monster.Words...),
		Scope:        parser.Monster,
		Obvious:      i == 0 && f.Distance == 0,
		Direction:    f.Side,
		HasDirection: f.Distance > 0,
	}
}

// lockThings lists the doors and the chest, whose IDs are their places in LocksHere.
func lockThings(s *rules.State, verb string) (things []parser.Thing) {
	for i, lock := range s.LocksHere() {
		side, isDoor := s.SideOf(lock)
		thing := parser.Thing{ID: i, Name: lock.Name, Scope: parser.Fixture, Direction: side, HasDirection: isDoor}
		if isDoor {
			thing.Words = []string{"door", "gate", "lock"}
		} else {
			thing.Words = []string{"chest", "box", "lid", "lock"}
		}
		isOpen := s.Visiting.State(lock) == world.Open
		switch verb {
		case "open", "unlock":
			thing.Obvious = !isOpen
		case "lock", "close":
			thing.Obvious = isOpen && isDoor
		}
		things = append(things, thing)
	}
	return things
}

// lockNamed is nil unless the thing is a door or a chest.
func (l *Line) lockNamed(named parser.Thing) *world.Lock {
	if named.Scope != parser.Fixture || named.ID == sceneryID {
		return nil
	}
	return l.LocksHere()[named.ID]
}

// lockFor is the door or chest here that a key fits, or nil.
func (l *Line) lockFor(key *world.Item) *world.Lock {
	for _, lock := range l.LocksHere() {
		if lock.Key == key.Name {
			return lock
		}
	}
	return nil
}

// sceneryID tells scenery from the other fixtures.
const sceneryID = -1

// The names of what is in a maze without the author's saying so.
const (
	writing = "scratched writing"
	wall    = "wall"
)

// sceneryThings is what the author gave the place, with the wall or the writing on it.
func (l *Line) sceneryThings(verb string) (things []parser.Thing) {
	if l.InPuzzle() {
		return []parser.Thing{l.boardThing()}
	}
	add := func(name string, words ...string) {
		things = append(things, parser.Thing{ID: sceneryID, Name: name, Words: words, Scope: parser.Fixture})
	}
	for _, feature := range l.Features() {
		add(feature.Name, feature.Words...)
		added := &things[len(things)-1]
		added.Aside = isTravelling(verb) && l.yieldsToPlaces(*added)
		person := l.personNamed(added)
		added.Person = person != nil && !rules.IsCompanion(person)
	}
	if l.Here.Clue() != "" {
		add(writing, "scratches", "clue", "message", "words", wall)
	} else if !l.InTown() && l.scenery(wall) == nil {
		add(wall)
	}
	return things
}

// yieldsToPlaces reports whether scenery leads nowhere, and may be the outside of somewhere that can be entered: a shop
// seen from the street, or the hatch of a chamber.
func (l *Line) yieldsToPlaces(scenery parser.Thing) bool {
	if l.leadsSomewhere(scenery) {
		return false
	}
	chamber := l.ChamberHere()
	return l.InTown() || chamber != nil && sharesWord(scenery, append(lettersOf(chamber.Name), chamber.Words...))
}

func sharesWord(thing parser.Thing, words []string) bool {
	isShared := func(word string) bool { return slices.Contains(words, word) }
	return isShared(thing.Name) || slices.ContainsFunc(thing.Words, isShared)
}

// scenery is the feature here that has a name, or nil.
func (l *Line) scenery(name string) *world.Feature {
	for _, feature := range l.Features() {
		if feature.Name == name {
			return &feature
		}
	}
	return nil
}

// mostAddressable is how many players' names a noun is matched against word by word. Thousands would hold up the game.
const mostAddressable = 50

// reachesAnyone names the rows that may be about a player who is elsewhere.
var reachesAnyone = list("tell, give, follow, catch-up, watch, dismiss, whereis")

// addressable lists the players that a command may name.
func (l *Line) addressable(verb string) (players []*rules.Character) {
	if !slices.Contains(reachesAnyone, verb) {
		players, _ = l.Others(mostAddressable)
		return players
	}
	everyone := l.Game.Roster.All()
	if len(everyone) <= mostAddressable {
		return everyone
	}
	text := strings.ToLower(l.text)
	for _, c := range everyone {
		if strings.Contains(text, strings.ToLower(c.Name)) {
			players = append(players, c)
		}
	}
	return players
}

// thingOf describes a named thing for a refusal.
func thingOf(named parser.Thing) event.Thing {
	return event.Thing{Name: named.Name, IsPlayer: named.Scope == parser.Player, IsSelf: named.Scope == parser.Self}
}

// The parser finds these by a type assertion, so a changed method would otherwise be passed over in silence.
var (
	_ parser.AtlasScene     = (*Line)(nil)
	_ parser.DescribedScene = (*Line)(nil)
	_ parser.RuledScene     = (*Line)(nil)
)
