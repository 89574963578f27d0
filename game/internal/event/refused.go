package event

import (
	"strings"

	"clew/world"
	"clew/world/maze"
)

// Refused says why a command was not done, or not all of it. Its Reason says which of the other fields are set.
type Refused struct {
	Reason    Reason
	Item      *world.Item
	Lock      *world.Lock
	Monster   *world.Monster
	Shop      *world.Shop
	Direction maze.Direction
	Count     int
	Thing     Thing
	Tie       Tie
	// Text is a name, something that the player typed, or something from the command table.
	Text string
}

func (*Refused) event() {}

// Refuse gives a refusal whose reason needs no other field.
func Refuse(reason Reason) *Refused { return &Refused{Reason: reason} }

// Reason is an error code. Where several reasons share one, a slash and a word tell them apart.
type Reason string

// Code is the error code that programs are given.
func (r Reason) Code() string {
	code, _, _ := strings.Cut(string(r), "/")
	return code
}

// Reasons for not moving, with the fields that each sets.
const (
	NoWay          Reason = CodeWall // Direction
	OutOfBreath    Reason = CodeLimit + "/steps"
	CutShort       Reason = CodeInterrupted + "/walk"
	NoFarther      Reason = CodeAlreadyHere + "/thing" // Thing
	AlreadyThere   Reason = CodeAlreadyHere + "/place"
	NoWayIn        Reason = CodeWhichWay + "/in"
	NoWayOut       Reason = CodeWhichWay + "/out"
	NoWayOn        Reason = CodeWhichWay + "/on"
	NoTrail        Reason = CodeNoTrail
	TownKnown      Reason = CodeExplored + "/town"
	AllExplored    Reason = CodeExplored + "/level"
	Barred         Reason = CodeBarred // Monster, Direction
	Sealed         Reason = CodeSealed // Monster
	NoRoute        Reason = CodeNoRoute
	ConfirmTravel  Reason = CodeConfirm + "/travel" // Text
	LevelNotOpen   Reason = CodeNotHere + "/level"
	StairsNotFound Reason = CodeNotHere + "/stairs"
	UnknownPlace   Reason = CodeNotHere + "/place" // Text
)

// Reasons to do with things.
const (
	TooFew            Reason = CodeTooFew                 // Item, Count
	AlreadyHeld       Reason = CodeAlreadyHeld            // Thing
	NotOwned          Reason = CodeNotYours               // Thing, Item
	NotHeld           Reason = CodeNotHeld                // Thing
	Elsewhere         Reason = CodeNotHere + "/elsewhere" // Text
	Fixed             Reason = CodeFixed + "/thing"       // Thing
	ChestFixed        Reason = CodeFixed + "/chest"       // Lock
	ChestNotOpen      Reason = CodeNothing + "/chest"     // Lock
	PackFull          Reason = CodeFull + "/pack"         // Count
	FloorFull         Reason = CodeFull + "/floor"        // Count
	NotGear           Reason = CodeNotGear + "/equip"     // Item
	AlreadyInUse      Reason = CodeAlreadyDone + "/equip"
	NotInUse          Reason = CodeAlreadyDone + "/unequip"
	NoUse             Reason = CodeNoUse + "/item"  // Item, Text
	NoUseOn           Reason = CodeNoUse + "/on"    // Item, Thing
	WrongVerb         Reason = CodeNoUse + "/thing" // Thing, Text
	StillHastened     Reason = CodeTooSoon          // Item, Count
	Unhurt            Reason = CodeUnhurt           // Item
	NoThread          Reason = CodeNoThread         // Item
	AlreadyBaited     Reason = CodeAlreadyDone + "/bait"
	CoinsNeedNoTaking Reason = CodeNotHere + "/take-coins"
	CoinsStayInPurse  Reason = CodeNotHere + "/coins"
	OnlyScenery       Reason = CodeScenery + "/other"
)

