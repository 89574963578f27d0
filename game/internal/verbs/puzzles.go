package verbs

import (
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/game/internal/plan"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/parser"
	"clew/world"
	"clew/world/logic"
	"clew/world/maze"
)

// puzzleAction is what a command means in a logic maze. It is nil where that is what it means anywhere.
func (l *Line) puzzleAction(c parser.Command) rules.Action {
	if c.HasDirection && slices.Contains([]string{"go", "run", "flee"}, c.Verb) {
		return rules.Play{Move: boardMove(c.Direction), Times: max(c.Count, 1)}
	}
	switch c.Verb {
	case "wait":
		return rules.Play{Move: logic.Wait, Times: max(c.Count, 1)}
	case "undo", "back":
		return rules.Undo{Moves: max(c.Count, 1)}
	case "reset":
		return rules.Reset{}
	case "restart":
		return restartPuzzle(c)
	case "leave", "flee":
		return rules.Step{Direction: maze.Up}
	case "hint":
		return plan.PuzzleHint(l.State)
	case "look", "exits":
		return lookInPuzzle(c)
	case "map":
		return report(event.Room)
	case "go", "enter":
		return l.enterFromPuzzle(c)
	}
	if slices.Contains(pointlessInPuzzle, c.Verb) {
		return refuse(event.OnlyMoves)
	}
	return nil
}

// pointlessInPuzzle has drop and use because nothing may be left in a logic maze, and no thread tied there.
// It has send because the mouse knows only walls, and its errand would mark the attempt as assisted for nothing.
var pointlessInPuzzle = list("explore, attack, take, drop, use, open, close, lock, unlock, push, put, jump, send")

// boardMove takes up and down as they look on the screen.
func boardMove(d maze.Direction) logic.Move {
	switch d {
	case maze.Up:
		return logic.North
	case maze.Down:
		return logic.South
	}
	return logic.Move(d)
}

// boardFacing is the way that the board shows the player to face. If it shows none, left and right are as on the screen.
func (l *Line) boardFacing() maze.Direction {
	heading := l.Standing().Position.Heading()
	if heading == logic.Wait {
		return maze.North
	}
	return maze.Direction(heading)
}

// restartPuzzle is nil if the player said that they mean the whole game.
func restartPuzzle(c parser.Command) rules.Action {
	if slices.Contains(lettersOf(c.Word), "game") {
		return nil
	}
	return rules.Reset{}
}

func lookInPuzzle(c parser.Command) rules.Action {
	if c.Verb == "exits" || c.HasDirection {
		return report(event.PuzzleChoices)
	}
	return report(event.Room)
}

// enterFromPuzzle is nil for a place, which can be walked to from here as from anywhere.
func (l *Line) enterFromPuzzle(c parser.Command) rules.Action {
	if len(c.Things) > 0 && c.Things[0].Scope == parser.Place {
		return nil
	}
	return refuse(event.OnlyMoves)
}

// board is the one thing that there is to examine in a logic maze.
const board = "board"

// boardThing answers to the name of whatever is on it.
func (l *Line) boardThing() parser.Thing {
	rule := l.Puzzle().Rule()
	words := []string{"rule", "rules", "goal", "wall", "arrow", "number", rule.Name}
	for _, name := range rule.MarkNames() {
		words = append(words, lettersOf(name)[0])
	}
	return parser.Thing{ID: sceneryID, Name: board, Words: words, Scope: parser.Fixture}
}

// leadsToChamber reports whether a thing is scenery whose description says to enter it, at a place that has a chamber.
func (l *Line) leadsToChamber(named parser.Thing) bool {
	scenery := l.scenery(named.Name)
	if named.Scope != parser.Fixture || scenery == nil {
		return false
	}
	return l.ChamberHere() != nil && saysToType(scenery.Description, "enter")
}

// visitChamber walks to a chamber. It goes in only if that is plainly what was asked.
func (l *Line) visitChamber(c parser.Command, chamber *world.Chamber) rules.Action {
	if l.Here.Level.Chamber == chamber {
		return refuse(event.AlreadyThere)
	}
	travel := plan.Journey(l.State, chamber.At)
	if c.Verb == "enter" || l.IsAt(chamber.At) || chamber.Series != world.AuthoredSeries {
		travel.Into = chamber
	}
	return travel
}

// foundChamber is a level's chamber that the player has found, and whose name ends in a noun, or nil.
func (l *Line) foundChamber(noun string) *world.Chamber {
	for _, c := range l.Game.World.Chambers {
		isNamed := strings.HasSuffix(" "+strings.ToLower(c.Name), " "+noun)
		if isNamed && c.At.Level.Number > 0 && l.HasFound(c) {
			return c
		}
	}
	return nil
}

func (l *Line) yesterday(parser.Command) rules.Action {
	request := view.Scores{Day: world.DayBefore(l.Day), Past: true, InWords: l.Settings.ScreenReader}
	return report(event.Requested{Request: request})
}

func (l *Line) share(parser.Command) rules.Action {
	if l.Game.World.ChamberOf(world.DailySeries) == nil {
		return refuse(event.NoDailyPuzzle)
	}
	id := world.DailyPuzzleID(l.Day)
	attempt := l.Attempt(id)
	if attempt.Best == 0 {
		return report(&event.Refused{Reason: event.NothingToShare, Count: l.Streak()})
	}
	return report(event.Shared{Level: l.Game.Level(id), Moves: attempt.Best, Assisted: attempt.Assisted, Streak: l.Streak()})
}
