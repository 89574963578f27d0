package narrate

import (
	"slices"

	"clew/game/view"
	"clew/world"
	"clew/world/maze"
)

// keptMap is drawn afresh for each reply, so it is smaller than the one that a player asks for.
var keptMap = mapSize{33, 33}

// Surroundings gives what a screen keeps in sight. Greeted names whoever the player is talking to, if anyone.
func (r *Reply) Surroundings(greeted string) *view.Surroundings {
	around := r.scenery()
	if r.s.InPuzzle() {
		around.Offers = r.companyOffers()
		around.Pack = r.packOffers(nil)
		return around
	}
	people := r.s.People()
	around.Offers = slices.Concat(
		r.foeOffers(r.s.FoesInSight()),
		r.floorOffers(),
		r.lockOffers(),
		r.topicOffers(people, greeted),
		r.peopleOffers(people),
		r.companyOffers(),
		r.tradeOffers(),
		r.exitOffers(),
		r.wordOffers(),
	)
	around.Pack = r.packOffers(people)
	return around
}

// scenery is the Surroundings with nothing to tap.
func (r *Reply) scenery() *view.Surroundings {
	level := r.s.Here.Level
	around := &view.Surroundings{
		LevelID:    level.ID,
		Level:      levelTitle(level),
		Colour:     level.Colour,
		FullHealth: r.s.MaxHealth(),
	}
	if level.Chamber != nil {
		around.Colour = level.Chamber.At.Level.Colour
	}
	if r.s.InPuzzle() {
		return around
	}
	around.Map = r.chartWithoutYou(r.s.Square, keptMap)
	around.RoomName = func(square maze.Square) string { return level.At(square).Name() }
	around.Gates = gatesOf(level)
	for _, f := range r.s.FoesInSight() {
		around.Foes = append(around.Foes, f.Square)
	}
	return around
}

func gatesOf(level *world.Level) (gates []view.Door) {
	for _, place := range level.Places {
		for _, exit := range place.Exits {
			gates = append(gates, view.Door{Square: place.Square, Side: exit.Direction})
		}
	}
	return gates
}
