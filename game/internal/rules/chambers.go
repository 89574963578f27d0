package rules

import (
	"slices"

	"clew/game/internal/event"
	"clew/world"
	"clew/world/maze"
	"clew/world/story"
)

// nextPuzzle is the ID of the level that entering a chamber leads to.
func (s *State) nextPuzzle(c *world.Chamber) string {
	switch c.Series {
	case world.DailySeries:
		return world.DailyPuzzleID(s.Day)
	case world.DeepSeries:
		return world.DeepID(s.Depth() + 1)
	}
	for _, level := range c.Puzzles {
		if attempt := s.Attempt(level.ID); attempt.Best == 0 || attempt.Route != "" {
			return level.ID
		}
	}
	return c.Puzzles[0].ID
}

func (w *walk) enterChamber(c *world.Chamber) {
	if c.Series == world.DailySeries {
		w.forgetOldPuzzles()
	}
	w.emit(event.ChamberEntered{Chamber: c})
	w.descend(w.nextPuzzle(c))
}

// forgetOldPuzzles keeps a character's rows from growing with the calendar. Yesterday's is kept for its board, and for the streak.
func (t *turn) forgetOldPuzzles() {
	kept := []string{world.DailyPuzzleID(t.Day), world.DailyPuzzleID(world.DayBefore(t.Day))}
	for slot := range t.Attempts.All() {
		if world.SeriesOf(slot.Name) == world.DailySeries && !slices.Contains(kept, slot.Name) {
			t.Attempts.Set(slot, world.Attempt{})
		}
	}
}

// SolvedIn counts the puzzles of an author's chamber that the character has solved.
func (c *Character) SolvedIn(chamber *world.Chamber) (count int) {
	for _, level := range chamber.Puzzles {
		if c.Attempt(level.ID).Best > 0 {
			count++
		}
	}
	return count
}

// ChamberHere is nil unless one opens off the place where the character stands.
func (c *Character) ChamberHere() *world.Chamber {
	if place := c.Here.Place(); place != nil {
		return place.Chamber
	}
	return nil
}

// Depth counts the puzzles of the Deep that the character has solved.
func (c *Character) Depth() int { return c.record(world.DepthRecord) }

// Streak counts the daily puzzles solved in a row, up to today or yesterday.
func (s *State) Streak() int {
	if s.solvedOn(s.Day) || s.solvedOn(world.DayBefore(s.Day)) {
		return s.record(world.StreakRecord)
	}
	return 0
}

func (c *Character) solvedOn(day string) bool { return c.Attempt(world.DailyPuzzleID(day)).Best > 0 }

func (c *Character) record(name string) int { return int(c.Saved().Records.Get(world.Named(name))) }

func (c *Character) setRecord(name string, value int) {
	c.Saved().Records.Set(world.Named(name), world.Record(value))
}

// solvePuzzle scores the route that has just won, and goes on to whatever follows.
func (t *turn) solvePuzzle() {
	if t.OnCourse() {
		return // the race scores it
	}
	solved := event.PuzzleSolved{Standing: t.Standing(), Best: t.Attempt(t.Level).Best}
	t.editAttempt(func(a *world.Attempt) { a.Route = "" })
	w := t.startWalk()
	switch world.SeriesOf(t.Level) {
	case world.AuthoredSeries:
		w.goOnInChamber(solved)
	case world.DailySeries:
		w.finishDailyPuzzle(solved)
	case world.DeepSeries:
		w.goDeeper(solved)
	default:
		w.goOnToNextLevel(solved)
	}
	w.finish()
}

// keepBest saves a result if it is the best yet, and reports whether it was. An assisted one never replaces an unassisted.
func (t *turn) keepBest(solved event.PuzzleSolved) bool {
	old := t.Attempt(t.Level)
	isShorter := len(solved.Route) < old.Best && solved.Assisted == old.Assisted
	if old.Best > 0 && !isShorter {
		return false
	}
	t.editAttempt(func(a *world.Attempt) {
		a.Best = len(solved.Route)
		a.Assisted = solved.Assisted
	})
	t.logDaily(t.Level, true)
	return true
}

func (w *walk) goOnInChamber(solved event.PuzzleSolved) {
	chamber := w.Here.Level.Chamber
	w.keepBest(solved)
	w.emit(solved)
	next := slices.Index(chamber.Puzzles, w.Here.Level) + 1
	switch {
	case solved.Best == 0 && w.SolvedIn(chamber) == len(chamber.Puzzles):
		w.emit(event.ChamberSolved{Chamber: chamber})
		w.step(maze.Up)
		w.spill(w.Square, chamber.Items, chamber.Coins)
		w.cue(story.Happening{Cue: story.Solve, At: w.Square})
	case next == len(chamber.Puzzles):
		w.step(maze.Up)
	default:
		w.descend(chamber.Puzzles[next].ID)
	}
}

func (w *walk) descend(id string) {
	w.take(world.Exit{Direction: maze.Down, To: &world.Target{Level: id}})
}

func (w *walk) finishDailyPuzzle(solved event.PuzzleSolved) {
	// Once its day is over, its answer is out.
	solved.Late = w.Level != world.DailyPuzzleID(w.Day)
	if !solved.Late {
		if solved.Best == 0 {
			w.setRecord(world.StreakRecord, w.Streak()+1)
		}
		solved.Ranked = w.keepBest(solved)
		solved.Streak = w.Streak()
	}
	if solved.Ranked {
		w.keepRun(w.played.String(), len(solved.Route), solved.Assisted)
	}
	w.emit(solved)
	w.step(maze.Up)
}

// goDeeper keeps two counts in place of a row for each depth, of which there is no end.
func (w *walk) goDeeper(solved event.PuzzleSolved) {
	w.Attempts.Set(world.Named(w.Level), world.Attempt{})
	w.setRecord(world.DepthRecord, w.Depth()+1)
	if !solved.Assisted {
		w.setRecord(world.UnaidedRecord, w.record(world.UnaidedRecord)+1)
	}
	w.emit(solved)
	w.descend(w.nextPuzzle(w.Here.Level.Chamber))
}

// goOnToNextLevel is for a logic maze that is played as a level, whose route does count among the character's steps.
func (w *walk) goOnToNextLevel(solved event.PuzzleSolved) {
	w.keepBest(solved)
	w.emit(solved)
	w.Moves += len(solved.Route) - 1 // the way out counts as the last
	w.Visiting.Moves = w.levelMoves() + 1
	w.Visiting.Finished = true
	w.take(w.Here.Level.Onward())
}
