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

const progressStep = 1 << 14

func (c *carver) rooms() int { return c.Rows() * c.Cols() }

func (c *carver) randomRoom() maze.Square { return c.SquareAt(c.random.IntN(c.rooms())) }

func (c *carver) coin() bool { return c.random.IntN(2) == 0 }

// join takes down a wall, and returns the room beyond it.
func (c *carver) join(room maze.Square, d maze.Direction) maze.Square {
	c.SetWall(room, d, false)
	if c.joins++; c.joins%progressStep == 0 && c.progress != nil {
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

// wander chooses any neighbour. The maze must have two rooms or more.
func (c *carver) wander(room maze.Square) maze.Direction {
	for {
		if d := maze.Direction(c.random.IntN(4)); c.Contains(room.Step(d)) {
			return d
		}
	}
}

// roomList holds indexes, at a quarter of the memory of squares.
type roomList []int32

func (c *carver) push(list roomList, room maze.Square) roomList {
	return append(list, int32(c.Index(room)))
}

func (c *carver) at(list roomList, i int) maze.Square { return c.SquareAt(int(list[i])) }

// without fills the hole with the last room.
func (l roomList) without(i int) roomList {
	l[i] = l[len(l)-1]
	return l[:len(l)-1]
}

// sets is a union-find forest: each member names its parent, and a root names itself.
type sets []int32

func newSets(n int) sets {
	s := make(sets, n)
	s.separate()
	return s
}

func (s sets) separate() {
	for i := range s {
		s[i] = int32(i)
	}
}

func (s sets) root(i int) int {
	for int(s[i]) != i {
		s[i] = s[s[i]]
		i = int(s[i])
	}
	return i
}

// unite reports whether a and b were apart.
func (s sets) unite(a, b int) bool {
	a, b = s.root(a), s.root(b)
	s[max(a, b)] = int32(min(a, b))
	return a != b
}
