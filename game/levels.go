package game

import (
	"strconv"

	"clew/game/view"
	"clew/world"
	"clew/world/maze"
)

// stepOut takes an exit that leads out of the level.
func (w *walk) stepOut(e world.Exit) {
	here, levels := w.here.Level, w.dm.world.Levels
	switch {
	case e.Leads == world.Deepest:
		w.stepInto(w.behindGate())
	case e.Leads == world.Daily:
		w.stepInto(w.todaysMaze())
	case e.Leads == world.Home:
		w.stepHome()
	case w.finishLevel() && here.Number == world.DailyNumber:
		w.stepHome()
	case here.Number < len(levels):
		w.stepInto(levels[here.Number])
	default:
		w.say(w.dm.world.Ending)
		w.stepHome()
		w.win()
	}
}

func (t *turn) behindGate() *world.Level { return t.dm.world.Levels[max(t.Deepest, 1)-1] }

// deepestOpen is the last level that "go to level" may name.
func (t *turn) deepestOpen() int {
	if t.dm.world.Bare {
		return len(t.dm.world.Levels)
	}
	return max(t.Deepest, 1)
}

// todaysMaze clears away the visits to other days' mazes, so that a character's rows do not grow with the calendar.
func (t *turn) todaysMaze() *world.Level {
	today := t.dm.level(world.DailyID(t.day))
	for _, visit := range t.Visits() {
		if world.IsDaily(visit.Level) && visit.Level != today.ID {
			t.Abandon(visit, t.dm.world.Park())
		}
	}
	return today
}

// doorTo finds the way out of town that leads to the levels, or to the daily maze.
func (dm *DungeonMaster) doorTo(leads world.Destination) (world.Location, maze.Direction, bool) {
	for _, place := range dm.world.Town.Places {
		for _, e := range place.Exits {
			if e.Leads == leads {
				return dm.world.Town.At(place.Square), e.Direction, true
			}
		}
	}
	return dm.world.Park(), maze.North, false
}

func (w *walk) stepHome() {
	home := w.dm.world.Park()
	door, side, _ := w.dm.doorTo(world.Deepest)
	if w.here.Level.Number == world.DailyNumber {
		door, side, _ = w.dm.doorTo(world.Daily)
		home = door
	}
	w.jump(home, 1)
	if door == home {
		w.Facing = side.Opposite()
	}
}

func (w *walk) stepInto(level *world.Level) {
	if w.Visit(level.ID) == nil {
		w.dm.world.Furnish(w.Player, level)
		w.add(append(view.Text{good(levelTitle(level) + ". ")}, view.Format(level.Intro)...))
	}
	before := w.dm.maxHealth(w.character)
	w.Deepest = max(w.Deepest, level.Number)
	w.Health += w.dm.maxHealth(w.character) - before
	w.jump(level.Entrance(), 1)
	w.Facing = level.Maze.Ends().Facing
}

// jump changes level. The moves that it counts belong to neither.
func (w *walk) jump(to world.Location, moves int) {
	w.endStay(w.dm.world)
	w.Moves += moves
	w.EnteredAt = w.Moves
	w.arrive(to)
}

func levelTitle(level *world.Level) string {
	if level.Number < 1 {
		return level.Name
	}
	return "Level " + strconv.Itoa(level.Number) + ": " + level.Name
}

// finishLevel scores a level on first standing at its goal with nothing left to guard it. It reports whether the level is finished.
func (t *turn) finishLevel() bool {
	if t.visit.Finished || !t.here.IsGoal() || t.guardian() != nil {
		return t.visit.Finished
	}
	t.visit.Moves, t.visit.Finished = t.levelMoves(), true
	par := t.here.Level.Par
	text := view.Format("{} You took {}.", good("You have solved "+t.here.Level.Name+"!"), counted(t.visit.Moves, "move"))
	if par.Mouse >= 0 {
		text = append(text, view.Format(" The mouse takes {},", number(par.Mouse))...)
	} else {
		text = append(text, plain(" The right-hand mouse never gets here,"))
	}
	text = append(text, view.Format(" and the fewest possible is {}", number(par.Fewest))...)
	if par.Fewest > par.Shortest {
		text = append(text, view.Format(" ({} for one who slips under doors)", number(par.Shortest))...)
	}
	t.add(append(text, plain(".")))
	if t.Level == world.DailyID(t.day) {
		t.say("Your run is on today's board: see `scores`.")
	}
	return true
}

func (t *turn) win() {
	if !t.Won {
		t.Won, t.WonIn = true, t.Moves
		t.say("{} It took you {}. `scores` has the board, and `restart` begins again.", good("You have won!"), counted(t.Moves, "move"))
	}
}
