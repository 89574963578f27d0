package rules

import (
	"clew/game/internal/event"
	"clew/world"
	"clew/world/maze"
)

// glimpsedRecord is the day of a maze that the character has seen another walk, and had not entered.
const glimpsedRecord = "glimpsed"

// HasFinished reports whether the character has a result in a day's maze or puzzle, given by its ID.
func (c *Character) HasFinished(id string) bool {
	if visit := c.Visit(id); visit != nil && visit.Finished {
		return true
	}
	return c.Attempt(id).Best > 0
}

// HasSetOut reports whether the character has made any move in the present level that is still to be seen.
func (c *Character) HasSetOut() bool {
	if c.InPuzzle() {
		return len(c.played.route) > 0
	}
	return c.levelMoves() > 0
}

func (c *Character) isOnRankedRun() bool {
	return c.Here.Level.Number == world.DailyNumber && !c.Visiting.Finished
}

// keepStep adds a step to the replay of a daily run.
func (t *turn) keepStep(d maze.Direction) {
	if t.isOnRankedRun() {
		t.Game.save(world.RunStepped{Player: t.ID, Level: t.Level, Layout: t.Here.Level.Layout, Way: d})
	}
}

// keepArrival adds the place where a stay begins.
func (t *turn) keepArrival() {
	if !t.isOnRankedRun() {
		return
	}
	t.Game.save(world.RunStepped{Player: t.ID, Level: t.Level, Layout: t.Here.Level.Layout, Arrival: true, Square: t.Square})
	if t.record(glimpsedRecord) == dayNumber(world.DayOf(t.Level)) && !t.Visiting.Assisted {
		t.Visiting.Assisted = true
		t.emit(event.Assisted{})
	}
}

// keepRun makes a result one that can be replayed. Route is empty for a maze, whose steps are kept already.
func (t *turn) keepRun(route string, moves int, assisted bool) {
	run := world.RunFinished{Player: t.ID, Level: t.Level, Day: t.Day, Layout: t.Here.Level.Layout, Route: route, Moves: moves, Assisted: assisted}
	t.Game.save(run)
}

// Glimpse is the sight of another's way through a level. Where the character could yet be ranked there, that marks them as assisted.
type Glimpse struct {
	Level *world.Level
	// Then is what else to tell, or nil.
	Then event.Event
}

func (a Glimpse) do(t *turn) *event.Refused {
	isMarked := t.glimpse(a.Level)
	if isMarked {
		t.logDaily(a.Level.ID, false) // so that one name cannot watch for another
		t.emit(event.Glimpsed{Level: a.Level})
	}
	if a.Then != nil {
		t.emit(a.Then)
	}
	return nil
}

func (t *turn) glimpse(level *world.Level) (isMarked bool) {
	if level.Number == world.DailyNumber {
		return t.glimpseDailyMaze(level.ID)
	}
	attempt := t.Attempt(level.ID)
	isUnbeatable := attempt.Best == level.Par.Fewest
	if attempt.Helped || isUnbeatable || !t.isYetToRank(level.ID) {
		return false
	}
	attempt.Helped = true
	t.Attempts.Set(world.Named(level.ID), attempt)
	return true
}

// isYetToRank holds for today's puzzle, and for the Deep's that the character has not reached or solved.
func (s *State) isYetToRank(id string) bool {
	if world.SeriesOf(id) != world.DeepSeries {
		return id == world.DailyPuzzleID(s.Day)
	}
	// The IDs differ only in their numbers, so a longer one is deeper.
	solved := world.DeepID(s.Depth())
	return len(id) > len(solved) || len(id) == len(solved) && id > solved
}

func (t *turn) glimpseDailyMaze(id string) (isMarked bool) {
	if visit := t.Visit(id); visit != nil {
		isMarked = !visit.Finished && !visit.Assisted
		visit.Assisted = visit.Assisted || isMarked
		return isMarked
	}
	if id != world.DailyID(t.Day) || t.record(glimpsedRecord) == dayNumber(t.Day) {
		return false
	}
	t.setRecord(glimpsedRecord, dayNumber(t.Day))
	return true
}
