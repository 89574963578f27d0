package arena

import (
	"errors"
	"strconv"
	"strings"

	"clew/world/maze"
)

// A simulator answers the requests of the mms protocol. It has no I/O and no clock.
type simulator struct {
	board   board
	at      point
	facing  heading
	card    scorecard
	canvas  canvas
	crashes int
	// resetAfter is the move after which wasReset becomes true, or 0.
	resetAfter int

	moves      int // requests to move, turn or reset
	bestAtMove int // the move that finished the best run
	polls      int // wasReset requests since the last move
}

func newSimulator(m *maze.Maze, resetAfter int) *simulator {
	b := board{m}
	return &simulator{board: b, at: b.centreOf(m.Start()), canvas: newCanvas(b), resetAfter: resetAfter}
}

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

// answer carries out one line. A drawing request or an invalid one gets "", for no reply.
func (s *simulator) answer(line string) string {
	name, args := cutWord(line)
	if s.canvas.draw(name, args) {
		return ""
	}
	arg, extra := cutWord(args)
	if strings.TrimSpace(extra) != "" {
		return ""
	}
	if eighths, ok := looks[name]; ok {
		n := max(parseCount(arg), 1)
		_, went := s.board.travel(s.at, s.facing.turned(eighths), n)
		return strconv.FormatBool(went < n)
	}
	switch name {
	case "moveForward":
		return s.move(2 * parseCount(arg))
	case "moveForwardHalf":
		return s.move(parseCount(arg))
	case "getStat":
		if value, ok := s.card.stat(arg); ok {
			return formatNumber(value)
		}
	}
	if arg != "" {
		return ""
	}
	return s.answerBare(name)
}

// answerBare carries out the requests that take no argument.
func (s *simulator) answerBare(name string) string {
	switch name {
	case "mazeWidth":
		return strconv.Itoa(s.board.Cols())
	case "mazeHeight":
		return strconv.Itoa(s.board.Rows())
	case "wasReset":
		s.polls++
		return strconv.FormatBool(s.resetPressed())
	case "ackReset":
		return s.reset()
	}
	if eighths, ok := turns[name]; ok {
		return s.turn(eighths)
	}
	return ""
}

func (s *simulator) move(halves int) string {
	s.countMove()
	to, went := s.board.travel(s.at, s.facing, halves)
	if went > 0 {
		if s.atStart() {
			s.card.startRun()
		}
		s.at = to
		s.card.add(straight(went))
		s.stop()
	}
	if went == 0 || went < halves {
		s.crashes++
		return "crash"
	}
	return "ack"
}

func (s *simulator) turn(eighths int) string {
	s.countMove()
	s.facing = s.facing.turned(eighths)
	s.card.add(tally{turns: 1})
	s.stop()
	return "ack"
}

func (s *simulator) reset() string {
	if s.countMove(); s.resetPressed() {
		s.resetAfter = 0
	}
	s.at, s.facing = s.board.centreOf(s.board.Start()), 0
	s.card.running, s.card.penalty = false, resetPenalty
	return "ack"
}

func (s *simulator) resetPressed() bool { return s.resetAfter > 0 && s.moves >= s.resetAfter }

func (s *simulator) countMove() { s.moves, s.polls = s.moves+1, 0 }

func (s *simulator) atStart() bool { return s.at == s.board.centreOf(s.board.Start()) }

// stop ends the run if the mouse has come to rest at either end of the maze.
func (s *simulator) stop() {
	if s.board.IsGoal(s.board.roomAt(s.at)) {
		if s.card.finishRun() {
			s.bestAtMove = s.moves
		}
	} else if s.atStart() {
		s.card.running = false
	}
}

// isMove reports whether a line looks like a request to move, turn or reset.
func isMove(line string) bool {
	name, _ := cutWord(line)
	return turns[name] != 0 || strings.HasPrefix(name, "moveForward") || name == "ackReset"
}

// cutWord splits off the first word, and the one space after it.
func cutWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.TrimLeft(text, " "), " ")
	return word, rest
}

// count reads an optional N. As in mms, what is no whole number counts as 0.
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
