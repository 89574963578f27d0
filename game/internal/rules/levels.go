package rules

import (
	"clew/game/internal/event"
	"clew/world"
)

// BehindGate is the level that the town's gate leads to.
func (s *State) BehindGate() *world.Level { return s.Game.behindGate(s.Player) }

func (g *Game) behindGate(p *world.Player) *world.Level { return g.World.Levels[max(p.Deepest, 1)-1] }

// DeepestOpen is the number of the last level that can be travelled to.
func (s *State) DeepestOpen() int {
	if s.Game.World.Bare {
		return len(s.Game.World.Levels)
	}
	return max(s.Deepest, 1)
}

// Landing is where an exit's target lies, for this character and on this day.
func (s *State) Landing(to *world.Target) world.Location {
	var level *world.Level
	switch to.Level {
	case world.DeepestID:
		level = s.BehindGate()
	case world.TodayID:
		level = s.Game.Level(world.DailyID(s.Day))
	default:
		level = s.Game.Level(to.Level)
	}
	if to.Square == nil {
		return level.Entrance()
	}
	return level.At(*to.Square)
}

// enter steps into a level, which is furnished the first time.
func (w *walk) enter(to *world.Target) {
	landing := w.Landing(to)
	level := landing.Level
	if w.Visit(level.ID) == nil {
		w.Game.World.Furnish(w.Player, level)
		w.emit(event.LevelBegun{Level: level})
	}
	w.logDaily(level.ID, false)
	before := w.MaxHealth()
	w.Deepest = max(w.Deepest, level.Number)
	w.Health += w.MaxHealth() - before
	w.jump(landing, 1)
	if to.Facing != nil {
		w.Facing = *to.Facing
	} else if to.Square == nil {
		w.Facing = level.Maze.Ends().Facing
	}
}

// jump changes level. The moves that it counts belong to neither.
func (w *walk) jump(to world.Location, moves int) {
	w.endStay()
	if w.Here.Level.Chamber != nil {
		w.Forget(w.Level) // all that is worth keeping is in the attempt
	}
	w.Moves += moves
	w.EnteredAt = w.Moves
	w.arrive(to)
	w.startRun()
	w.keepArrival()
}

// endStay settles a level that the character is leaving. Monsters go home and heal. Doors that the
// player locked swing open, so that a key left behind one can never make the game unwinnable.
func (t *turn) endStay() {
	visit := t.Visiting
	visit.Moves = t.levelMoves()
	t.EnteredAt = t.Moves
	for home := range visit.Foes.All() {
		visit.Foes.Set(home, world.Foe{Square: home.Square, Health: t.Game.World.Monster(home.Name).Health})
	}
	for _, door := range t.Here.Level.Doors {
		if visit.Locks.Get(door.Slot) == world.Locked {
			visit.Locks.Set(door.Slot, world.Open)
		}
	}
}

// levelMoves counts the steps taken in the present level, up to finishing it.
func (c *Character) levelMoves() int {
	if c.Visiting.Finished || c.InTown() {
		return c.Visiting.Moves
	}
	return c.Visiting.Moves + c.Moves - c.EnteredAt
}

// forgetOtherDays drops the visits to other days' mazes, so that a character's rows do not grow with the calendar.
// Yesterday's result is kept, for its board.
func (t *turn) forgetOtherDays() {
	today := world.DailyID(t.Day)
	yesterday := world.DailyID(world.DayBefore(t.Day))
	for _, visit := range t.Visits() {
		if !world.IsDaily(visit.Level) || visit.Level == today {
			continue
		}
		t.Abandon(visit, t.Game.World.Park())
		if visit.Finished && visit.Level == yesterday {
			t.Begin(yesterday).Progress = visit.Progress
		}
	}
}

// logDaily tells the boards of an entry to a day's maze or puzzle, or a result there. They need the order
// of these, so that one name cannot scout for another.
func (t *turn) logDaily(level string, scored bool) {
	if world.IsDaily(level) || world.SeriesOf(level) == world.DailySeries {
		t.Game.save(world.DailyPlayed{Player: t.ID, Level: level, Day: t.Day, Scored: scored})
	}
}

// finishLevel scores one who stands at a level's goal with nothing left to guard it. A level is solved once, but can be run again.
func (t *turn) finishLevel() {
	if !t.Here.IsGoal() || t.Guardian() != nil || t.OnCourse() {
		return
	}
	if t.Visiting.Finished {
		t.finishRun()
		return
	}
	t.Visiting.Moves = t.levelMoves()
	t.Visiting.Finished = true
	t.logDaily(t.Level, true)
	if t.Here.Level.Number == world.DailyNumber {
		t.keepRun("", t.Visiting.Moves, t.Visiting.Assisted)
	}
	t.emit(event.Solved{Level: t.Here.Level, Moves: t.Visiting.Moves, Ranked: t.Level == world.DailyID(t.Day)})
	wasRun := t.finishRun()
	if !wasRun && t.Here.Level.Medals() != 0 {
		t.emit(event.RunBroken{})
	}
}

// Assist gives help that shows the way, and marks a logic maze, or an unfinished run of the daily maze, as helped.
type Assist struct{ Help event.Event }

func (a Assist) do(t *turn) *event.Refused {
	if t.InPuzzle() {
		t.markHelped()
	}
	visit := t.Visiting
	if t.Here.Level.Number == world.DailyNumber && !visit.Finished && !visit.Assisted {
		visit.Assisted = true
		t.emit(event.Assisted{})
	}
	t.emit(a.Help)
	return nil
}
