package verbs

import (
	"regexp"
	"strconv"

	"clew/game/internal/event"
	"clew/game/internal/plan"
	"clew/game/internal/rules"
	"clew/parser"
	"clew/world"
	"clew/world/maze"
)

// toSquare is what pointing at a room stands for, since several may share a name. It must be the whole line.
var toSquare = regexp.MustCompile(`(?i)^\s*go to square (\d{1,9})[ ,]+(\d{1,9})\s*$`)

// goToSquare is nil for any other line.
func (l *Line) goToSquare() *Command {
	numbers := toSquare.FindStringSubmatch(l.text)
	if numbers == nil {
		return nil
	}
	var square maze.Square
	square.Row, _ = strconv.Atoi(numbers[1]) // the pattern admits only numbers that fit
	square.Col, _ = strconv.Atoi(numbers[2])
	*l.Memory = parser.Memory{} // as any other command would, it leaves no question open
	return &Command{Verb: "go", Action: l.walkTo(square), IsPublic: true, Moves: true}
}

func (l *Line) walkTo(square maze.Square) rules.Action {
	if refused := l.CheckMayMove(); refused != nil {
		return report(refused)
	}
	level := l.Here.Level
	switch {
	case l.InPuzzle():
		return refuse(event.OnlyMoves)
	case !level.Maze.Floor(square) || l.Knows(square) == world.Unknown:
		return refuse(event.NoRoute)
	}
	return plan.Journey(l.State, level.At(square))
}
