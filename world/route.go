package world

import (
	"slices"

	"clew/world/maze"
	"clew/world/mouse"
)

// The search for the fewest moves tries the keys in every order, so their number and the maze are limited.
const (
	maxKeys          = 4
	maxLockedSquares = 250_000
)

// reachable maps each square that these keys open the way to, to its distance in moves.
func (l *Level) reachable(from maze.Square, keys []string) map[maze.Square]int {
	distances := map[maze.Square]int{}
	for trail := range l.Search(from, func(s maze.Square, d maze.Direction) bool { return l.Door(s, d).yields(keys) }) {
		distances[trail.Square] = trail.Moves
	}
	return distances
}

// yields reports whether a lock, which may be nil, is no obstacle to someone with these keys.
func (lock *Lock) yields(keys []string) bool {
	var untouched Visit
	return untouched.Yields(lock, func(item string) bool { return slices.Contains(keys, item) })
}

// lockedBy lists the keys that the level's locks take.
func (l *Level) lockedBy() []string {
	var keys []string
	for _, lock := range l.doorsAndChests() {
		if lock.Key != "" && !slices.Contains(keys, lock.Key) {
			keys = append(keys, lock.Key)
		}
	}
	return keys
}

// obtainable lists the items placed by the author that are not shut away from someone with these keys.
func (l *Level) obtainable(keys []string) []Slot {
	var slots []Slot
	for _, thing := range l.stock.things {
		slots = append(slots, thing.Slot)
	}
	for _, chest := range l.Chests {
		for _, item := range chest.Items {
			if chest.yields(keys) {
				slots = append(slots, Slot{chest.Square, item})
			}
		}
	}
	return slots
}

// gather returns all that a player who arrives with some items can come to hold, and to reach.
func (l *Level) gather(held []string) ([]string, func(maze.Square) bool) {
	held = slices.Clone(held)
	for {
		reaches := l.reaches(held)
		before := len(held)
		for _, slot := range l.obtainable(held) {
			if reaches(slot.Square) && !slices.Contains(held, slot.Name) {
				held = append(held, slot.Name)
			}
		}
		if len(held) == before {
			return held, reaches
		}
	}
}

// reaches gives a test of whether these keys open the way from the start to a square.
func (l *Level) reaches(keys []string) func(maze.Square) bool {
	if len(l.Doors) > 0 {
		distances := l.reachable(l.Maze.Start(), keys)
		return func(s maze.Square) bool {
			_, ok := distances[s]
			return ok
		}
	}
	// Only a maze with no doors can be huge, and this way is much the leaner.
	reached := make([]bool, l.Maze.Rows()*l.Maze.Cols())
	for square := range l.Maze.Reach(l.Maze.Start()) {
		reached[l.Maze.Index(square)] = true
	}
	return func(s maze.Square) bool { return reached[l.Maze.Index(s)] }
}

// fewest returns the fewest moves to a goal, fetching whichever keys help, or -1.
func (l *Level) fewest(from maze.Square, keys []string) int {
	best := -1
	consider := func(moves int) {
		if best < 0 || moves < best {
			best = moves
		}
	}
	distances := l.reachable(from, keys)
	for _, goal := range l.Maze.Ends().Goals {
		if moves, ok := distances[goal]; ok {
			consider(moves)
		}
	}
	for _, slot := range l.obtainable(keys) {
		moves, reached := distances[slot.Square]
		helps := slices.Contains(l.lockedBy(), slot.Name) && !slices.Contains(keys, slot.Name)
		if !reached || !helps {
			continue
		}
		withKey := append(slices.Clip(keys), slot.Name)
		if rest := l.fewest(slot.Square, withKey); rest >= 0 {
			consider(moves + rest)
		}
	}
	return best
}

// measure finds the level's par, and where its signs are.
func (l *Level) measure(keys []string) {
	l.tracks = newTracks(l.Maze, l.walls)
	shortest := l.tracks.layRoute()
	l.Par = Par{Mouse: -1, Shortest: shortest, Fewest: shortest}
	if shortest >= 0 {
		if run := mouse.RightHand().Run(l.Maze, mouse.Options{}); run.Solved() {
			l.Par.Mouse = run.Moves
		}
	}
	if len(l.Doors) > 0 {
		l.Par.Fewest = l.fewest(l.Maze.Start(), keys)
	}
}

// finish derives the rest of a level, once its maze and the author's placings are in.
func (l *Level) finish(clues, keys []string) {
	l.survey()
	l.writeClues(clues)
	l.summarise()
	l.measure(keys)
}
