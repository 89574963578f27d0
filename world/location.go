package world

import "clew/world/maze"

// Location is one square of one level. Its name, description and exits are derived
// on demand, so a huge maze costs no more than its grid.
type Location struct {
	Level  *Level
	Square maze.Square
}

// ID is the level's and the square, as "cellar:3,1".
func (l Location) ID() string { return l.Level.ID + ":" + l.Square.String() }

// Place is nil where the author left the square unnamed.
func (l Location) Place() *Place { return l.Level.placeAt[l.Square] }

// IsEntrance reports whether this is the way in to a level, which the town has not.
func (l Location) IsEntrance() bool { return l.Level.Number != 0 && l.Square == l.Level.Maze.Start() }

// IsGoal reports whether this is the way down from a level.
func (l Location) IsGoal() bool { return l.Level.Number != 0 && l.Level.Maze.IsGoal(l.Square) }

// Name is the location's title.
func (l Location) Name() string {
	if place := l.Place(); place != nil {
		return place.Name
	}
	if l.Level.Solution != nil {
		return l.Level.Name
	}
	return l.Level.theme.name(l)
}

// Description differs from that of every other location in the level, unless that is a logic maze.
func (l Location) Description() string {
	if place := l.Place(); place != nil && place.Description != "" {
		return place.Description
	}
	if l.Level.Solution != nil {
		return l.Level.Solution.Puzzle().Rule().How
	}
	return l.Level.theme.describe(l)
}

// Clue is what is written on the wall here, if anything.
func (l Location) Clue() string { return l.Level.clues[l.Square] }

// Chest is nil where there is none.
func (l Location) Chest() *Lock {
	for _, chest := range l.Level.Chests {
		if chest.Square == l.Square {
			return chest
		}
	}
	return nil
}
