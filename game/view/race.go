package view

import "slices"

// Race is how a race stands at one moment. It holds nothing that shows the way, and is the same for all who see it.
type Race struct {
	// Code is hard to guess, and is kept by a rematch. Opener is who may start the race.
	Code, Opener string
	// Course says what is raced in, as "a medium maze".
	Course string
	Stage  RaceStage
	// Countdown is in seconds, and Millis is the time since the start.
	Countdown, Millis int
	// Racers are in the order of joining until the start, and then best first.
	Racers []Racer
}

// RankOf counts from 1. Those who have yet to finish share a rank with all who have come as far.
func (r *Race) RankOf(racer Racer) int {
	isLevel := func(other Racer) bool { return other.Quarters == racer.Quarters && other.Place == racer.Place }
	return 1 + slices.IndexFunc(r.Racers, isLevel)
}

// RaceStage is how far a race has come.
type RaceStage string

// The stages, as programs are given them.
const (
	RaceOpen     RaceStage = "open"
	RaceCounting RaceStage = "countdown"
	RaceRunning  RaceStage = "running"
	RaceOver     RaceStage = "over"
)

// Racer is a player in a race, or the mouse or ghost that sets its pace.
type Racer struct {
	Name    string
	IsPacer bool
	Status  RacerStatus
	// Quarters is how many quarters of the way they have come, at their nearest. A finer measure would tell a right turn from a wrong one.
	Quarters int
	Moves    int
	// Place, from 1, and Millis are for one who has finished.
	Place, Millis int
	// Assisted means that they watched another racer first.
	Assisted bool
}

// MouseRacer is the Name of a mouse that sets the pace. No player's has a space.
const MouseRacer = "the mouse"

// RacerStatus is what a racer is doing.
type RacerStatus string

// The statuses, as programs are given them.
const (
	Waiting  RacerStatus = "waiting"
	Racing   RacerStatus = "racing"
	Away     RacerStatus = "away" // their connection has dropped
	Finished RacerStatus = "finished"
	Retired  RacerStatus = "retired" // they left, or the race ended without them
)

// RaceLevel is the State's Level on a race's course.
const RaceLevel = -3

// RaceLinks asks for the links that join a race and show it, where the server has a web door.
type RaceLinks struct{ Code string }

func (RaceLinks) request() {}
