package game

import (
	"clew/game/internal/verbs"
	"clew/parser"
)

// Grammar returns the command table as the parser sees it, so that the parser can be tested on it. It must not be modified.
func Grammar() []parser.Verb { return verbs.Grammar() }

// Verbs lists the words that Tab completes at the start of a command.
func Verbs() []string { return verbs.Words() }
