package event

import (
	"clew/game/view"
	"clew/world"
)

// RaceOpened is a race that can be joined. Changed means that it was open already, with another course.
type RaceOpened struct {
	Race    *view.Race
	Changed bool
}

// RaceJoined is a player entering a race.
type RaceJoined struct {
	Race *view.Race
	Name string
}

// RaceLeft is a player leaving one.
type RaceLeft struct{ Name string }

// RaceHandedOver is a race that has a new opener, since its own has gone.
type RaceHandedOver struct{ Race *view.Race }

// RematchAsked is a player who wants to race again.
type RematchAsked struct {
	Race *view.Race
	Name string
}

// RaceCounted is one second of the countdown. The First says what is coming.
type RaceCounted struct {
	Race  *view.Race
	First bool
}

// CourseEntered is a racer put on the course. Resumed means that they had been on it before.
type CourseEntered struct {
	From              world.Location
	Resumed, Assisted bool
}

// CourseLeft is a racer put back where they stood.
type CourseLeft struct{}

// QuarterPassed is a racer who has come so many quarters of the way.
type QuarterPassed struct{ Racer view.Racer }

// RaceFinished is a racer at the goal. Others is how many players are still on the course.
type RaceFinished struct {
	Racer  view.Racer
	Others int
	// Solved is set in a logic maze, for the racer alone.
	Solved *Standing
}

// RacerTimedOut is one who kept the others waiting.
type RacerTimedOut struct{}

// RaceStirred is a change in how a race stands that needs no words.
type RaceStirred struct{}

// RaceStopped is a race that the player has ended.
type RaceStopped struct{}

// RaceEnded is the result. Fewest is the moves of a best route.
type RaceEnded struct {
	Race   *view.Race
	Fewest int
}

// RaceLapsed is a race that was never started, and is forgotten.
type RaceLapsed struct{}

// CourseFailed is a start that is called off, since no logic maze of that size was found.
type CourseFailed struct{ Race *view.Race }

// RaceShown asks how a race stands.
type RaceShown struct{ Race *view.Race }

// RacesListed is some of those that can be joined, of Count in all.
type RacesListed struct {
	Races []*view.Race
	Count int
}

func (RaceOpened) event()     {}
func (RaceJoined) event()     {}
func (RaceLeft) event()       {}
func (RaceHandedOver) event() {}
func (RematchAsked) event()   {}
func (RaceCounted) event()    {}
func (CourseEntered) event()  {}
func (CourseLeft) event()     {}
func (QuarterPassed) event()  {}
func (RaceFinished) event()   {}
func (RacerTimedOut) event()  {}
func (RaceStirred) event()    {}
func (RaceStopped) event()    {}
func (RaceEnded) event()      {}
func (RaceLapsed) event()     {}
func (CourseFailed) event()   {}
func (RaceShown) event()      {}
func (RacesListed) event()    {}