// Reasons to do with doors and chests.
const (
	NoLockHere     Reason = CodeNothing + "/lock"
	AlwaysOpen     Reason = CodeNoLock + "/way"
	NoLock         Reason = CodeNoLock + "/thing"       // Thing
	WrongKey       Reason = CodeWrongKey + "/lock"      // Item, Lock
	KeyFitsNothing Reason = CodeWrongKey + "/room"      // Item
	NeedsKey       Reason = CodeLocked                  // Lock
	NoKeyToLock    Reason = CodeNoKey                   // Lock
	NotLocked      Reason = CodeAlreadyDone + "/unlock" // Lock
	AlreadyLocked  Reason = CodeAlreadyDone + "/lock"   // Lock
	AlreadyOpen    Reason = CodeAlreadyDone + "/open"   // Lock
	NoNeedToLock   Reason = CodeNoUse + "/lock"         // Lock
)

// Reasons for not fighting, or not fleeing.
const (
	NothingToFight Reason = CodeNothing + "/attack"
	NothingThatWay Reason = CodeNothing + "/direction"
	NotWeapon      Reason = CodeNotGear + "/attack" // Item
	OutOfReach     Reason = CodeOutOfReach          // Monster, Count, Direction
	NoPlayerFights Reason = CodeNoFight + "/player"
	NotMonster     Reason = CodeNoFight + "/thing" // Thing
	NothingToFlee  Reason = CodeNothing + "/flee"
	Cornered       Reason = CodeCornered
)

// Reasons for not trading.
const (
	NoBank          Reason = CodeWrongPlace + "/bank"
	NoShop          Reason = CodeWrongPlace + "/shop"
	NoBuyer         Reason = CodeWrongPlace + "/buyer"
	SoldElsewhere   Reason = CodeWrongPlace + "/buy"  // Item, Shop
	BoughtElsewhere Reason = CodeWrongPlace + "/sell" // Item, Shop
	NotForSale      Reason = CodeNotHere + "/ware"
	NotWanted       Reason = CodeNotWanted // Item
	KeyKept         Reason = CodeKey
	NothingToSpare  Reason = CodeNothing + "/sell"
	NoPrice         Reason = CodeNoPrice            // Thing
	CannotAfford    Reason = CodeTooPoor + "/price" // Count
	TooFewCoins     Reason = CodeTooPoor + "/purse"
	TooFewBanked    Reason = CodeTooPoor + "/bank"
	GaveBefore      Reason = CodeTooPoor + "/gifts" // Count
)

// Reasons to do with logic mazes.
const (
	MoveWalled       Reason = CodeWall + "/puzzle"    // Text
	MoveForbidden    Reason = CodeForbidden + "/move" // Text
	OnlyMoves        Reason = CodeForbidden + "/other"
	Caught           Reason = CodeCaught
	NothingToUndo    Reason = CodeNoTrail + "/undo"
	NothingToRedo    Reason = CodeNoTrail + "/redo"
	ChamberElsewhere Reason = CodeNotHere + "/chamber" // Text, Count
	RouteTooLong     Reason = CodeLimit + "/route"     // Count
	RestUnplayed     Reason = CodeInterrupted + "/solved"
	OnlyPuzzlesUndo  Reason = CodeLacking + "/undo"
	OnlyPuzzlesReset Reason = CodeWrongPlace + "/reset"
	NoDailyPuzzle    Reason = CodeLacking + "/share"
	NothingToShare   Reason = CodeNothing + "/share" // Count
)

// Reasons to do with other players.
const (
	Muted           Reason = CodeMuted
	NothingToReport Reason = CodeMissing + "/report" // Text
	NoWords         Reason = CodeMissing + "/words"  // Text
	SpeechTooLong   Reason = CodeLimit + "/speech"   // Count
	Yourself        Reason = CodeSelf
	NotPlayer       Reason = CodeNotHere + "/player" // Thing
	Apart           Reason = CodeApart               // Text
	Declined        Reason = CodeDeclined            // Text
	TheirPackFull   Reason = CodeFull + "/gift"      // Text
	BadName         Reason = CodeGrammar + "/name"
	TooManyIgnored  Reason = CodeLimit + "/ignore" // Count
	NotIgnored      Reason = CodeAlreadyDone + "/unignore"
)

