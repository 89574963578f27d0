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
)

// A canvas holds what a program has drawn, which has no effect on the maze.
type canvas struct {
	board   board
	walls   map[point]bool
	colours map[maze.Square]byte
	texts   map[maze.Square]string
	// changes counts the requests that altered the picture.
	changes int
	// widest is the length of the longest text so far.
	widest int
}

func newCanvas(b board) canvas {
	return canvas{board: b, walls: map[point]bool{}, colours: map[maze.Square]byte{}, texts: map[maze.Square]string{}}
}

// draw reports whether name is a drawing request, and carries it out if its arguments are valid.
func (c *canvas) draw(name, args string) bool {
	switch name {
	case "clearAllColor":
		c.changes += erase(c.colours, args)
	case "clearAllText":
		c.changes += erase(c.texts, args)
	case "setWall", "clearWall", "setColor", "clearColor", "setText", "clearText":
		if room, rest, ok := c.cutRoom(args); ok {
			c.changes += c.drawIn(room, name, rest)
		}
	default:
		return false
	}
	return true
}

func (c *canvas) cutRoom(args string) (room maze.Square, rest string, ok bool) {
	xText, rest := cutWord(args)
	yText, rest := cutWord(rest)
	x, xErr := strconv.Atoi(xText)
	y, yErr := strconv.Atoi(yText)
	room = c.board.room(x, y)
	return room, rest, xErr == nil && yErr == nil && c.board.Contains(room)
}

// drawIn returns the number of changes.
func (c *canvas) drawIn(room maze.Square, name, rest string) int {
	arg := strings.TrimSpace(rest)
	switch {
	case name == "setText":
		text := label(rest)
		c.widest = max(c.widest, len(text))
		return put(c.texts, room, text)
	case name == "clearText" && arg == "":
		return put(c.texts, room, "")
	case name == "setColor" && len(arg) == 1 && strings.Contains(colourLetters, arg):
		return put(c.colours, room, arg[0])
	case name == "clearColor" && arg == "":
		return put(c.colours, room, 0)
	case strings.HasSuffix(name, "Wall") && len(arg) == 1 && strings.Contains(sideLetters, arg):
		side := heading(2 * strings.Index(sideLetters, arg))
		return put(c.walls, c.board.centreOf(room).step(side), name == "setWall")
	}
	return 0
}

// label cuts text to length, with "?" for whatever is not printable ASCII.
func label(text string) string {
	kept := make([]byte, 0, maxText)
	for _, r := range text {
		if r < ' ' || r > '~' {
			r = '?'
		}
		if kept = append(kept, byte(r)); len(kept) == maxText {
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

func erase[V byte | string](layer map[maze.Square]V, args string) (changes int) {
	if strings.TrimSpace(args) != "" || len(layer) == 0 {
		return 0
	}
	clear(layer)
	return 1
}
