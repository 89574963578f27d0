package arena

import (
	"errors"
	"strconv"
	"strings"
)

// The requests of the mms protocol, beside those in looks and turns.
const (
	mazeWidth       = "mazeWidth"
	mazeHeight      = "mazeHeight"
	moveForward     = "moveForward"
	moveForwardHalf = "moveForwardHalf"
	getStat         = "getStat"
	wasReset        = "wasReset"
	ackReset        = "ackReset"

	// These draw, and get no reply.
	setWall       = "setWall"
	clearWall     = "clearWall"
	setColor      = "setColor"
	clearColor    = "clearColor"
	clearAllColor = "clearAllColor"
	setText       = "setText"
	clearText     = "clearText"
	clearAllText  = "clearAllText"
)

// The replies that are neither numbers nor true or false.
const (
	replyDone  = "ack"
	replyCrash = "crash"
	noReply    = ""
)

// How far to the right, in eighths of a turn, each request looks or turns.
var (
	looks = map[string]int{
		"wallFront": 0, "wallFrontRight": 1, "wallRight": 2, "wallBackRight": 3,
		"wallBack": 4, "wallBackLeft": 5, "wallLeft": 6, "wallFrontLeft": 7,
	}
	turns = map[string]int{
		"turnRight": 2, "turnRight90": 2, "turnRight45": 1,
		"turnLeft": -2, "turnLeft90": -2, "turnLeft45": -1,
	}
)

// isMove reports whether a line looks like a request to move, turn or reset.
func isMove(line string) bool {
	name, _ := cutWord(line)
	return turns[name] != 0 || strings.HasPrefix(name, moveForward) || name == ackReset
}

// cutWord splits off the first word, and the one space after it.
func cutWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.TrimLeft(text, " "), " ")
	return word, rest
}

// parseCount reads an optional N. As in mms, what is no whole number counts as 0.
func parseCount(arg string) int {
	if arg == "" {
		return 1
	}
	// Out of range comes back as the nearest value, which is longer than any maze.
	n, err := strconv.ParseInt(arg, 10, 30)
	if errors.Is(err, strconv.ErrSyntax) {
		return 0
	}
	return int(n)
}

func formatNumber(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }
