package event

import (
	"clew/world"
	"clew/world/maze"
)

// Moved sums up all the steps of one action. It follows whatever happened on the way.
type Moved struct {
	From world.Location
	// Bound is where a journey was to end. Its Level is nil for any other walk.
	Bound world.Location
	// Steps is 0 for one who was carried off. First and Last are the directions of the first and last steps.
	Steps       int
	First, Last maze.Direction
	// Short means that the walk ended before it had gone as far as was asked, and Died that it ended in a fall.
	Short, Died bool
}

// CoinsFound is a pile of coins that was walked over.
type CoinsFound struct{ Amount, Total int }

// Rested is the healing that comes of reaching the Park.
type Rested struct{}

// Waited is a turn let pass.
type Waited struct{}

// LevelBegun is the first entry to a level.
type LevelBegun struct{ Level *world.Level }

// Solved is the first arrival at a level's goal. Ranked means that the run is on the daily board.
type Solved struct {
	Level  *world.Level
	Moves  int
	Ranked bool
}

func (Moved) event()      {}
func (CoinsFound) event() {}
func (Rested) event()     {}
func (Waited) event()     {}
func (LevelBegun) event() {}
func (Solved) event()     {}
