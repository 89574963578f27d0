package event

import (
	"clew/world"
	"clew/world/maze"
)

// Page asks for one view of the state.
type Page uint8

// The pages.
const (
	Room      Page = iota
	BriefRoom      // the room without its prose
	Threats        // the foes that can be seen or heard from here
	Exits
	PuzzleChoices // the moves that a logic maze allows
	Chambers
	Map
	Floor
	Wall
	Writing // on the wall
	Inventory
	Status
	Wares
	Who
	IgnoreList
	Chalk   // the notes in this room
	Company // the party, and who watches whom
	Settings
	Mice
	HelpWithAgain
	NothingHidden // all that a search of the room comes to
)

// LookedAlong asks what lies one way.
type LookedAlong struct{ Direction maze.Direction }

// ItemExamined asks what an item is, and what it is good for.
type ItemExamined struct{ Item *world.Item }

// ItemsValued asks what some items cost, and who would buy them.
type ItemsValued struct{ Items []string }

// LockExamined asks how a door or a chest stands.
type LockExamined struct{ Lock *world.Lock }

// SceneryExamined shows what the author wrote of something in a place.
type SceneryExamined struct{ Description string }

// CacheEmptied is the finding of hidden coins, in the author's words. CoinsFound follows it.
type CacheEmptied struct{ Text string }

// FoeExamined shows how strong a foe is.
type FoeExamined struct {
	Monster *world.Monster
	Health  int
}

// PlayerExamined shows how far another player has come.
type PlayerExamined struct {
	Name           string
	Moves, Deepest int
}

// DistantPlaceExamined is a look at a place that is somewhere else. Sentence is what this room says of it, if anything.
type DistantPlaceExamined struct{ Name, Sentence string }

func (Page) event()                 {}
func (LookedAlong) event()          {}
func (ItemExamined) event()         {}
func (ItemsValued) event()          {}
func (LockExamined) event()         {}
func (SceneryExamined) event()      {}
func (CacheEmptied) event()         {}
func (FoeExamined) event()          {}
func (PlayerExamined) event()       {}
func (DistantPlaceExamined) event() {}
