package game

import (
	"slices"
	"strings"

	"clew/parser"
	"clew/world"
	"clew/world/maze"
)

// scene is what the parser may match a player's nouns against.
type scene struct{ t *turn }

func (s scene) Facing() maze.Direction { return s.t.Facing }

func (s scene) Atlas() (atlas *parser.Atlas, open int) { return s.t.dm.atlas, s.t.deepestOpen() }

func (s scene) Things(verb string) []parser.Thing {
	t := s.t
	things := []parser.Thing{{Name: "yourself", Scope: parser.Self}}
	for _, name := range t.onFloor() {
		things = append(things, t.itemThing(name, parser.Here))
	}
	for _, name := range t.inPack() {
		held := t.itemThing(name, parser.Held)
		held.Obvious = t.suits(verb, t.item(name))
		things = append(things, held)
	}
	for i, ware := range t.wares() {
		offered := t.itemThing(ware.name, parser.Ware)
		offered.Number = i + 1
		things = append(things, offered)
	}
	for i, f := range t.foesInSight() {
		things = append(things, foeThing(i, f))
	}
	things = append(things, t.fixtures(verb)...)
	for id, d := range t.nearDestinations() {
		things = append(things, d.thing(id))
	}
	for _, other := range t.addressable(verb) {
		things = append(things, parser.Thing{Name: other.name, Scope: parser.Player})
	}
	return things
}

// foeThing takes the foe's place in foesInSight.
func foeThing(i int, f foe) parser.Thing {
	return parser.Thing{
		ID: i, Name: f.kind.Name, Words: append([]string{"monster", "enemy"}, f.kind.Words...), Scope: parser.Monster,
		Obvious: i == 0 && f.distance == 0, Direction: f.side, HasDirection: f.distance > 0,
	}
}

// mention makes "it" stand for what is most striking here: a foe, or else loose things, or else something to open.
func (t *turn) mention() {
	var things []parser.Thing
	for _, name := range t.onFloor() {
		things = append(things, parser.Thing{Name: name})
	}
	if foes := t.foesInSight(); foes != nil {
		things = []parser.Thing{foeThing(0, foes[0])}
	}
	if things == nil && t.locksHere() != nil {
		things = slices.DeleteFunc(t.fixtures("open"), func(fixture parser.Thing) bool { return !fixture.Obvious })
	}
	t.seat.memory.Mention(things...)
}

var kindWords = map[world.Kind][]string{
	world.Gem: {"gem", "treasure", "loot"}, world.Treasure: {"treasure", "loot"}, world.Weapon: {"weapon"},
	world.Armour: {"armour", "armor"}, world.Booster: {"booster"}, world.Key: {"key"},
}

func (t *turn) itemThing(name string, scope parser.Scope) parser.Thing {
	item := t.item(name)
	return parser.Thing{Name: name, Words: slices.Concat(item.Words, kindWords[item.Kind]), Scope: scope}
}

// suits reports whether a held item is the obvious one for a verb.
func (t *turn) suits(verb string, item *world.Item) bool {
	switch verb {
	case "lock", "unlock", "open", "use":
		return slices.ContainsFunc(t.locksHere(), func(lock *world.Lock) bool { return lock.Key == item.Name })
	case "equip":
		return t.outdoes(item)
	case "unequip":
		return t.inUse(item.Name)
	}
	return false
}

// fixtures lists the doors and chests, whose IDs are their places in locksHere, and then the scenery.
func (t *turn) fixtures(verb string) (things []parser.Thing) {
	for i, lock := range t.locksHere() {
		fixture := parser.Thing{ID: i, Name: lock.Name, Words: []string{"chest", "box", "lid", "lock"}, Scope: parser.Fixture}
		if fixture.Direction, fixture.HasDirection = t.sideOf(lock); fixture.HasDirection {
			fixture.Words = []string{"door", "gate", "lock"}
		}
		switch state := t.visit.State(lock); verb {
		case "open", "unlock":
			fixture.Obvious = state != world.Open
		case "lock", "close":
			fixture.Obvious = state == world.Open && fixture.HasDirection
		}
		things = append(things, fixture)
	}
	for _, scenery := range t.scenery() {
		fixture := parser.Thing{ID: sceneryID, Name: scenery.Name, Scope: parser.Fixture}
		if scenery.Name == writing {
			fixture.Words = []string{"scratches", "clue", "message", "words", "wall"}
		}
		things = append(things, fixture)
	}
	return things
}

const sceneryID = -1

// lockNamed is nil unless the thing is a door or a chest.
func (t *turn) lockNamed(named parser.Thing) *world.Lock {
	if named.Scope != parser.Fixture || named.ID == sceneryID {
		return nil
	}
	return t.locksHere()[named.ID]
}

// addressable lists the players that a command may name.
func (t *turn) addressable(verb string) []*character {
	const few = 50
	everyone := t.dm.company.all
	switch {
	case verb != "tell" && verb != "give":
		nearby, _ := t.dm.others(t.character, few)
		return nearby
	case len(everyone) <= few:
		return everyone
	}
	// Matching thousands of names word by word would hold up the whole game.
	line := strings.ToLower(t.line)
	var named []*character
	for _, c := range everyone {
		if strings.Contains(line, strings.ToLower(c.name)) {
			named = append(named, c)
		}
	}
	return named
}

// playerNamed is nil unless someone of that name is connected.
func (t *turn) playerNamed(name string) *character {
	for _, c := range t.dm.company.all {
		if strings.EqualFold(c.name, name) {
			return c
		}
	}
	return nil
}
