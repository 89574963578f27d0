package text

import (
	"encoding/binary"
	"strconv"
	"sync"

	"clew/cmd/internal/show/cells"
	"clew/game/view"
	"clew/world/maze"
)

const (
	// The most characters that a room's map takes up.
	smallMapWidth, smallMapHeight = 24, 8
	// keptSmallMaps bounds their memory, and how many mazes they keep alive.
	keptSmallMaps = 1024
)

// smallMapKey is all that decides how a small map looks.
type smallMapKey struct {
	maze          *maze.Maze
	colour, ascii bool
	contents      string
}

// smallMaps keeps those drawn of late, since every step needs one and most have been needed before, by someone.
var smallMaps = struct {
	sync.Mutex
	drawn map[smallMapKey]margin
}{drawn: map[smallMapKey]margin{}}

func (s Style) smallMap(m *view.Map) margin {
	if m.Trail != nil || m.Fence != nil {
		return s.drawSmallMap(m) // few players have the same
	}
	contents := appendContents(make([]byte, 0, 128), m)
	smallMaps.Lock()
	drawn, isKept := smallMaps.drawn[smallMapKey{m.Maze, s.Colour, s.ASCII, string(contents)}]
	smallMaps.Unlock()
	if isKept {
		return drawn
	}
	drawn = s.drawSmallMap(m)
	smallMaps.Lock()
	defer smallMaps.Unlock()
	if len(smallMaps.drawn) == keptSmallMaps {
		clear(smallMaps.drawn)
	}
	smallMaps.drawn[smallMapKey{m.Maze, s.Colour, s.ASCII, string(contents)}] = drawn
	return drawn
}

// appendContents spells out a map's window, marks and doors.
func appendContents(out []byte, m *view.Map) []byte {
	numbers := func(values ...int) {
		for _, n := range values {
			out = binary.AppendVarint(out, int64(n))
		}
	}
	numbers(m.Corner.Row, m.Corner.Col, m.Cols, len(m.Marks))
	for _, mark := range m.Marks {
		out = append(out, byte(mark))
	}
	for _, door := range m.Doors {
		numbers(door.Square.Row, door.Square.Col, int(door.Side))
		out = strconv.AppendBool(out, door.Locked)
	}
	return out
}

func (s Style) drawSmallMap(m *view.Map) margin {
	drawing := s.mapDrawing(m)
	window := cells.Window{Top: m.Corner.Row, Left: m.Corner.Col, Rows: m.Rows(), Cols: m.Cols}
	width, height := drawing.Size(window)
	canvas := cells.NewCanvas(min(width, smallMapWidth), min(height, smallMapHeight))
	drawing.Draw(canvas, window)
	return s.marginOf(canvas)
}
