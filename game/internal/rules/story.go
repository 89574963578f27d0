package rules

import (
	"cmp"
	"iter"
	"slices"

	"clew/game/internal/event"
	"clew/world/story"
)

// Chapter is the story of the present level, or nil.
func (s *State) Chapter() *story.Chapter {
	if s.Game.World.Bare {
		return nil // the town is borrowed, and its riddles are not
	}
	return s.Here.Level.Story
}

// Chapters yields the story of the present level, and then that of everywhere. A logic maze has neither, nor has a race.
func (s *State) Chapters() iter.Seq[*story.Chapter] {
	return func(yield func(*story.Chapter) bool) {
		for _, chapter := range [...]*story.Chapter{s.Chapter(), s.Game.World.Story.Everywhere} {
			if chapter == nil || s.InPuzzle() || s.OnCourse() {
				continue
			}
			if !yield(chapter) {
				return
			}
		}
	}
}

// Meets reports whether all of some conditions hold.
func (s *State) Meets(conditions ...story.Condition) bool {
	return s.Game.World.Meets(s.Player, conditions...)
}

// Triggers yields those of one cue whose conditions hold here.
func (s *State) Triggers(cue story.Cue) iter.Seq[*story.Trigger] {
	return func(yield func(*story.Trigger) bool) {
		for chapter := range s.Chapters() {
			for _, t := range chapter.Triggers {
				if t.On != cue || !t.At.Holds(s.Square) || !s.Meets(t.If...) {
					continue
				}
				if !yield(t) {
					return
				}
			}
		}
	}
}

// Awaiting is the trigger that a happening would set off, or nil. One for any thing at all gives way to the others.
func (s *State) Awaiting(h story.Happening) (general *story.Trigger) {
	for chapter := range s.Chapters() {
		for _, t := range chapter.Triggers {
			if !t.Awaits(h) || !s.Meets(t.If...) {
				continue
			}
			if !t.IsForAnything() {
				return t
			}
			general = cmp.Or(general, t)
		}
	}
	return general
}

// RiddlesSolved counts those that the character has solved, and all that the world has.
func (s *State) RiddlesSolved() (solved, all int) {
	for _, chapter := range s.Game.World.Story.Chapters {
		for _, riddle := range chapter.Riddles {
			all++
			if s.Meets(riddle.Goal().Condition) {
				solved++
			}
		}
	}
	return solved, all
}

// Fire sets off a trigger that a command was awaited by. First is an event to come before its effects, or nil.
type Fire struct {
	Trigger *story.Trigger
	First   event.Event
}

func (a Fire) do(t *turn) *event.Refused {
	if a.Trigger.Cost > t.Coins {
		return &event.Refused{Reason: event.CannotAfford, Count: a.Trigger.Cost}
	}
	if a.First != nil {
		t.emit(a.First)
	}
	t.fire(a.Trigger)
	t.fireCued()
	if !a.Trigger.OnlyNotes() && !a.Trigger.MovesPlayer() {
		t.spend()
	}
	return nil
}

// cue notes something that has happened in the course of an action. A trigger with nothing to show fires at once.
// Any other stops a walk, and waits until the room has been described.
func (t *turn) cue(h story.Happening) {
	if t.Chapter() != nil {
		t.queue(t.Awaiting(h))
	}
}

func (t *turn) queue(trigger *story.Trigger) {
	switch {
	case trigger == nil:
		return // as for nearly every step
	case trigger.Text == "" && !trigger.MovesPlayer() && trigger.Run == nil:
		t.fireIfDue(trigger)
	default:
		t.cued = append(t.cued, trigger)
	}
}

// cueFoe is cue for what a foe has done. Nothing fires until all the foes have moved, since an effect may remove one.
func (t *turn) cueFoe(cue story.Cue, f Foe) {
	if t.Chapter() == nil {
		return
	}
	if trigger := t.Awaiting(story.Happening{Cue: cue, At: f.Square, Who: f.Home.Name, Side: f.Aim}); trigger != nil {
		t.cued = append(t.cued, trigger)
	}
}

// fireForFoes fires what the foes have set off, so that the room is described as that leaves it.
func (t *turn) fireForFoes() {
	for _, trigger := range slices.Clone(t.cued) {
		if trigger.Who == nil || trigger.MovesPlayer() {
			continue
		}
		t.cued = slices.DeleteFunc(t.cued, func(other *story.Trigger) bool { return other == trigger })
		t.fireIfDue(trigger)
		t.alarmed = t.alarmed || trigger.Text != ""
	}
}

// mostCued stops triggers that set each other off without end.
const mostCued = 20

// fireCued ends an action.
func (t *turn) fireCued() {
	for i := 0; i < len(t.cued) && i < mostCued; i++ {
		t.fireIfDue(t.cued[i])
	}
	t.cued = nil
}

// fireIfDue does nothing if what has happened since the cue has overtaken it.
func (t *turn) fireIfDue(trigger *story.Trigger) {
	if trigger.Level == t.Level && t.Meets(trigger.If...) && trigger.Cost <= t.Coins {
		t.fire(trigger)
	}
}
