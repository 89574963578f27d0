package verbs

import (
	"slices"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/parser"
)

// Allows is part of parser.RuledScene.
func (l *Line) Allows(c parser.Command) bool {
	trial := *l
	trial.Memory = new(*l.Memory)
	action := trial.actionOf(c)
	var events []event.Event
	switch action := action.(type) {
	case rules.Report:
		events = append(events, action.Event)
	case rules.Travel:
		// To try a journey or a move on a board could mean making a puzzle, which is slow.
		return !action.Lost && (action.Into != nil || !l.IsAt(action.To))
	case rules.Play:
		return true
	default:
		_, events = rules.Preview(l.State, action)
	}
	return !slices.ContainsFunc(events, isRefusal)
}

func isRefusal(e event.Event) bool {
	_, refused := e.(*event.Refused)
	return refused
}
