package generate

import "clew/world/maze"

// eller works a row at a time, knowing only which rooms of that row are connected.
func eller(c *carver) {
	connected, below := newSets(c.Cols()), newSets(c.Cols())
	for row := range c.Rows() {
		last := row == c.Rows()-1
		for col := range c.Cols() - 1 {
			// The last row must join all that is still apart.
			goEast := last || c.tossCoin()
			if !goEast {
				continue
			}
			wereApart := connected.unite(col, col+1)
			if wereApart {
				c.join(maze.Square{Row: row, Col: col}, maze.East)
			}
		}
		if !last {
			descend(c, row, connected, below)
			connected, below = below, connected
		}
	}
}

// descend opens at least one way south from each set, and records the next row's sets in below.
func descend(c *carver, row int, connected, below sets) {
	below.separate()
	opened := make([]int, c.Cols()) // for each set, 1 + the column of a way south
	for _, col := range c.random.Perm(c.Cols()) {
		set := connected.root(col)
		goSouth := true
		if opened[set] == 0 {
			opened[set] = col + 1
		} else {
			goSouth = c.random.IntN(3) == 0
		}
		if goSouth {
			c.join(maze.Square{Row: row, Col: col}, maze.South)
			below.unite(col, opened[set]-1)
		}
	}
}
