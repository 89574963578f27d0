package world

import "clew/world/maze"

// Location is one square of one level. Its name, description and exits are derived
// on demand, so a huge maze costs no more than its grid.
type Location struct {
	Level  *Level
	Square maze.Square
}

// Exit is a way out of a location.
type Exit struct {
	Direction maze.Direction
	Leads     Destination
	// Door stands in the way, or is nil.
	Door *Lock
}

// Destination is where an exit leads.
type Destination uint8

// The destinations.
const (
	Neighbour Destination = iota // the next square
	Home                         // the Park
	Onward                       // the next level, or the ending
	Deepest                      // the deepest level reached
	Daily                        // today's maze
)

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
	return l.Level.theme.name(l)
}

// Description differs from that of every other location in the level.
func (l Location) Description() string {
	if place := l.Place(); place != nil && place.Description != "" {
		return place.Description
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

// Exits lists the ways out. Where a gap in the wall leads home, up does too but goes unlisted.
func (l Location) Exits() []Exit {
	exits, gapHome := make([]Exit, 0, 4), false
	for d := maze.North; d <= maze.Down; d++ {
		if exit, ok := l.Exit(d); ok && (d != maze.Up || !gapHome) {
			exits = append(exits, exit)
			gapHome = gapHome || exit.Leads == Home
		}
	}
	return exits
}

// Exit returns the way out in one direction, if there is one.
func (l Location) Exit(d maze.Direction) (Exit, bool) {
	if d < maze.Up && l.Level.Maze.Open(l.Square, d) {
		return Exit{d, Neighbour, l.Level.Door(l.Square, d)}, true
	}
	gap := d < maze.Up && l.Level.Maze.Gap(l.Square, d)
	ends := l.Level.Maze.Ends()
	switch {
	case l.IsEntrance() && (d == maze.Up || gap && ends.Entry && d == ends.Facing.Opposite()):
		return Exit{Direction: d, Leads: Home}, true
	case l.IsGoal() && (d == maze.Down || gap):
		return Exit{Direction: d, Leads: Onward}, true
	}
	if place := l.Place(); place != nil {
		for _, exit := range place.Exits {
			if exit.Direction == d {
				return exit, true
			}
		}
	}
	return Exit{}, false
}
