package verbs

import (
	"clew/game/internal/plan"
	"clew/game/internal/rules"
	"clew/parser"
)

// wayWordsOfHints ask for the way on by keys and swords, and not for help with a riddle.
var wayWordsOfHints = list("stairs, stair, key, keys, exit, down, out")

func (l *Line) hint(parser.Command) rules.Action {
	return plan.Hint(l.State, hasAny(lettersOf(l.text), wayWordsOfHints))
}
