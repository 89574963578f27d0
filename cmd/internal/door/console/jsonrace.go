package console

import "clew/game/view"

// jsonRace is how a race stands. Scripts depend on these names.
type jsonRace struct {
	Code      string         `json:"code"`
	Opener    string         `json:"opener"`
	Course    string         `json:"course"`
	Stage     view.RaceStage `json:"stage"`
	Countdown int            `json:"countdown"`
	Millis    int            `json:"millis"`
	Racers    []jsonRacer    `json:"racers"`
}

// jsonRacer has the fields of a view.Racer.
type jsonRacer struct {
	Name     string           `json:"name"`
	IsPacer  bool             `json:"pacer"`
	Status   view.RacerStatus `json:"status"`
	Quarters int              `json:"quarters"`
	Moves    int              `json:"moves"`
	Place    int              `json:"place"`
	Millis   int              `json:"millis"`
	Assisted bool             `json:"assisted"`
}

func newJSONRace(race *view.Race) *jsonRace {
	if race == nil {
		return nil
	}
	object := &jsonRace{
		Code:      race.Code,
		Opener:    race.Opener,
		Course:    race.Course,
		Stage:     race.Stage,
		Countdown: race.Countdown,
		Millis:    race.Millis,
		Racers:    make([]jsonRacer, len(race.Racers)),
	}
	for i, racer := range race.Racers {
		object.Racers[i] = jsonRacer(racer)
	}
	return object
}
