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
}

// label tells the thing from all that are not interchangeable with it.
func (t *Thing) label() string {
	if t.HasDirection {
		return t.Direction.String() + " " + t.Name
	}
	return t.Name
}

// Scene is what the player can refer to. It is consulted only when a command needs it.
type Scene interface {
	// Things lists what is in sight for a verb, in every scope. The parser may ask about several verbs for one command,
	// and holds on to each answer until Next returns.
	Things(verb string) []Thing
	// Facing is the compass point last walked, which "left", "right" and "forward" start from.
	Facing() maze.Direction
}

// Command is one thing that the player asked for. Its things may lie outside the scopes that the verb prefers, so that
// the rule can say why they will not do.
type Command struct {
	Verb         string // the row's Name
	Word         string // the synonym used, in full: "drink", "pick up"; empty for a bare direction, place or thing
	Direction    maze.Direction
	HasDirection bool
	Count        int     // from <count> or <amount>; otherwise 0
	Things       []Thing // one entry for each unit: "buy 3 cocoa" holds the ware three times
	All          bool    // Things came from "all" or a plural, or the amount is everything
	Second       *Thing  // nil if there is none
	Text         string
	Assumed      string // the command as it was understood, if a word was repaired or an object supplied
	Confirmed    bool   // the player said yes after Memory.Confirm
}

// Failure says why a command could not be read, or asks what is needed to read it.
type Failure struct {
	Code         string // one of the Code constants
	Message      string // whole sentences; words in backquotes are something to type
	Question     bool   // the next line may answer it
	Choices      []string
	Verb         string // the row's Name, if the verb was understood
	Direction    maze.Direction
	HasDirection bool
	Noun         string // with CodeNotHere, the words that named nothing in sight, in lower case
}

// The values of Failure.Code.
const (
	CodeEmpty     = "empty"        // no command in the line
	CodeUnknown   = "unknown-word" // no verb
	CodeGrammar   = "grammar"      // a verb, with words that do not fit it
	CodeNotHere   = "not-here"     // a noun that names nothing in sight
	CodeNothing   = "nothing"      // nothing for "all", "again" or a verb without its object to apply to
	CodeMissing   = "missing"      // "Buy what?"
	CodeAmbiguous = "ambiguous"    // "Which key?"
	CodeConfirm   = "confirm"      // "Did you mean ...?"
	CodeCancelled = "cancelled"    // a negated line, or the answer no
	CodeLimit     = "limit"        // past one of the limits
)
