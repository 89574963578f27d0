package narrate

import (
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/game/view"
)

// BeginForWatchers starts a second telling of a player's events. InWords is for watchers who have a screen reader.
func (n *Narrator) BeginForWatchers(s *rules.State, inWords bool) *Reply {
	return &Reply{View: &view.View{}, s: s, narrator: n, isForWatchers: true, watchersNeedWords: inWords}
}

// inWords reports whether the reader wants no drawings.
func (r *Reply) inWords() bool {
	if r.isForWatchers {
		return r.watchersNeedWords
	}
	return r.s.Settings.ScreenReader
}

// Relay words one action for watchers. It is headed by the game's own name for the command, and never by what was typed.
func (r *Reply) Relay(verb, direction string, events []event.Event) {
	events = slices.DeleteFunc(slices.Clone(events), isPrivate)
	if len(events) == 0 {
		return
	}
	// A board says for itself what the move was.
	if _, isPlayed := events[0].(event.Played); !isPlayed {
		r.add(faintLine(strings.TrimSpace(r.s.Name + ": " + verb + " " + direction)))
	}
	r.Narrate(events...)
}

// isPrivate holds for an event that may quote a player, or that asks the connection for something.
func isPrivate(e event.Event) bool {
	switch e := e.(type) {
	case event.Spoke, event.Misread, event.Requested, event.MouseCalled, event.SearchCalled:
		return true
	case *event.Refused:
		isTheRulesOwn := e.Reason == event.MoveWalled || e.Reason == event.MoveForbidden
		return e.Text != "" && !isTheRulesOwn
	}
	return false
}

// Sight finishes a telling for watchers, with the Surroundings if any of them draws.
func (r *Reply) Sight(isDrawn bool) ([]view.Block, *view.Watched) {
	r.View.State = r.state()
	r.finishPuzzle()
	watched := &view.Watched{State: r.View.State, Board: r.View.Board}
	if isDrawn {
		watched.Surroundings = r.scenery()
	}
	return r.View.Blocks, watched
}
