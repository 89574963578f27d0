package verbs

import (
	"slices"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/parser"
)

// Mention makes "it" stand for what is most striking in the last of some events that showed anything, and
// "where I was" for where their walk began.
func Mention(memory *parser.Memory, s *rules.State, events []event.Event) {
	for _, e := range events {
		switch e := e.(type) {
		case event.Revealed:
			memory.Mention(thingsIn(e.Focus)...)
		case event.Page:
			if e == event.Room || e == event.BriefRoom {
				memory.Mention(mostStriking(s)...)
			}
		case event.Moved:
			noteWalk(&memory.Bearings, s, e)
		case event.Died:
			noteFall(&memory.Bearings, e.Where)
		}
	}
}

// mostStriking is a foe, or else the loose things, or else what can be opened.
func mostStriking(s *rules.State) []parser.Thing {
	if things := thingsIn(s.Focus()); things != nil {
		return things
	}
	return slices.DeleteFunc(lockThings(s, "open"), func(lock parser.Thing) bool { return !lock.Obvious })
}

func thingsIn(focus event.Focus) (things []parser.Thing) {
	if focus.Foe != nil {
		return []parser.Thing{foeThing(0, *focus.Foe)}
	}
	for _, name := range focus.Items {
		things = append(things, parser.Thing{Name: name})
	}
	return things
}
