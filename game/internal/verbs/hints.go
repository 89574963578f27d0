package verbs

import (
	"clew/game/internal/plan"
	"clew/game/internal/rules"
	"clew/parser"
)

func (l *Line) hint(parser.Command) rules.Action {
	hint := plan.Hint(l.State)
	if hint.ShowsTheWay {
		return rules.Assist{Help: hint}
	}
	return report(hint)
}
