package view

import (
	"clew/world/logic"
	"clew/world/maze"
)

// Replay asks to show a player's run of a daily maze or puzzle. With no Player it asks for a list of those who have one.
type Replay struct {
	// Player is as it was typed.
	Player string
	// Levels holds the IDs of those that may be shown. The first that has a run is.
	Levels []string
	// Ignored names those whose runs are left out, in lower case.
	Ignored []string
	Paused  bool
}

func (Replay) request() {}

// Run is a finished run of a daily maze or puzzle.
type Run struct {
	// Title names the level and its day.
	Player, Title    string
	Moves            int
	Assisted, Paused bool
	// Maze and Squares are for a maze. Each square is next to the one before, unless the player left and came back.
	Maze    *maze.Maze
	Squares []maze.Square
	// Solution and Route are for a puzzle.
	Solution *logic.Solution
	Route    []logic.Move
}
