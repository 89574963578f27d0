package world

import "clew/world/maze"

// Exit is a way out of a location.
type Exit struct {
	Direction maze.Direction
	Leads     Destination
	// Door stands in the way, or is nil.
	Door *Lock
	// To is where it comes out, and nil for a step to the next square. It must not be modified.
	To *Target
}

// Destination is the kind of place that an exit leads to.
type Destination uint8

// The destinations.
const (
	Neighbour Destination = iota // the next square
	Home                         // the town, or the place that a chamber opens off
	Onward                       // the next level, or the ending
	Deepest                      // the deepest level reached
	Daily                        // today's maze
)

// Target is where an exit from a level comes out.
type Target struct {
	// Level is a level's ID, DeepestID or TodayID.
	Level string
	// Square is nil for the level's entrance, where a player faces inwards.
	Square *maze.Square
	// Facing is nil where a player put on a Square keeps the way that they face.
	Facing *maze.Direction
	// Ending means that to go this way is to win.
	Ending bool
}

// These stand for a level that depends on who takes the exit, and when. No real ID holds a space.
const (
	DeepestID = "the deepest"
	TodayID   = "today's maze"
)

// Exits lists the ways out. Where a gap in the wall leads home, up does too but goes unlisted.
func (l Location) Exits() []Exit {
	// This is small enough to be inlined, so the list stays on the caller's stack.
	return l.appendExits(make([]Exit, 0, 4))
}

func (l Location) appendExits(exits []Exit) []Exit {
	gapLeadsHome := false
	for d := maze.North; d <= maze.Down; d++ {
		exit, ok := l.Exit(d)
		if !ok || d == maze.Up && gapLeadsHome {
			continue
		}
		exits = append(exits, exit)
		if exit.Leads == Home {
			gapLeadsHome = true
		}
	}
	return exits
}

// Exit returns the way out in one direction, if there is one.
func (l Location) Exit(d maze.Direction) (Exit, bool) {
	if l.Level.Solution == nil && d < maze.Up && l.Level.Maze.Open(l.Square, d) {
		return Exit{Direction: d, Leads: Neighbour, Door: l.Level.Door(l.Square, d)}, true
	}
	if l.Level.Number == CourseNumber {
		return Exit{}, false
	}
	if l.Level.Solution != nil {
		return l.puzzleExit(d)
	}
	gap := d < maze.Up && l.Level.Maze.Gap(l.Square, d)
	ends := l.Level.Maze.Ends()
	entryGap := gap && ends.Entry && d == ends.Facing.Opposite()
	switch {
	case l.IsEntrance() && (d == maze.Up || entryGap):
		return Exit{Direction: d, Leads: Home, To: l.Level.back}, true
	case l.IsGoal() && (d == maze.Down || gap):
		return Exit{Direction: d, Leads: Onward, To: l.Level.onward}, true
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

// Gate finds the town's exit to the Deepest level, or to the Daily maze.
func (w *World) Gate(leads Destination) (at Location, side maze.Direction, found bool) {
	for _, place := range w.Town.Places {
		for _, exit := range place.Exits {
			if exit.Leads == leads {
				return w.Town.At(place.Square), exit.Direction, true
			}
		}
	}
	return w.Park(), maze.North, false
}

// connect joins the newest level to the town, and to the level before it.
func (w *World) connect(level *Level) {
	if w.Town == nil || w.Town.Maze == nil {
		return // the town is at fault, so the world will not be played
	}
	park := w.Park()
	home := Target{Level: w.Town.ID, Square: &park.Square}
	if gate, side, _ := w.Gate(Deepest); gate == park {
		inwards := side.Opposite()
		home.Facing = &inwards
	}
	ending := home
	ending.Ending = true
	level.back = &home
	level.onward = &ending
	if level.Number > 1 {
		w.Levels[level.Number-2].onward = &Target{Level: level.ID}
	}
}

// connectDaily has both ends of a day's maze come out at its gate.
func (w *World) connectDaily(level *Level) {
	gate, side, _ := w.Gate(Daily)
	inwards := side.Opposite()
	level.back = &Target{Level: w.Town.ID, Square: &gate.Square, Facing: &inwards}
	level.onward = level.back
}
