package world

import "clew/world/maze"

// tileSet has a bit for each square, in tiles of 8 x 8. A search's squares lie close
// together, so it is far smaller and quicker than a map of them, however large the maze.
type tileSet map[uint64]uint64

func tileOf(s maze.Square) (tile, bit uint64) {
	row, col := uint64(s.Row), uint64(s.Col)
	return row/8<<32 | col/8, 1 << (row%8*8 + col%8)
}

func (set tileSet) add(s maze.Square) {
	tile, bit := tileOf(s)
	set[tile] |= bit
}

func (set tileSet) has(s maze.Square) bool {
	tile, bit := tileOf(s)
	return set[tile]&bit != 0
}
