package verbs

import (
	"slices"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/parser"
	"clew/world"
)

// Texts is part of parser.DescribedScene.
func (l *Line) Texts(named parser.Thing) (own, room string) {
	room = l.Here.Name() + ". " + l.Description()
	switch named.Scope {
	case parser.Held, parser.Here, parser.Ware:
		item := l.Item(named.Name)
		return item.Phrase + ". " + item.Description, room
	case parser.Monster:
		monster := l.FoesInSight()[named.ID].Monster
		return monster.Phrase + ". " + monster.Description, room
	case parser.Fixture:
		return l.fixtureText(named), room
	case parser.Place:
		if named.ID < firstLevelID {
			return "", l.landmark(named.ID).At.Description()
		}
	}
	return "", ""
}

func (l *Line) fixtureText(named parser.Thing) string {
	if lock := l.lockNamed(named); lock != nil {
		return string(l.Visiting.State(lock)) + ". " + lock.Description
	}
	if scenery := l.scenery(named.Name); scenery != nil {
		return scenery.Description
	}
	return ""
}

// TellsApart is part of parser.DescribedScene. Only items have fellows that are out of sight.
func (l *Line) TellsApart(word string, named parser.Thing) bool {
	if named.Scope&(parser.Held|parser.Here|parser.Ware) == 0 {
		return false
	}
	item := l.Item(named.Name)
	for other := range l.Game.World.AllItems() {
		if other.Kind == item.Kind && other != item && isCalled(other, word) {
			return true
		}
	}
	return false
}

func isCalled(item *world.Item, word string) bool {
	return slices.Contains(item.Words, word) || slices.Contains(lettersOf(item.Name), word)
}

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
