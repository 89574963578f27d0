package generate

import (
	"math/rand/v2"

	"clew/world/maze"
)

// carver is a plan that begins with every wall up.
type carver struct {
	*maze.Plan
	random   *rand.Rand
	progress func(rooms int)
	joins    int
}

// progressStep is how many rooms are joined between two reports of progress.
const progressStep = 1 << 14

func (c *carver) rooms() int { return c.Rows() * c.Cols() }

func (c *carver) randomRoom() maze.Square { return c.SquareAt(c.random.IntN(c.rooms())) }

func (c *carver) tossCoin() bool { return c.random.IntN(2) == 0 }

// join takes down a wall, and returns the room beyond it.
func (c *carver) join(room maze.Square, d maze.Direction) maze.Square {
	c.SetWall(room, d, false)
	c.joins++
	if c.joins%progressStep == 0 && c.progress != nil {
		c.progress(progressStep)
	}
	return room.Step(d)
}

// visits records which rooms are part of the maze so far, by index.
type visits []bool

func (c *carver) startAt(room maze.Square) visits {
	v := make(visits, c.rooms())
	v[c.Index(room)] = true
	return v
}

// pick chooses at random among the neighbours that are visited, or among those that are not.
func (c *carver) pick(room maze.Square, v visits, visited bool) (maze.Direction, bool) {
	var choices [4]maze.Direction
	n := 0
	for d := maze.North; d <= maze.West; d++ {
		if next := room.Step(d); c.Contains(next) && v[c.Index(next)] == visited {
			choices[n] = d
			n++
		}
	}
	if n < 2 {
		return choices[0], n == 1
	}
	return choices[c.random.IntN(n)], true
}

// extend joins a room to a random unvisited neighbour, if it has one.
func (c *carver) extend(room maze.Square, v visits) (next maze.Square, ok bool) {
	d, ok := c.pick(room, v, false)
	if !ok {
		return room, false
	}
	next = c.join(room, d)
	v[c.Index(next)] = true
	return next, true
}

// attach joins an unvisited room to a random visited neighbour, which it must have.
func (c *carver) attach(room maze.Square, v visits) {
	d, _ := c.pick(room, v, true)
	c.join(room, d)
	v[c.Index(room)] = true
}

// randomWay leads to any neighbour. The maze must have two rooms or more.
func (c *carver) randomWay(room maze.Square) maze.Direction {
	for {
		d := maze.Direction(c.random.IntN(4))
		if c.Contains(room.Step(d)) {
			return d
		}
	}
}
