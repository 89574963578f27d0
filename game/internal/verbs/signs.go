package verbs

import (
	"clew/game/internal/rules"
	"clew/parser"
)

// signAction is nil unless a command acts on a sign that hides something.
func (l *Line) signAction(parser.Command) rules.Action { return nil }
