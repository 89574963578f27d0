package verbs

import (
	"clew/game/internal/rules"
	"clew/parser"
)

// bareAnswer is nil unless a line that is no command means something to the story.
func (l *Line) bareAnswer(*parser.Failure) rules.Action { return nil }
