package event

import "clew/world"

// RunScored is a run of a level that won a medal, or is the best yet.
type RunScored struct {
	Moves int
	// Before is the level's result until now, and Won holds the medals that are new.
	Before world.Result
	Won    world.Medals
}

// RunBroken is a level solved for the first time, by one who did not come from its entrance in one stay.
type RunBroken struct{}

// MedalsListed asks for the best and the medals of each level reached.
type MedalsListed struct{}

func (RunScored) event()    {}
func (RunBroken) event()    {}
func (MedalsListed) event() {}
