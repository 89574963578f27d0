package world

import (
	"iter"
	"sync/atomic"

	"clew/world/logic"
	"clew/world/maze"
	"clew/world/story"
)

// Level is one maze and what its author put in it. The town is level 0.
type Level struct {
	ID, Name string
	Number   int
	// Intro is read on first entering.
	Intro string
	// Colour is for a drawn map, as #rrggbb. It may be empty.
	Colour string
	// File and Format say where Maze came from.
	File, Format string
	Maze         *maze.Maze
	Places       []*Place
	Doors        []*Lock
	Chests       []*Lock
	// Guardian is the kind of monster that must be beaten before the way down opens, if any.
	Guardian string
	Par      Par
	// Layout is a hash of the maze and of what the author placed in it.
	Layout int64
	// Solution is set in a logic maze, and Chamber if that is one of a chamber's.
	Solution *logic.Solution
	Chamber  *Chamber
	// Story is nil in a level that has none.
	Story *story.Chapter
	gaps  *gaps

	// walls is a fingerprint of the maze, and contentsText is what a new visit's Contents are.
	walls, contentsText string
	// back is where the entrance leads, and onward where the goal does.
	back, onward *Target

	placeAt map[maze.Square]*Place
	clues   map[maze.Square]string
	theme   theme
	stock   stock
	// tracks is nil in the town, and in a logic maze.
	tracks *tracks
}

// DailyNumber is the Number of every day's maze.
const DailyNumber = -1

// Par is what a player's moves are measured against. Each figure is -1 where there is no such route.
type Par struct {
	// Mouse is the right-hand mouse's moves, and Shortest the fewest for one who slips under doors.
	Mouse, Shortest int
	// Fewest counts the fetching of keys too.
	Fewest int
}

// Place is a square that the author named.
type Place struct {
	Square            maze.Square
	Name, Description string
	Words             []string
	Scenery           []Scenery
	Chamber           *Chamber
	// The rest are for the town.
	Shop         *Shop
	Bank, Scores bool
	// Exits are the ways out of town from here.
	Exits []Exit

	// features is Scenery, with all the names of each.
	features []Feature
	// gathered is those, and whatever else is in the square, once Features has been asked.
	gathered atomic.Pointer[[]Feature]
}

// Scenery is something in a place's description that can be examined.
type Scenery struct{ Name, Description string }

// Lock is a door or a chest.
type Lock struct {
	// Slot holds its square and its name.
	Slot
	Description string
	// Key is the item that fits, and empty for a chest that needs none.
	Key string
	// initial is how a player first finds it.
	initial LockState
	// Side is the side of Square that a door is on.
	Side maze.Direction
	// Items and Coins are in a chest.
	Items []string
	Coins int
}

// At returns the location of a square.
func (l *Level) At(square maze.Square) Location { return Location{l, square} }

// Entrance is where a player comes in.
func (l *Level) Entrance() Location { return l.At(l.Maze.Start()) }

// Door returns the door on one side of a square, or nil.
func (l *Level) Door(from maze.Square, d maze.Direction) *Lock {
	for _, door := range l.Doors {
		fromThisSide := door.Square == from && door.Side == d
		fromTheOther := door.Square == from.Step(d) && door.Side == d.Opposite()
		if fromThisSide || fromTheOther {
			return door
		}
	}
	return nil
}

// Trail is a square that a search has reached, linked back to where the search began.
type Trail struct {
	Square maze.Square
	Moves  int
	last   maze.Direction
	before *Trail
	// queued is the next in the search's queue.
	queued *Trail
}

// Route lists the steps from where the search began.
func (t *Trail) Route() []maze.Direction {
	route := make([]maze.Direction, t.Moves)
	for ; t.before != nil; t = t.before {
		route[t.Moves-1] = t.last
	}
	return route
}

// Search yields squares nearest first, taking only the open steps that pass allows.
// Its cost follows what it has yielded, and not the size of the maze.
func (l *Level) Search(from maze.Square, pass func(maze.Square, maze.Direction) bool) iter.Seq[*Trail] {
	return func(yield func(*Trail) bool) {
		reached := tileSet{}
		reached.add(from)
		newest := &Trail{Square: from}
		for trail := newest; trail != nil; trail = trail.queued {
			if !yield(trail) {
				return
			}
			for _, d := range maze.Compass() {
				next := trail.Square.Step(d)
				if l.Maze.Open(trail.Square, d) && !reached.has(next) && pass(trail.Square, d) {
					reached.add(next)
					newest.queued = &Trail{Square: next, Moves: trail.Moves + 1, last: d, before: trail}
					newest = newest.queued
				}
			}
		}
	}
}
