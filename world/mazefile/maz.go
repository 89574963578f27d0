package mazefile

import (
	"bufio"
	"bytes"
	"math/bits"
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

// looksLikeMaz is also true of a maz file that was cut short, so that the error can say so.
func looksLikeMaz(data []byte) bool {
	if len(data) > 8*mazBytes || len(bytes.Trim(data, "\x00\t\r\n")) == 0 {
		return false
	}
	if slices.Max(data) < 16 {
		return true
	}
	// Some mice keep their own flags in the high bits. Then the outer wall is the sign,
	// and it may have a few gaps if the file cannot be text.
	if len(data) != mazBytes {
		return false
	}
	gaps := 0
	for i := range mazSide {
		north, east, south, west := data[i*mazSide+mazSide-1], data[mazBytes-1-i], data[i*mazSide], data[i]
		gaps += 4 - bits.OnesCount8(north&1|east&2|south&4|west&8)
	}
	return gaps == 0 || gaps <= 4 && slices.Min(data) < '\t'
}

func readMaz(data []byte) (*draft, error) {
	if len(data) != mazBytes {
		return nil, faultAt(0, "a maz file has %d bytes, but this has %d", mazBytes, len(data))
	}
	d, err := newDraft(0, mazSide, mazSide, true)
	if err != nil {
		return nil, err
	}
	d.micromouse = true
	for i, sides := range data {
		for _, side := range maze.Compass() {
			if sides&(1<<side) != 0 {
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
