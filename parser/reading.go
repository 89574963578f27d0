package parser

// reading is one way to understand a command, which may be a failure. The zero value is no reading at all.
type reading struct {
	Command
	failure *Failure
	verb    *Verb
	line    string
	whole   span   // the command, without its filler
	fault   span   // the word at fault, or the place for an answer
	head    edit   // the first word, spelt out
	repairs []edit // misspelt words
	supply  *edit  // an object that was left out
	offer   offer  // what to suggest, if it fails

	literals       int  // words matched by the grammar line's own
	strays         int  // things outside the preferred scopes
	omitted        int  // slots that were left out
	shortened      bool // a thing was named by a prefix
	ignored        bool // <rest> took some words
	nameCut        bool // one name was cut in two
	asksAmount     bool // it asks "how much?", where "what?" would cover that too
	isPlainlyNamed bool // with no verb, the words are a fixture, or the whole name of a place
	keepsLast      bool // it is about the last command, and does not take its place
	reworded       bool // it is read from plainer words than were typed
	hasText        bool // <text> took the rest of the line
}

func failed(code, message string) reading {
	return reading{failure: &Failure{Code: code, Message: message}}
}

func cancelled() reading { return failed(CodeCancelled, "Very well.") }

// fail records the first thing to go wrong.
func (rd *reading) fail(at span, failure Failure) {
	if rd.failure == nil {
		rd.failure = &failure
		rd.fault = at
	}
}

// failOffering is fail, with a suggestion.
func (rd *reading) failOffering(at span, failure Failure, suggestion offer) {
	if rd.failure == nil {
		rd.offer = suggestion
	}
	rd.fail(at, failure)
}

func (rd *reading) failedWith(code string) bool { return rd.failure != nil && rd.failure.Code == code }

// isDeadEnd reports whether the reading fails with no question that could save it.
func (rd *reading) isDeadEnd() bool { return rd.failure != nil && !rd.failure.Question }

// isConvincing reports whether the reading is clean on its merits, since <text> would fit any words.
func (rd *reading) isConvincing() bool { return rd.outcome() == clean && !rd.hasText }

// onlyShortens reports whether the reading is sound, but names a thing by a prefix.
func (rd *reading) onlyShortens() bool { return rd.shortened && rd.outcome().isSound() }

// repairsWord reports whether the reading stands thanks to repairs, of which the first is to a certain word.
func (rd *reading) repairsWord(word token) bool {
	return rd.outcome() == repaired && rd.repairs[0].start == word.start
}

// hasLoneObject reports whether the command names one thing that is no place, and nothing else.
func (rd *reading) hasLoneObject() bool {
	return len(rd.Things) == 1 && !rd.Things[0].isIn(Place) && rd.Second == nil && !rd.HasDirection
}
