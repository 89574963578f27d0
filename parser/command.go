package parser

import "clew/world/maze"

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
	Persist      bool   // it is to be done over and over: "keep attacking", "until it is dead"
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
	RealWord     bool   // with CodeUnknown, the first word is English, and so may be a verb that the table lacks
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
