package generate

import "clew/world/maze"

// binaryTree opens each room to the north or to the east.
func binaryTree(c *carver) {
	for i := range c.rooms() {
		room := c.SquareAt(i)
		canGoNorth := room.Row > 0
		canGoEast := room.Col < c.Cols()-1
		goNorth := canGoNorth
		if canGoNorth && canGoEast {
			goNorth = c.tossCoin()
		}
		if goNorth {
			c.join(room, maze.North)
		} else if canGoEast {
			c.join(room, maze.East)
		}
	}
}
