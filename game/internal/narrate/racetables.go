package narrate

import (
	"strconv"

	"clew/game/internal/event"
	"clew/game/view"
)

// listedRacers is how many a table has, besides the player's own row.
const listedRacers = 10

var quarterWords = [...]string{"under way", "a quarter of the way", "halfway", "three quarters of the way"}

func (r *Reply) showRace(race *view.Race) {
	switch race.Stage {
	case view.RaceOpen, view.RaceCounting:
		var names []string
		for _, racer := range race.Racers {
			names = append(names, racer.Name)
		}
		r.say("The race will be in {}, when {} starts it.", title(race.Course), person(race.Opener))
		if names != nil {
			r.say("In it: {}.", someNames(names))
		}
	default:
		r.say("The race in {}, after {}:", title(race.Course), duration(race.Millis))
		r.add(r.raceTable(race))
	}
	if race.Stage != view.RaceOver && !r.s.OnCourse() {
		r.View.Request = view.RaceLinks{Code: race.Code}
	}
}

func (r *Reply) raceTable(race *view.Race) view.Table {
	table := view.Table{Head: []string{"", "Name", "Time", "Moves"}}
	for i, racer := range race.Racers {
		// The opener may be a teacher, who wants the whole class.
		if i < listedRacers || racer.Name == r.s.Name || r.s.OpensRace() {
			table.Rows = append(table.Rows, racerRow(racer))
		}
	}
	return table
}

func racerRow(racer view.Racer) []view.Span {
	name := person(racer.Name)
	if racer.Assisted {
		name.Text += " (assisted)"
	}
	if racer.Status == view.Finished {
		return []view.Span{number(racer.Place), name, duration(racer.Millis), number(racer.Moves)}
	}
	progress := strconv.Itoa(25*racer.Quarters) + "%"
	switch racer.Status {
	case view.Retired:
		progress = "stopped at " + progress
	case view.Away:
		progress = "away at " + progress
	}
	return []view.Span{plain("-"), name, faint(progress), number(racer.Moves)}
}

func (r *Reply) listRaces(e event.RacesListed) {
	if e.Count == 0 {
		r.say("No race is open. `race` opens one, and the mouse will race you if nobody else does.")
		return
	}
	for _, race := range e.Races {
		stage := "has not begun"
		if race.Stage == view.RaceRunning {
			stage = "is under way"
		}
		r.say("`join {}`: a race of {} in {}, which {}.", plain(race.Opener), number(len(race.Racers)), title(race.Course), plain(stage))
	}
	if more := e.Count - len(e.Races); more > 0 {
		r.say("And {} more.", number(more))
	}
}

func (r *Reply) markGhost(m *view.Map) {
	if !r.s.OnCourse() || r.s.Race() == nil {
		return
	}
	if square, isRunning := r.s.Race().Ghost(); isRunning && isShown(m, square) {
		*m.At(square) = view.Ghost
	}
}
