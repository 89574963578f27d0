package generate

import "clew/world/maze"

// binaryTree opens each room to the north or to the east.
func binaryTree(c *carver) {
	for i := range c.rooms() {
		room := c.SquareAt(i)
		north, east := room.Row > 0, room.Col < c.Cols()-1
		if north && (!east || c.coin()) {
			c.join(room, maze.North)
		} else if east {
			c.join(room, maze.East)
		}
	}
}
