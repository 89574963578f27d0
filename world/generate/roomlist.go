package generate

import "clew/world/maze"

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
