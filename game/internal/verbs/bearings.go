package verbs

import (
	"clew/game/internal/event"
	"clew/game/internal/plan"
	"clew/game/internal/rules"
	"clew/parser"
	"clew/world"
)

// noteWalk keeps where a walk began, and where it was bound if it did not get there. The legs of one journey are one walk.
func noteWalk(bearings *parser.Bearings, s *rules.State, walk event.Moved) {
	if walk.Died {
		return // noteFall has been told
	}
	bound := spotOf(walk.Bound)
	isResumed := bound.Level != "" && bound == bearings.Destination
	if !isResumed {
		bearings.Origin = spotOf(walk.From)
	}
	bearings.Destination = bound
	if bound == spotOf(s.Here) {
		bearings.Destination = parser.Spot{}
	}
	if s.InTown() && walk.From.Level.Number != 0 && walk.From.Level.Solution == nil {
		bearings.LeftMaze = bearings.Origin
	}
}

// noteFall makes the place where the character fell the one to go back to.
func noteFall(bearings *parser.Bearings, where world.Location) {
	*bearings = parser.Bearings{Origin: spotOf(where), LeftMaze: spotOf(where)}
}

// spotOf is nowhere for a logic maze, in which only the rule takes a player anywhere.
func spotOf(at world.Location) parser.Spot {
	if at.Level == nil || at.Level.Solution != nil {
		return parser.Spot{}
	}
	return parser.Spot{Level: at.Level.ID, Square: at.Square}
}

// recall finds a spot again, unless its level has since been forgotten, as by a restart or a new day.
func (l *Line) recall(spot parser.Spot) (at world.Location, found bool) {
	if spot.Level == l.Level {
		return l.Here.Level.At(spot.Square), true
	}
	isOldDaily := world.IsDaily(spot.Level) && spot.Level != world.DailyID(l.Day)
	if spot.Level == "" || l.Visit(spot.Level) == nil || isOldDaily {
		return at, false
	}
	return l.Game.Level(spot.Level).At(spot.Square), true
}

// goBack undoes the last whole walk. From the town, it goes back to where the maze was left.
func (l *Line) goBack(parser.Command) rules.Action {
	if l.InPuzzle() {
		return rules.Undo{Moves: 1}
	}
	if at, found := l.recall(l.Memory.Bearings.LeftMaze); found && l.InTown() {
		return plan.Journey(l.State, at)
	}
	if at, found := l.recall(l.Memory.Bearings.Origin); found {
		return plan.Journey(l.State, at)
	}
	return rules.Back{}
}

// keepGoing takes up a journey that was cut short, or else runs on the way last walked.
func (l *Line) keepGoing(parser.Command) rules.Action {
	if l.InPuzzle() {
		return refuse(event.OnlyMoves)
	}
	if to, found := l.recall(l.Memory.Bearings.Destination); found {
		return plan.Journey(l.State, to)
	}
	var turnings []world.Exit
	for _, exit := range l.Here.Exits() {
		if exit.Direction == l.Facing() {
			return rules.Run{Direction: exit.Direction}
		}
		if exit.To == nil && exit.Direction != l.Facing().Opposite() {
			turnings = append(turnings, exit)
		}
	}
	if len(turnings) == 1 {
		return rules.Run{Direction: turnings[0].Direction}
	}
	return refuse(event.NoWayOn)
}
