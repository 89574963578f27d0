// Package wire is what the web pages are sent: words, mazes, runs and boards, as values that encode to JSON.
// The pages' shared/types.js has the same types. They are no promise to other programs, which have the JSON mode.
package wire

import "clew/world/maze"

// Square is a row and a column.
type Square [2]int

// SquareOf converts one square.
func SquareOf(s maze.Square) Square { return Square{s.Row, s.Col} }

// InMaze is the inverse of SquareOf.
func (s Square) InMaze() maze.Square { return maze.Square{Row: s[0], Col: s[1]} }

// Squares is never nil.
func Squares(squares []maze.Square) []Square { return each(squares, SquareOf) }

// each converts a list. The result is never nil, so a page needs no test for null.
func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, value := range list {
		converted[i] = convert(value)
	}
	return converted
}
