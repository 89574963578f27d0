package parser

import (
	"slices"
	"strings"

	"clew/world/maze"
)

var directions = map[string]maze.Direction{
	"n": maze.North, "north": maze.North, "nor": maze.North, "nort": maze.North, "northward": maze.North,
	"northwards": maze.North, "northern": maze.North,
	"e": maze.East, "east": maze.East, "ea": maze.East, "eas": maze.East, "eastward": maze.East, "eastwards": maze.East,
	"eastern": maze.East,
	"s":       maze.South, "south": maze.South, "so": maze.South, "sou": maze.South, "sout": maze.South,
	"southward": maze.South, "southwards": maze.South, "southern": maze.South,
	"w": maze.West, "west": maze.West, "we": maze.West, "wes": maze.West, "westward": maze.West, "westwards": maze.West,
	"western": maze.West,
	"u":       maze.Up, "up": maze.Up, "upward": maze.Up, "upwards": maze.Up, "upstairs": maze.Up, "ascend": maze.Up,
	"d": maze.Down, "down": maze.Down, "do": maze.Down, "dow": maze.Down, "downward": maze.Down, "downwards": maze.Down,
	"downstairs": maze.Down, "descend": maze.Down, "deeper": maze.Down,
}

func directionNames() []string { return strings.Fields("north east south west up down") }

// quarterTurns holds the relative directions, clockwise from the way last walked.
var quarterTurns = map[string]maze.Direction{
	"forward": 0, "forwards": 0, "fwd": 0, "f": 0, "ahead": 0, "straight": 0, "onward": 0, "onwards": 0,
	"right": 1, "backward": 2, "backwards": 2, "left": 3,
}

var (
	diagonals = set(`ne nw se sw northeast northwest southeast southwest`)
	// wayWords may surround a direction: "through the north door", "back down the stairs".
	wayWords = set(`to toward towards through thru into in on off out over along back further farther due via by at
		door doorway gate wall exit way side passage passageway corridor path road street hall hallway tunnel opening
		room direction stairs stair staircase stairway steps ladder level floor bit little more`)
)

// repairableDirections are those that a misspelt word may be taken for.
var repairableDirections = strings.Fields("north east south west down left right forward")

func isDirection(word string) bool {
	_, absolute := directions[word]
	_, relative := quarterTurns[word]
	return absolute || relative
}

// isPlainDirection reports whether a word is a direction's name or letter, which can mean nothing else.
func isPlainDirection(word string) bool {
	_, ok := directions[word]
	return ok && (len(word) == 1 || slices.Contains(directionNames(), word))
}

// direction gives the way that a word points.
func (r *reader) direction(word string) (maze.Direction, bool) {
	if turns, relative := quarterTurns[word]; relative {
		return (r.scene.Facing() + turns) % 4, true
	}
	d, ok := directions[word]
	return d, ok
}

// directionAmong finds the one direction among words that otherwise only speak of a way, and gives its right spelling.
func directionAmong(words []token) (typed token, word string, ok bool) {
	for _, t := range words {
		if wayWords[t.word] {
			continue
		}
		if word != "" && !refines(t.word, word) {
			return typed, "", false
		}
		typed = t
		word = asDirection(t.word)
		if word == "" {
			return typed, "", false
		}
	}
	return typed, word, word != ""
}

// refines reports whether a direction says what the word before it meant: "straight ahead", "up north", "down to the left".
func refines(word, before string) bool {
	if before == "up" || before == "down" {
		d, isAbsolute := directions[word]
		isVertical := isAbsolute && d >= maze.Up
		return len(word) > shortWord && isDirection(word) && !isVertical
	}
	return before == "straight" && isDirection(word)
}

// asDirection is the direction that a word is, or is a slip for. It is empty if there is none.
func asDirection(word string) string {
	if isDirection(word) {
		return word
	}
	if near := nameTolerance.nearest(word, repairableDirections); len(near) > 0 {
		return near[0]
	}
	return ""
}
