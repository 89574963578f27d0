package world

import "clew/world/maze"

// Note is what a player has chalked on a wall. As a Change it takes the place of its author's in that room, or with no Text removes that.
type Note struct {
	// Author is an account's ID, and Name its spelling.
	Author    int64
	Name      string
	Level     string
	Square    maze.Square
	Day, Text string
}

// RunStepped adds to the record of a character's first run of a day's maze. It is a step one Way, or else an Arrival at a Square.
type RunStepped struct {
	Player  int64
	Level   string
	Layout  int64
	Way     maze.Direction
	Arrival bool
	Square  maze.Square
}

// RunFinished makes a run one that can be replayed. Route is for a day's puzzle, as an Attempt has it, and replaces any earlier one.
type RunFinished struct {
	Player int64
	// Day is today, which may be later than the Level's.
	Level, Day string
	Layout     int64
	Route      string
	Moves      int
	Assisted   bool
}

// ReplayDays is for how many days before today runs are kept.
const ReplayDays = 7

func (Note) change()        {}
func (RunStepped) change()  {}
func (RunFinished) change() {}
