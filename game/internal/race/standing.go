package race

import (
	"cmp"
	"slices"

	"clew/game/view"
	"clew/world/mouse"
)

// UsualMouse names the one that sets the pace when none is chosen.
func UsualMouse() string { return mouse.RightHand().Name }

// Standing is how the race stands. Its times and moves may be up to newsDelay old, so that all who ask meanwhile share it.
func (r *Race) Standing() *view.Race {
	if r.standing != nil {
		return r.standing
	}
	r.standing = &view.Race{Code: r.Code, Opener: r.opener.Name, Course: r.Plan.title(), Stage: r.stage, Racers: r.racers()}
	switch r.stage {
	case view.RaceCounting:
		r.standing.Countdown = r.counted
	case view.RaceRunning:
		r.standing.Millis = r.elapsed()
	case view.RaceOver:
		r.standing.Millis = r.millis
	}
	return r.standing
}

func (r *Race) racers() (racers []view.Racer) {
	for _, m := range r.members {
		if !m.isEntered {
			continue
		}
		racer := m.Racer
		if m.isAway && (m.Status == view.Waiting || m.Status == view.Racing) {
			racer.Status = view.Away
		}
		racers = append(racers, racer)
	}
	if r.pacer.Name != "" {
		racers = append(racers, r.pacer)
	} else if r.Plan.Mouse != "" && r.Plan.Ghost == "" {
		racers = append(racers, view.Racer{Name: view.MouseRacer, IsPacer: true, Status: view.Waiting})
	}
	// All who have finished have the most quarters, and nobody else has a place.
	slices.SortStableFunc(racers, func(a, b view.Racer) int { return cmp.Or(b.Quarters-a.Quarters, a.Place-b.Place) })
	return racers
}
