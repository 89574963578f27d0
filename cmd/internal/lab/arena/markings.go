package arena

import (
	"strconv"
	"strings"

	"clew/world/maze"
)

const (
	colourLetters = "kbacgorwyBCAGRY"
	sideLetters   = "nesw" // in the order of maze.Compass
	maxText       = 10
	noColour      = 0
)

// markings are what a program has drawn, which has no effect on the maze.
type markings struct {
	board   board
	walls   map[point]bool
	colours map[maze.Square]byte
	texts   map[maze.Square]string
	// changes counts the requests that altered the picture.
	changes int
	// widest is the length of the longest text so far.
	widest int
}

func newMarkings(b board) markings {
	return markings{board: b, walls: map[point]bool{}, colours: map[maze.Square]byte{}, texts: map[maze.Square]string{}}
}

// draw carries out a drawing request, if its arguments are valid, and ignores any other.
func (m *markings) draw(name, args string) {
	switch name {
	case clearAllColor:
		m.changes += erase(m.colours, args)
	case clearAllText:
		m.changes += erase(m.texts, args)
	case setWall, clearWall, setColor, clearColor, setText, clearText:
		if room, rest, ok := m.cutRoom(args); ok {
			m.changes += m.drawIn(room, name, rest)
		}
	}
}

func (m *markings) cutRoom(args string) (room maze.Square, rest string, ok bool) {
	xText, rest := cutWord(args)
	yText, rest := cutWord(rest)
	x, xErr := strconv.Atoi(xText)
	y, yErr := strconv.Atoi(yText)
	room = m.board.room(x, y)
	return room, rest, xErr == nil && yErr == nil && m.board.Contains(room)
}

func (m *markings) drawIn(room maze.Square, name, rest string) (changes int) {
	arg := strings.TrimSpace(rest)
	aboutWall := name == setWall || name == clearWall
	switch {
	case name == setText:
		text := label(rest)
		m.widest = max(m.widest, len(text))
		return put(m.texts, room, text)
	case name == clearText && arg == "":
		return put(m.texts, room, "")
	case name == setColor && isLetterOf(colourLetters, arg):
		return put(m.colours, room, arg[0])
	case name == clearColor && arg == "":
		return put(m.colours, room, noColour)
	case aboutWall && isLetterOf(sideLetters, arg):
		side := maze.Direction(strings.Index(sideLetters, arg))
		edge := m.board.centreOf(room).step(headingOf(side))
		return put(m.walls, edge, name == setWall)
	}
	return 0
}

func isLetterOf(letters, arg string) bool { return len(arg) == 1 && strings.Contains(letters, arg) }

// label cuts text to length, with "?" for whatever is not printable ASCII.
func label(text string) string {
	kept := make([]byte, 0, maxText)
	for _, r := range text {
		if r < ' ' || r > '~' {
			r = '?'
		}
		kept = append(kept, byte(r))
		if len(kept) == maxText {
			break
		}
	}
	return string(kept)
}

func put[K, V comparable](layer map[K]V, key K, value V) (changes int) {
	if layer[key] == value {
		return 0
	}
	layer[key] = value
	return 1
}

// erase empties a layer, for a request that takes no arguments.
func erase[V byte | string](layer map[maze.Square]V, args string) (changes int) {
	if strings.TrimSpace(args) != "" || len(layer) == 0 {
		return 0
	}
	clear(layer)
	return 1
}
