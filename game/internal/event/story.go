package event

import (
	"clew/world"
	"clew/world/maze"
	"clew/world/story"
)

// Told is some of the author's words.
type Told struct{ Text string }

// PieceFound is part of the story, read for the first time.
type PieceFound struct{ Text string }

// Noted is a new entry in the journal.
type Noted struct{}

// RiddleSolved comes before its reward.
type RiddleSolved struct{ Riddle *story.Riddle }

// Received is what the story puts in the pack. Upgrades are the items among it that beat the gear in use.
type Received struct{ Items, Upgrades []string }

// Paid is what a trigger cost.
type Paid struct{ Amount, Total int }

// Greeted is a person's greeting, with what is worth asking them.
type Greeted struct {
	Name, Greeting string
	Topics         []string
}

// Ran is an outing by the right-hand rule. Its Path begins where the runner did.
type Ran struct {
	Who   string
	Level *world.Level
	Path  []maze.Square
}

// MouseBack is the mouse's return from an outing that set nothing off. Item is what it brought, or nil.
type MouseBack struct{ Item *world.Item }

// FenceSet is the fence put across one side of the player's room. Guessed means that the player named no side.
type FenceSet struct {
	Item    *world.Item
	Side    maze.Direction
	Guessed bool
	Text    string
}

// FenceLifted is the fence taken up again.
type FenceLifted struct{ Item *world.Item }

// Unheeded is a word or a kindness wasted on a monster.
type Unheeded struct{ Thing Thing }

// Nodded is a person's answer to thanks or a farewell.
type Nodded struct{}

// Fruitless is something done to a thing that nothing comes of.
type Fruitless struct{ Thing Thing }

// Ended is an ending, each time that it is reached. It is nil in a world that names none.
type Ended struct{ Ending *story.Ending }

// Won follows the first Ended.
type Won struct{ Moves int }

// Journal asks for a part of the journal.
type Journal uint8

// The parts.
const (
	OpenQuestions Journal = iota
	AllClues
	StorySoFar
)

// Reasons to do with the story, with the fields that each sets.
const (
	NobodyToTalkTo Reason = CodeLacking + "/talk"
	NoQuestion     Reason = CodeNothing + "/answer"
	ItemKept       Reason = CodeNotWanted + "/kept" // Item
	NoErrands      Reason = CodeLacking + "/send"
	MouseNotYours  Reason = CodeNoMouse + "/send" // Text
	SendWhere      Reason = CodeWhichWay + "/send"
	MouseWalled    Reason = CodeWall + "/send"    // Direction
	FenceWalled    Reason = CodeWall + "/fence"   // Direction
	Harmless       Reason = CodeNoFight + "/tame" // Monster
)

func (Told) event()         {}
func (PieceFound) event()   {}
func (Noted) event()        {}
func (RiddleSolved) event() {}
func (Received) event()     {}
func (Paid) event()         {}
func (Greeted) event()      {}
func (Ran) event()          {}
func (MouseBack) event()    {}
func (FenceSet) event()     {}
func (FenceLifted) event()  {}
func (Unheeded) event()     {}
func (Nodded) event()       {}
func (Fruitless) event()    {}
func (Ended) event()        {}
func (Won) event()          {}
func (Journal) event()      {}
