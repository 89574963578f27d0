package rules

import (
	"clew/game/internal/event"
	"clew/world"
	"clew/world/story"
)

// leaveLevel takes an exit that names another level.
func (w *walk) leaveLevel(exit world.Exit) {
	if exit.Leads == world.Onward {
		w.finishLevel()
	}
	if exit.To.Level == world.TodayID {
		w.forgetOtherDays()
	}
	if exit.To.Ending {
		w.end(w.endingByStairs(), exit.To)
		return
	}
	w.enter(exit.To)
}

// endingByStairs is nil if the world names none that holds.
func (s *State) endingByStairs() *story.Ending {
	for _, ending := range s.Game.World.Story.Endings {
		if s.Meets(ending.If...) {
			return ending
		}
	}
	return nil
}

// end brings the character out in the town: at a target, unless the ending has a place of its own.
func (w *walk) end(ending *story.Ending, to *world.Target) {
	w.emit(event.Ended{Ending: ending})
	if ending != nil {
		w.Game.World.Reach(w.Player, ending)
	}
	if ending != nil && ending.At != nil {
		to = &world.Target{Level: to.Level, Square: ending.At}
	}
	w.enter(to)
	w.win()
}

func (t *turn) win() {
	if t.Won {
		return
	}
	t.Won = true
	t.WonIn = t.Moves
	t.emit(event.Won{Moves: t.Moves})
}

// Ending is the world's name for the latest ending reached, if there is one.
func (s *State) Ending() string { return s.Game.World.EndingOf(s.Saved()) }
