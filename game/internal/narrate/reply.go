// Package narrate turns events and state into views. It changes nothing in the game.
package narrate

import (
	"fmt"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/world"
)

// Narrator speaks for one world, on one goroutine.
type Narrator struct {
	// Replies share these.
	townPlaces []string
	exitLines  map[notedExits]view.Text
}

// New makes the narrator of a world.
func New(w *world.World) *Narrator {
	n := &Narrator{exitLines: map[notedExits]view.Text{}}
	for _, place := range w.Town.Places {
		n.townPlaces = append(n.townPlaces, place.Name)
	}
	return n
}

// Reply is a view being written for one player.
type Reply struct {
	View *view.View
	// Drawn means that the view is for a screen of pictures. Its Surroundings stand in for a room's small map and for its Words.
	Drawn bool
	// isForWatchers marks a second telling, and watchersNeedWords one for those who have a screen reader.
	isForWatchers, watchersNeedWords bool
	s                                *rules.State
	narrator                         *Narrator
	// opening is the place in the view where the present action's words begin.
	opening int
	// found counts the coins that it has walked over, and foundAt is the place that says so.
	found, foundAt int
	// board is the latest drawing of a logic maze, and solvedPuzzle is set if the line solved one.
	board        *view.Board
	solvedPuzzle *event.Standing
}

// Begin starts a view for a player.
func (n *Narrator) Begin(kind view.Kind, s *rules.State) *Reply {
	return n.BeginIn(new(Reply), kind, s)
}

// BeginIn is Begin, in a Reply that has been finished with.
func (n *Narrator) BeginIn(r *Reply, kind view.Kind, s *rules.State) *Reply {
	*r = Reply{View: view.New(kind), s: s, narrator: n}
	return r
}

// Understood notes how a command was read. Assumed is shown, if it is not what was typed.
func (r *Reply) Understood(verb, direction, assumed string) {
	r.View.Verb = verb
	r.View.Direction = direction
	if assumed != "" {
		r.add(faintLine("(" + assumed + ")"))
	}
}

// Narrate words the events of one action. It must come before the next, since a Page shows the state as it then is.
func (r *Reply) Narrate(events ...event.Event) {
	r.opening = len(r.View.Blocks)
	r.found = 0
	for _, e := range events {
		r.narrate(e)
	}
}

// narrate passes an event to each subject in turn, until one reports that it was theirs.
func (r *Reply) narrate(e event.Event) {
	for _, subject := range subjects {
		told := subject(r, e)
		if told {
			return
		}
	}
	panic(fmt.Sprintf("there are no words for %T", e))
}

// Each subject has a file, and an event belongs to the one named like its own.
var subjects = []func(*Reply, event.Event) bool{
	(*Reply).narrateMoving,
	(*Reply).narrateLooking,
	(*Reply).narrateThings,
	(*Reply).narrateFights,
	(*Reply).narrateTrade,
	(*Reply).narratePuzzles,
	(*Reply).narrateChambers,
	(*Reply).narratePeople,
	(*Reply).narrateNotes,
	(*Reply).narrateTies,
	(*Reply).narrateRaces,
	(*Reply).narrateStory,
	(*Reply).narrateHelp,
	(*Reply).narrateSession,
	(*Reply).narrateRefused,
}

func (r *Reply) add(block view.Block) { r.View.Blocks = append(r.View.Blocks, block) }

// say takes the game's or an author's words as its format. A player's words go only in spans.
func (r *Reply) say(format string, spans ...view.Span) { r.add(view.Format(format, spans...)) }

// ask is say for a question, which the next line may answer.
func (r *Reply) ask(question string, choices ...string) {
	text := view.Format(question)
	r.add(text)
	r.View.Question = text.String()
	r.View.Choices = choices
}
