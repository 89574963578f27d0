package mazefile

import (
	"bufio"
	"slices"

	"clew/world/maze"
)

const (
	mazSide  = 16
	mazBytes = mazSide * mazSide
)

// mazRoom is the room that a byte describes: they run up each column from the bottom left.
func mazRoom(index int) maze.Square {
	return maze.Square{Row: mazSide - 1 - index%mazSide, Col: index / mazSide}
}

// mazWallBits are those of a byte that stand for walls: a bit for each compass point.
const mazWallBits = 0x0f

func mazHasWall(room byte, side maze.Direction) bool { return room&(1<<side) != 0 }

// looksLikeMaz is also true of a maz file that was cut short, so that the error can say so.
func looksLikeMaz(data []byte) bool {
	if len(data) > 8*mazBytes || consistsOf(data, "\x00\t\r\n") {
		return false
	}
	if slices.Max(data) <= mazWallBits {
		return true
	}
	// Some mice keep their own flags in the high bits. Then the outer wall is the sign,
	// and it may have a few gaps if the file cannot be text.
	if len(data) != mazBytes {
		return false
	}
	allowedGaps := 0
	if cannotBeText := slices.Min(data) < '\t'; cannotBeText {
		allowedGaps = 4
	}
	return countMazGaps(data) <= allowedGaps
}

func countMazGaps(data []byte) int {
	gaps := 0
	for i, room := range data {
		for _, side := range maze.Compass() {
			next := mazRoom(i).Step(side)
			outside := min(next.Row, next.Col) < 0 || max(next.Row, next.Col) >= mazSide
			if outside && !mazHasWall(room, side) {
				gaps++
			}
		}
	}
	return gaps
}

func readMaz(data []byte, admit admitter) (*draft, error) {
	if len(data) != mazBytes {
		return nil, faultAt(0, "a maz file has %d bytes, but this has %d", mazBytes, len(data))
	}
	d, err := newDraft(admit, 0, mazSide, mazSide, true)
	if err != nil {
		return nil, err
	}
	d.micromouse = true
	for i, room := range data {
		for _, side := range maze.Compass() {
			if mazHasWall(room, side) {
				d.plan.SetWall(mazRoom(i), side, true)
			}
		}
	}
	return d, nil
}

func writeMaz(w *bufio.Writer, m *maze.Maze) {
	for i := range mazBytes {
		var sides byte
		for _, side := range maze.Compass() {
			if hasWall(m, mazRoom(i), side) {
				sides |= 1 << side
			}
		}
		_ = w.WriteByte(sides) // Flush reports it
	}
}
