package mazeio

import (
	"strings"

	"clew/world/maze"
)

// JoinSquares lists squares as --start and --goal take them.
func JoinSquares(squares []maze.Square, separator string) string {
	var list strings.Builder
	for i, square := range squares {
		if i > 0 {
			list.WriteString(separator)
		}
		list.WriteString(square.String())
	}
	return list.String()
}

// Unit is what a maze's size is counted in.
func Unit(m *maze.Maze) string {
	if m.Thin() {
		return "rooms"
	}
	return "squares"
}
