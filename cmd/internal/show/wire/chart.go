package wire

import (
	"slices"

	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/maze"
)

// Chart is a player's map. It holds no wall that they do not know, and is cut down to what they do.
type Chart struct {
	Grid
	// Marks has one of markLetters for each square of the grid.
	Marks string `json:"marks"`
	Doors []Door `json:"doors,omitempty"`
	// Rooms names those that were not on the chart before this one.
	Rooms []Room `json:"rooms,omitempty"`
}

var markLetters = [...]byte{
	view.Unknown:  ' ',
	view.Empty:    '.',
	view.Unwalked: '?',
	view.Crumbs:   ':',
	view.Landmark: 'o',
	view.Shop:     '$',
	view.Things:   '*',
	view.Chest:    '=',
	view.WayHome:  '<',
	view.WayOn:    '>',
	view.Monster:  '!',
	view.FarGoal:  'G',
	view.Chalk:    '"',
	view.Ghost:    'g',
}

// Door is anything that stands across one side of a square.
type Door struct {
	Square Square         `json:"square"`
	Side   maze.Direction `json:"side"`
	Kind   doorKind       `json:"kind"`
}

type doorKind string

const (
	lockedDoor doorKind = "locked"
	openDoor   doorKind = "open"
	fence      doorKind = "fence"
)

// Room is a square with a name: its own, or that of a player who stands there.
type Room struct {
	Name   string `json:"name"`
	Square Square `json:"square"`
}

// chartOf takes the map that the page was last sent of the same level, or nil.
func chartOf(around *view.Surroundings, earlier *view.Map) *Chart {
	m := around.Map
	first, last := knownCorners(around)
	chart := &Chart{Grid: Grid{Corner: SquareOf(first), Cols: last.Col - first.Col + 1}, Doors: doorsOf(m)}
	walls := make([]byte, (last.Row-first.Row+1)*chart.Cols)
	marks := make([]byte, len(walls))
	for i := range walls {
		square := maze.Square{Row: first.Row + i/chart.Cols, Col: first.Col + i%chart.Cols}
		marks[i] = markLetters[markAt(around, square)]
		walls[i] = unknownSquare
		if !isMappedOn(m, square) {
			continue
		}
		walls[i] = wallDigits[walledSides(m.Maze, square)&^gatedSides(around.Gates, square)]
		if !isMappedOn(earlier, square) {
			chart.Rooms = append(chart.Rooms, Room{Name: text.Clean(around.RoomName(square)), Square: SquareOf(square)})
		}
	}
	chart.Walls = string(walls)
	chart.Marks = string(marks)
	return chart
}

func markAt(around *view.Surroundings, square maze.Square) view.Mark {
	if slices.Contains(around.Foes, square) {
		return view.Monster
	}
	return *around.Map.At(square)
}

func gatedSides(gates []view.Door, square maze.Square) (sides int) {
	for _, gate := range gates {
		if gate.Square == square {
			sides |= 1 << gate.Side
		}
	}
	return sides
}

func isMappedOn(m *view.Map, square maze.Square) bool {
	return m != nil && m.At(square) != nil && m.At(square).IsMapped()
}

// knownCorners gives the top left and the bottom right of what is marked.
func knownCorners(around *view.Surroundings) (first, last maze.Square) {
	m := around.Map
	first, last = m.Here, m.Here
	for i, mark := range m.Marks {
		square := m.SquareAt(i)
		if mark == view.Unknown && !slices.Contains(around.Foes, square) {
			continue
		}
		first = maze.Square{Row: min(first.Row, square.Row), Col: min(first.Col, square.Col)}
		last = maze.Square{Row: max(last.Row, square.Row), Col: max(last.Col, square.Col)}
	}
	return first, last
}

func doorsOf(m *view.Map) (doors []Door) {
	for _, door := range m.Doors {
		kind := openDoor
		if door.Locked {
			kind = lockedDoor
		}
		doors = append(doors, Door{Square: SquareOf(door.Square), Side: door.Side, Kind: kind})
	}
	if m.Fence != nil {
		doors = append(doors, Door{Square: SquareOf(m.Fence.Square), Side: m.Fence.Side, Kind: fence})
	}
	return doors
}
