package verbs

import (
	"slices"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/parser"
)

// Mention makes "it" stand for what is most striking in the last of some events that showed anything.
func Mention(memory *parser.Memory, s *rules.State, events []event.Event) {
	for _, e := range events {
		if revealed, ok := e.(event.Revealed); ok {
			memory.Mention(thingsIn(revealed.Focus)...)
		}
		if page, ok := e.(event.Page); ok && (page == event.Room || page == event.BriefRoom) {
			memory.Mention(mostStriking(s)...)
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
