package rules

import (
	"clew/game/internal/event"
	"clew/world"
)

// leaveLevel takes an exit that names another level.
func (w *walk) leaveLevel(exit world.Exit) {
	if exit.Leads == world.Onward {
		w.finishLevel()
	}
	if exit.To.Level == world.TodayID {
		w.forgetOtherDays()
	}
	if !exit.To.Ending {
		w.enter(exit.To)
		return
	}
	w.emit(event.Ended{})
	w.enter(exit.To)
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
