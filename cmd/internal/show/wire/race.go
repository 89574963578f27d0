package wire

import (
	"slices"

	"clew/cmd/internal/show/text"
	"clew/game/view"
)

// Race is a view.Race, perhaps with only some of its racers.
type Race struct {
	Code      string         `json:"code"`
	Opener    string         `json:"opener"`
	Course    string         `json:"course"`
	Stage     view.RaceStage `json:"stage"`
	Countdown int            `json:"countdown"`
	Millis    int            `json:"millis"`
	// Field and Finishers count all the racers, and not only those in Racers.
	Field     int     `json:"field"`
	Finishers int     `json:"finishers"`
	Racers    []Racer `json:"racers"`
}

// Racer is a view.Racer.
type Racer struct {
	Name string `json:"name"`
	// Rank is from 1. Those who have yet to finish share one with all who have come as far.
	Rank     int              `json:"rank"`
	Status   view.RacerStatus `json:"status"`
	IsYou    bool             `json:"isYou,omitzero"`
	IsPacer  bool             `json:"isPacer,omitzero"`
	Quarters int              `json:"quarters,omitzero"`
	Moves    int              `json:"moves,omitzero"`
	Millis   int              `json:"millis,omitzero"`
	Assisted bool             `json:"assisted,omitzero"`
}

// RaceOf gives a race with all its racers.
func RaceOf(race *view.Race) *Race {
	whole := raceWithoutRacers(race)
	for _, racer := range race.Racers {
		whole.Racers = append(whole.Racers, racerOf(race, racer))
	}
	return whole
}

// mostRacersSent keeps what a racer is sent the same size, however large the race.
const mostRacersSent = 8

// raceSeenBy gives a race with the racers who matter most to one player.
func raceSeenBy(race *view.Race, player string) *Race {
	seen := raceWithoutRacers(race)
	you := slices.IndexFunc(race.Racers, func(r view.Racer) bool { return r.Name == player && !r.IsPacer })
	for _, i := range racersWorthSending(race, you) {
		racer := racerOf(race, race.Racers[i])
		racer.IsYou = i == you
		seen.Racers = append(seen.Racers, racer)
	}
	return seen
}

// racersWorthSending gives, in order, the places of the player, the pacer and the player's two rivals. The rest are
// the leaders, or before the start the latest to join.
func racersWorthSending(race *view.Race, you int) (chosen []int) {
	choose := func(i int) {
		exists := i >= 0 && i < len(race.Racers)
		if exists && len(chosen) < mostRacersSent && !slices.Contains(chosen, i) {
			chosen = append(chosen, i)
		}
	}
	choose(you)
	choose(slices.IndexFunc(race.Racers, func(r view.Racer) bool { return r.IsPacer }))
	if race.Stage == view.RaceOpen {
		for i := range mostRacersSent {
			choose(len(race.Racers) - 1 - i)
		}
	}
	choose(you - 1)
	choose(you + 1)
	for i := range mostRacersSent {
		choose(i)
	}
	slices.Sort(chosen)
	return chosen
}

func raceWithoutRacers(race *view.Race) *Race {
	summary := &Race{
		Code:      race.Code,
		Opener:    text.Clean(race.Opener),
		Course:    text.Clean(race.Course),
		Stage:     race.Stage,
		Countdown: race.Countdown,
		Millis:    race.Millis,
		Field:     len(race.Racers),
		Racers:    []Racer{},
	}
	for _, racer := range race.Racers {
		if racer.Status == view.Finished {
			summary.Finishers++
		}
	}
	return summary
}

func racerOf(race *view.Race, racer view.Racer) Racer {
	return Racer{
		Name:     text.Clean(racer.Name),
		Rank:     race.RankOf(racer),
		Status:   racer.Status,
		IsPacer:  racer.IsPacer,
		Quarters: racer.Quarters,
		Moves:    racer.Moves,
		Millis:   racer.Millis,
		Assisted: racer.Assisted,
	}
}
