package maze

import (
	"fmt"
	"strconv"
	"strings"
)

// Direction is a way to go. Only the four compass points move within a maze.
type Direction uint8

// The compass points run clockwise, which Right, Left and Opposite rely on.
const (
	North Direction = iota
	East
	South
	West
	Up
	Down
)

// Compass returns the four compass points, clockwise from north.
func Compass() [4]Direction { return [4]Direction{North, East, South, West} }

var directionNames = [...]string{"north", "east", "south", "west", "up", "down"}

func (d Direction) String() string { return directionNames[d] }

// ParseDirection is the inverse of String.
func ParseDirection(name string) (Direction, bool) {
	for d, known := range directionNames {
		if name == known {
			return Direction(d), true
		}
	}
	return 0, false
}

// Right is the compass point a quarter turn clockwise.
func (d Direction) Right() Direction { return (d + 1) & 3 }

// Left is the compass point a quarter turn anticlockwise.
func (d Direction) Left() Direction { return (d + 3) & 3 }

// Opposite is the way back.
func (d Direction) Opposite() Direction {
	if d >= Up {
		return d ^ 1
	}
	return d ^ 2
}

// Square is a place in a maze, counted from 0 from the top left.
type Square struct{ Row, Col int }

var steps = [...]Square{North: {-1, 0}, East: {0, 1}, South: {1, 0}, West: {0, -1}, Down: {}}

// Step returns the neighbour in direction d, which may be outside the maze.
func (s Square) Step(d Direction) Square {
	return Square{s.Row + steps[d].Row, s.Col + steps[d].Col}
}

// String gives "row,col".
func (s Square) String() string { return strconv.Itoa(s.Row) + "," + strconv.Itoa(s.Col) }

// ParseSquare is the inverse of String.
func ParseSquare(text string) (Square, error) {
	rowText, colText, _ := strings.Cut(text, ",")
	row, rowErr := strconv.Atoi(strings.TrimSpace(rowText))
	col, colErr := strconv.Atoi(strings.TrimSpace(colText))
	if rowErr != nil || colErr != nil {
		return Square{}, fmt.Errorf("%q is not a square: write ROW,COL, such as 0,1", text)
	}
	return Square{row, col}, nil
}
