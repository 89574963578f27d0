// Package rules is what happens. Do takes a State and an Action, changes the one as the other says, and
// gives the events. Preview gives the same events and changes nothing.
//
// There is no sentence here, no parser, and no I/O or clock. The exported methods of State only read.
package rules

import (
	"maps"
	"slices"

	"clew/game/internal/event"
	"clew/world"
	"clew/world/story"
)

// State is the game as one character stands in it, for the length of one typed line.
type State struct {
	*Character
	Game *Game
	// Day is the UTC day, written as 2006-01-02.
	Day string
	// Lucky makes every die fall the player's way, to find out whether a fight can be won at all.
	Lucky bool

	// alarmed means that a new danger has come up, which stops a walk and the rest of the line.
	alarmed bool
	// died means that the character has just woken in the Park.
	died bool
	// leftBehind holds the foes in the room that the player has just stepped out of.
	leftBehind []Foe
	// legs holds the line's steps, if there is a party to follow them.
	legs []leg
	// doing is the latest action. It is here to spare the collector, so no rule may call Do on its own State.
	doing turn
}

// Alarmed reports whether a new danger has come up.
func (s *State) Alarmed() bool { return s.alarmed }

// Died reports whether the character has just fallen, and woken in the Park.
func (s *State) Died() bool { return s.died }

// Item looks an item up by its name.
func (s *State) Item(name string) *world.Item { return s.Game.World.Item(name) }

// Action is something that a character tries. Each has its rule in the file of its subject.
type Action interface {
	// do carries the action out, or says why not. A refusal must come before any change.
	do(t *turn) *event.Refused
}

// turn is an action under way.
type turn struct {
	*State
	events []event.Event
	// moved means that the character has been put somewhere, even if that is where they began.
	moved bool
	// justMet means that the player has walked in on the foes here, who do not strike this turn.
	justMet bool
	// cued holds the triggers that have been set off, and are yet to fire.
	cued []*story.Trigger
}

func (t *turn) emit(e event.Event) {
	if t.events == nil {
		t.events = make([]event.Event, 0, 2) // what a plain step needs
	}
	t.events = append(t.events, e)
}

// Do carries an action out, and gives what happened, in order.
func Do(s *State, action Action) []event.Event {
	s.Game.Touch(s.Character)
	t := &s.doing
	*t = turn{State: s}
	if refused := t.try(action); refused != nil {
		t.emit(refused)
	}
	t.fireCued()
	if t.OnCourse() && !s.Game.preview {
		t.reportToRace()
	}
	if t.moved && !s.Game.preview {
		s.Game.Roster.relist(s.Character)
	}
	return t.events
}

func (t *turn) try(action Action) *event.Refused {
	if shared, isShared := action.(sharedAction); isShared {
		if refused := shared.checkShared(t.State); refused != nil || t.Game.preview {
			return refused
		}
	}
	return action.do(t)
}

// Preview says what would happen, dice included, and leaves s as it is. The State that it gives is a copy as
// the action would leave it, to look at or to go on from. It costs as much as the character has saved.
func Preview(s *State, action Action) (*State, []event.Event) {
	after := *s
	after.Character = s.clone()
	after.leftBehind = slices.Clone(s.leftBehind)
	after.legs = slices.Clip(s.legs)
	after.Game = &Game{
		Races:   s.Game.Races,
		notes:   s.Game.notes,
		World:   s.Game.World,
		Roster:  s.Game.Roster,
		shelves: maps.Clone(s.Game.shelves),
		dailies: s.Game.dailies,
		Ways:    s.Game.Ways,
		effort:  s.Game.effort,
		preview: true,
	}
	s.Game.Exert(copyEffort, 1)
	events := Do(&after, action)
	return &after, events
}

// Report is the action of a command that changes nothing, such as a look. Its one event is given as it is.
type Report struct{ Event event.Event }

func (a Report) do(t *turn) *event.Refused {
	t.emit(a.Event)
	return nil
}

// Reports is Report for several events, of which any may be nil.
type Reports []event.Event

func (a Reports) do(t *turn) *event.Refused {
	for _, e := range a {
		if e != nil {
			t.emit(e)
		}
	}
	return nil
}
