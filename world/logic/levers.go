package logic

import "strings"

// A lever has the letter of its open gates.
const (
	openGates = "abc"
	shutGates = "ABC"
	gates     = openGates + shutGates
)

func init() {
	define(&Rule{
		Name:     "levers",
		How:      "Stepping onto a lever swings every gate of its letter. A small letter is an open gate, and a capital a shut one.",
		Tip:      "See which gates must be open at the end. To throw a lever twice, step off it and on again.",
		Verb:     "go",
		Switched: "The lever clanks, and its gates swing.",
		legend: []markKind{
			{"lever a", "a", inSomeRooms},
			{"lever b", "b", inSomeRooms},
			{"lever c", "c", inSomeRooms},
			{"gate", gates, inWalls},
		},
		move:   throwLevers,
		appear: appearInWorks,
		recipe: recipe{
			walls: 42,
			marks: []supply{
				{symbols: "ab", percent: 8},
				{symbols: "abABAB", percent: 14, inWall: true},
				{symbols: "c", percent: 4, from: Medium},
				{symbols: "cCC", percent: 7, inWall: true, from: Medium},
			},
			grades: [...]grade{
				{rows: 4, cols: 4, fewestRooms: 9, par: 9, twists: 2, switches: 2},
				{rows: 5, cols: 5, fewestRooms: 12, par: 18, twists: 3, switches: 3},
				{rows: 5, cols: 6, fewestRooms: 16, par: 28, twists: 5, switches: 3},
			},
		},
	})
}

func throwLevers(p *Puzzle, at Position, m Move, frames []Position) ([]Position, Refusal) {
	d := m.direction()
	if p.isWalled(at.you, d) {
		return nil, Walled
	}
	if side := p.sides[at.you][d]; side != gap && isShut(side, at) {
		return nil, "The gate is shut."
	}
	at.you = p.beyond(at.you, d)
	frames = append(frames, at)
	if p.marks[at.you] == "" {
		return frames, ""
	}
	for _, lever := range []byte(p.marks[at.you]) {
		at.switches ^= 1 << groupOf(lever)
	}
	return append(frames, at), ""
}

// groupOf numbers a lever's or a gate's letter.
func groupOf(letter byte) int { return strings.IndexByte(gates, letter) % len(openGates) }

func isShut(gate byte, at Position) bool {
	beganShut := strings.IndexByte(shutGates, gate) >= 0
	swung := at.switches&(1<<groupOf(gate)) != 0
	return beganShut != swung
}

func appearInWorks(mark Mark, at Position) Piece {
	group := groupOf(mark.Symbol)
	letter := string(openGates[group])
	if !mark.InWall {
		return Piece{Mark: mark, Look: Switch, Name: "lever " + letter, Group: group}
	}
	if isShut(mark.Symbol, at) {
		mark.Symbol = shutGates[group]
		return Piece{Mark: mark, Look: ShutGate, Name: "shut gate " + letter, Group: group}
	}
	mark.Symbol = openGates[group]
	return Piece{Mark: mark, Look: OpenGate, Name: "open gate " + letter, Group: group}
}
