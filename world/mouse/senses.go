package mouse

import "clew/world/maze"

// legs are all that the blindest mouse has.
type legs interface {
	// running turns false when the mouse arrives, or the referee ends the run.
	running() bool
	wallAhead() bool
	step()
	turnLeft()
	turnRight()
	// touchWall tells the referee that the mouse follows a wall from its next
	// step on. The run ends when that step is about to be repeated.
	touchWall()
}

// whiskers also feel the walls on each side.
type whiskers interface {
	legs
	facing() maze.Direction
	open(maze.Direction) bool
	// walk turns the short way round, and steps.
	walk(maze.Direction)
}

// chalk lets a mouse tell squares apart, and leave marks on them.
type chalk interface {
	whiskers
	here() maze.Square
	// size is that of the floor, for the mouse's own notes.
	size() (rows, cols int)
	mark(maze.Square, Sign, int)
	jump(to maze.Square, facing maze.Direction)
}

// compass is what a contest tells a micromouse before it starts.
type compass interface {
	chalk
	goals() []maze.Square
	thinWalls() bool
}

// arrow is the direction in which a square was first entered, or zero for none.
type arrow uint8

func arrowOf(d maze.Direction) arrow { return arrow(d) + 1 }

func (a arrow) direction() maze.Direction { return maze.Direction(a - 1) }

func (a arrow) back() maze.Direction { return a.direction().Opposite() }
