package event

import (
	"clew/world"
	"clew/world/logic"
	"clew/world/maze"
	"clew/world/story"
)

// Hint is the next thing worth doing. Its Advice says which of the other fields are set.
type Hint struct {
	Advice  Advice
	Item    *world.Item
	Monster *world.Monster
	Chest   *world.Lock
	Shop    *world.Shop
	Coins   int
	Where   world.Location
	Route   []maze.Direction
	// About is the trigger that a hint leads to, and Deed what to do next for it.
	About *story.Trigger
	Deed  Deed
	// ShowsTheWay means that it would help a run of the daily maze.
	ShowsTheWay bool
}

// Advice is a kind of Hint.
type Advice uint8

// The kinds of advice, with the fields that each sets.
const (
	Dodge          Advice = iota // Route
	FleeHome                     // Route
	DodgeAndStrike               // Monster, Route
	Fight                        // Monster
	CloseIn                      // Monster, Route
	PushPast                     // Monster, Route
	Drink                        // Item
	EquipBetter                  // Item
	TryAnotherLevel
	TakeFind  // Item
	OpenChest // Chest
	PlayAgain
	SellLoot  // Shop
	BuyBetter // Item, Shop
	EnterMaze
	HealAtHome
	GoShopping
	FetchCoins   // Coins, Route
	BeatGuardian // Monster
	GoDown
	GoDownOrExplore
	WalkToGoal   // Where, Route
	WalkToKey    // Item, Where, Route
	GoBackForKey // Item, Where
	HeadForGoal  // Where
	Nudge        // About
	Explain      // About
	Act          // About, Deed
)

// Deed is one thing to do for a riddle. Its Kind says which of the other fields are set.
type Deed struct {
	Kind  DeedKind
	Item  string
	Route []maze.Direction
	Moves []logic.Move
}

// DeedKind is a kind of Deed.
type DeedKind uint8

// The kinds of deed.
const (
	Perform      DeedKind = iota // the command that the trigger awaits
	Journey                      // to the hint's Where, by its name
	Walk                         // Route
	Steer                        // Moves
	Pause                        // for a turn
	Send                         // the mouse, by the one step of Route
	Fence                        // Item, across the one step of Route
	EnterChamber                 // the one here
)

func (Hint) event() {}
