package plan

import (
	"slices"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/world/maze"
	"clew/world/story"
)

// errand is something worth doing, as it would be with no foe about.
type errand struct {
	event.Hint
	// to is where in this level it takes the player. It is nil for one that is done on the spot.
	to story.Area
	// then is the steps that must be walked from there, with no pause for a fight.
	then []maze.Direction
	// optional means that it is not worth a risk, or a walk home to heal.
	optional bool
	// leaves means that it is done in another level.
	leaves bool
}

// An adviser looks for one kind of thing to do, and gives nil if there is none.
type adviser func(*rules.State) *errand

// The most pressing come first. The last of each list always has something to say.
var (
	anywhere = []adviser{adviseOnGear, adviseOnHopelessMaze, adviseOnFinds}
	inTown   = []adviser{adviseIdleWinner, adviseSelling, adviseBuying, adviseOnFirstGoal, adviseOnLostKey, adviseDeepest}
	byForce  = []adviser{adviseHealing, adviseOnCoins, adviseOnward}
	byWit    = []adviser{adviseHealing, adviseOnCoins, adviseShopping, adviseOnGoalsHere, adviseOnStairs, adviseOnFirstGoal, adviseOnWhatIsLeft}
)

// Hint gives the next hint. A riddle has three, of which the last is the command. With wayOnly, riddles are left out.
func Hint(s *rules.State, wayOnly bool) rules.Action {
	e := advise(s, wayOnly, true)
	if e.optional && !e.ShowsTheWay && s.Game.World.Story.Chapters != nil {
		if !s.HasDeclined(e.Hint) {
			return rules.Remind{Chore: e.Hint}
		}
		e = advise(s, wayOnly, false)
	}
	hint := e.Hint
	if hint.Advice == event.Act {
		prompts := promptsFor(hint)
		if given := s.HintsGiven(hint.About); given < len(prompts) {
			return rules.Prompt{About: hint.About, Hint: prompts[given]}
		}
	}
	if hint.ShowsTheWay {
		return rules.Assist{Help: hint}
	}
	return rules.Report{Event: hint}
}

// promptsFor lists the hints that come before a command, as far as the author wrote any.
func promptsFor(hint event.Hint) (prompts []event.Hint) {
	if hint.About.Nudge != "" {
		prompts = append(prompts, event.Hint{Advice: event.Nudge, About: hint.About})
	}
	if hint.About.Explain != "" {
		prompts = append(prompts, event.Hint{Advice: event.Explain, About: hint.About})
	}
	return prompts
}

// advise takes the first errand that the player can live through, or else the first that matters. Its hint is what to do now.
func advise(s *rules.State, wayOnly, withOptional bool) *errand {
	if hint := dodge(s); hint != nil {
		return &errand{Hint: *hint}
	}
	var fallback *errand
	for _, adviser := range slices.Concat(anywhere, advisersFor(s, wayOnly)) {
		e := adviser(s)
		if e == nil || e.optional && !withOptional {
			continue
		}
		if e.leaves && fallback != nil {
			break // the next hint would only send the player back
		}
		hint, isSafe := withCare(s, e)
		now := &errand{Hint: hint, optional: e.optional && hint.Advice == e.Advice}
		if isSafe {
			return now
		}
		if fallback == nil && !e.optional {
			fallback = now
		}
	}
	return fallback
}

func advisersFor(s *rules.State, wayOnly bool) []adviser {
	switch {
	case s.InTown():
		return inTown
	case wayOnly || s.Here.Level.Number < 0 || s.Game.World.Story.Chapters == nil:
		return byForce
	}
	return byWit
}
