package rules

import (
	"clew/world"
	"clew/world/maze"
)

// Features lists what this character can examine here, apart from items, foes and locks.
func (s *State) Features() []world.Feature { return s.Here.Features() }

// Description is the room's, as it looks to this character.
func (s *State) Description() string { return s.Here.Description() }

// atStory reports whether something here bears on a riddle.
func (s *State) atStory() bool { return false }

// RiddlesSolved counts those that the character has solved, and all that the world has.
func (s *State) RiddlesSolved() (solved, all int) { return 0, 0 }

// Ending is the world's name for the latest ending reached, if there is one.
func (s *State) Ending() string { return "" }

// Fence gives the side of a square across which the character has set a fence in this level, if they have.
func (s *State) Fence() (at world.Location, side maze.Direction, isSet bool) { return }

// MouseMaze is a level's maze as the mouse meets it.
func (s *State) MouseMaze(level *world.Level) *maze.Maze { return level.Maze }