// Reasons to do with notes, following, watching and replays.
const (
	NoChalkHere        Reason = CodeWrongPlace + "/chalk"
	NoteTooLong        Reason = CodeLimit + "/note"  // Count
	ChalkUsedUp        Reason = CodeLimit + "/chalk" // Count
	WallFull           Reason = CodeFull + "/wall"   // Count
	NoSuchNote         Reason = CodeNothing + "/note"
	WhichNote          Reason = CodeMissing + "/note"
	NotYourNote        Reason = CodeNotYours + "/note" // Text
	NobodyToReplyTo    Reason = CodeNothing + "/reply"
	NotConnected       Reason = CodeNotHere + "/connected" // Text
	NotHereOrConnected Reason = CodeNotHere + "/where"     // Text
	MustStay           Reason = CodeLacking + "/one-line"
	MutedFromTies      Reason = CodeMuted + "/tie"
	Leading            Reason = CodeDeclined + "/leading"
	Ignoring           Reason = CodeDeclined + "/ignoring" // Text
	AlreadyTied        Reason = CodeAlreadyDone + "/tie"   // Text, Tie
	TieForbidden       Reason = CodeDeclined + "/tie"      // Text, Tie
	TiesFull           Reason = CodeFull + "/tie"          // Text, Tie, Count
	Pestering          Reason = CodeTooSoon + "/tie"       // Text
	NoLeader           Reason = CodeNothing + "/leader"
	NoLeadersTrail     Reason = CodeNoRoute + "/leader" // Text
	AskPlayer          Reason = CodeLacking + "/ask"    // Text
	NotTied            Reason = CodeAlreadyDone + "/untie"
	DailyUnfinished    Reason = CodeTooSoon + "/daily"
	PuzzleUnfinished   Reason = CodeTooSoon + "/puzzle"
	NoSuchDay          Reason = CodeGrammar + "/day" // Text, Count
)

// Reasons to do with races.
const (
	NoRace         Reason = CodeNothing + "/race"
	NoRaceOfTheirs Reason = CodeNotHere + "/race"     // Text
	BadRaceWord    Reason = CodeGrammar + "/race"     // Text
	BadRaceSize    Reason = CodeLimit + "/course"     // Count
	RaceFull       Reason = CodeFull + "/race"        // Count
	AlreadyInRace  Reason = CodeAlreadyDone + "/join" // Text
	RaceUnderWay   Reason = CodeAlreadyDone + "/start"
	RaceIsOver     Reason = CodeAlreadyDone + "/race"
	RaceNotRunning Reason = CodeTooSoon + "/end"
	NoRacers       Reason = CodeTooSoon + "/start"
	NotOpener      Reason = CodeNotYours + "/race" // Text
	NotOnCourse    Reason = CodeForbidden + "/race"
	FalseStart     Reason = CodeTooSoon + "/move"
	RaceJustEnded  Reason = CodeInterrupted + "/race"
)

// Reasons to do with the line, and the commands about the game itself.
const (
	LineTooLong      Reason = CodeLimit + "/line"   // Count
	LineTooCostly    Reason = CodeLimit + "/effort" // Count, Text
	RestUndone       Reason = CodeInterrupted + "/line"
	Unsaved          Reason = CodeUnsaved
	Lacking          Reason = CodeLacking              // Text
	NoHelp           Reason = CodeUnknown + "/help"    // Text
	NoSetting        Reason = CodeGrammar + "/setting" // Text
	NoMouse          Reason = CodeNoMouse              // Text
	OwnMouseInPuzzle Reason = CodeNoMouse + "/puzzle"
	TooManyMice      Reason = CodeLimit + "/mice"
	ConfirmRestart   Reason = CodeConfirm + "/restart"
	PasswordShown    Reason = CodeShown
	BadKeysAction    Reason = CodeGrammar + "/keys"
	NotAdmin         Reason = CodeNotAdmin + "/verb" // Text
	KickIsNotAttack  Reason = CodeNotAdmin + "/kick"
	NeedsMore        Reason = CodeMissing + "/admin" // Text
)
