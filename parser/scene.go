package parser

import "clew/world/maze"

// Scope says where a thing is. Scopes combine as a set.
type Scope uint8

// The scopes, which a grammar line names in lower case.
const (
	Here    Scope = 1 << iota // loose on the floor
	Held                      // carried or worn
	Ware                      // for sale
	Monster                   // alive and present
	Fixture                   // doors, chests, scenery
	Place                     // somewhere to go
	Player                    // matched by the whole name, whatever characters it holds
	Self                      // also answers to "me"
)

func (s Scope) includes(other Scope) bool { return s&other != 0 }

// Thing is something that a command may name. Things of one name and direction are interchangeable.
type Thing struct {
	ID           int      // the caller's own
	Name         string   // without an article
	Words        []string // its kind, adjectives and aliases
	Scope        Scope
	Obvious      bool // wins a tie, and is supplied when the object is left out
	Number       int  // a ware's place in the shop's list, from 1
	Direction    maze.Direction
	HasDirection bool // a door, which "north door" and "door n" then name
	// Aside makes it lose to whatever else the same words name. Such a Place is never named without a verb.
	Aside bool
	// Remote marks a Place that answers only to its whole name.
	Remote bool
	// Person marks a Fixture that "him" or "her" may stand for, as they may for any Monster.
	Person bool
}

// label tells the thing from all that are not interchangeable with it.
func (t *Thing) label() string {
	if t.HasDirection {
		return t.Direction.String() + " " + t.Name
	}
	return t.Name
}

// isIn reports whether the thing lies in any of some scopes.
func (t *Thing) isIn(scopes Scope) bool { return t.Scope&scopes != 0 }

// Scene is what the player can refer to. It is consulted only when a command needs it.
type Scene interface {
	// Things lists what is in sight for a verb, in every scope. The parser may ask about several verbs for one command,
	// and holds on to each answer until Next returns.
	Things(verb string) []Thing
	// Facing is the compass point last walked, which "left", "right" and "forward" start from.
	Facing() maze.Direction
}

// AtlasScene is a Scene with more places to go to than Things could list for every command.
type AtlasScene interface {
	Scene
	// Atlas gives those places, and how many of them, from the first, the player may name. They are treated as if Things
	// had listed them just before its first Place with a higher ID than theirs, or else last.
	Atlas() (atlas *Atlas, open int)
}

// DescribedScene is a Scene whose things may be called by what has been said of them. It is asked only about a phrase that
// a thing's own words do not cover.
type DescribedScene interface {
	Scene
	// Texts gives a thing's description, and that of the room round it.
	Texts(thing Thing) (own, room string)
	// TellsApart reports whether a word that is not the thing's own belongs to another of its kind, in sight or not.
	TellsApart(word string, thing Thing) bool
}

// RuledScene is a Scene that knows what would be refused, so that it is not suggested.
type RuledScene interface {
	Scene
	Allows(Command) bool
}
