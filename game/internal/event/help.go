package event

import (
	"clew/world"
	"clew/world/maze"
)

// VerbsListed is the index of the help.
type VerbsListed struct{ Families []Family }

// Family is the verbs that the help lists together.
type Family struct {
	Name  string
	Verbs []string
}

// VerbExplained is the help for one verb. One that the game lacks has no Examples.
type VerbExplained struct {
	Name, Help         string
	Examples, Synonyms []string
}

// Assisted marks a run of the daily maze, or of a logic maze, as helped.
type Assisted struct{}

// Tip is given once, at the first moment when it is useful. Saves hold these names.
type Tip string

// The tips.
const (
	ChargeTip  Tip = "charge"
	FightTip   Tip = "fight"
	DeathTip   Tip = "death"
	HurtTip    Tip = "hurt"
	ChestTip   Tip = "chest"
	TakeTip    Tip = "take"
	DoorTip    Tip = "door"
	DownTip    Tip = "down"
	ShopTip    Tip = "shop"
	StepTip    Tip = "step"
	ExploreTip Tip = "explore"
	GearTip    Tip = "gear"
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
	// ShowsTheWay means that it would help a run of the daily maze.
	ShowsTheWay bool
}

// Advice is a kind of Hint.
type Advice uint8

// The kinds of advice, with the fields that each sets.
const (
	Dodge Advice = iota
	FleeHome
	DodgeAndStrike // Monster
	Fight          // Monster
	EquipBetter    // Item
	TryAnotherLevel
	TakeFind  // Item
	OpenChest // Chest
	PlayAgain
	SellLoot  // Shop
	BuyBetter // Item, Shop
	EnterMaze
	HealAtHome
	FetchCoins   // Coins
	BeatGuardian // Monster
	GoDown
	GoDownOrExplore
	WalkToGoal   // Where, Route
	WalkToKey    // Item, Where, Route
	GoBackForKey // Item, Where
	HeadForGoal  // Where
)

func (VerbsListed) event()   {}
func (VerbExplained) event() {}
func (Assisted) event()      {}
func (Tip) event()           {}
func (Hint) event()          {}
