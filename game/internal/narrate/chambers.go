package narrate

import (
	"cmp"
	"fmt"

	"clew/game/internal/event"
	"clew/game/view"
	"clew/world"
)

func (r *Reply) narrateChambers(e event.Event) bool {
	switch e := e.(type) {
	case event.ChamberEntered:
		r.sayIfWritten(e.Chamber.Intro)
	case event.ChamberExamined:
		r.add(r.describeChamber(e.Chamber))
	case event.PuzzleSolved:
		r.solvedPuzzle = &e.Standing
		r.add(result(e))
		r.tellRank(e)
	case event.ChamberSolved:
		r.sayIfWritten(e.Chamber.Outro)
	case event.Shared:
		r.share(e)
	default:
		return false
	}
	return true
}

func (r *Reply) sayIfWritten(words string) {
	if words != "" {
		r.say(words)
	}
}

func result(e event.PuzzleSolved) view.Text {
	moves, par := len(e.Route), e.Level.Par.Fewest
	text := view.Format("{} You took {}, and par is {}", good("Solved!"), counted(moves, "move"), number(par))
	switch {
	case e.Assisted:
		text = append(text, faint(" (assisted)"))
	case moves == par:
		text = append(text, plain(": "), good("a perfect route"))
	}
	text = append(text, plain("."))
	if e.Best > 0 {
		text = join(text, view.Format(" Your best before was {}.", number(e.Best)))
	}
	return text
}

func (r *Reply) tellRank(e event.PuzzleSolved) {
	if e.Late {
		r.say("That puzzle's day is over, so it is not ranked. There is a new one.")
	}
	if e.Ranked {
		r.say("Streak: {}. `scores` shows today's board, and `share` gives a line for your friends.", counted(e.Streak, "day"))
	}
	if e.Ranked && !e.Assisted && len(e.Route) > e.Level.Par.Fewest {
		r.say("You may `enter` again, and try for par.")
	}
}

// chamberLine tells of a way in here, if there is one, and how far the player has come in it.
func (r *Reply) chamberLine() view.Text {
	if chamber := r.s.ChamberHere(); chamber != nil {
		return r.describeChamber(chamber)
	}
	return nil
}

func (r *Reply) describeChamber(c *world.Chamber) view.Text {
	description := cmp.Or(c.Description, "A way leads in to some logic mazes.")
	text := join(view.Format(description), view.Format(" Type `enter {}`", typed(c.Name)))
	if progress := r.chamberProgress(c); progress != "" {
		text = append(text, faint(" ("+progress+")"))
	}
	return append(text, plain("."))
}

// chamberProgress is empty where there is nothing to tell.
func (r *Reply) chamberProgress(c *world.Chamber) string {
	today := r.s.Attempt(world.DailyPuzzleID(r.s.Day))
	switch {
	case c.Series == world.AuthoredSeries:
		return fmt.Sprintf("%d of %d solved", r.s.SolvedIn(c), len(c.Puzzles))
	case c.Series == world.DeepSeries && r.s.Depth() > 0:
		return fmt.Sprintf("%d solved", r.s.Depth())
	case c.Series == world.DailySeries && today.Best > 0:
		return fmt.Sprintf("solved in %d", today.Best)
	case c.Series == world.DailySeries && r.s.Streak() > 0:
		return fmt.Sprintf("to keep a streak of %d", r.s.Streak())
	}
	return ""
}

// showChambers lists those of the town, and those whose places the player has stood in.
func (r *Reply) showChambers() {
	var table view.Table
	for _, c := range r.s.Game.World.Chambers {
		if !r.s.HasFound(c) {
			continue
		}
		where := c.At.Name() + ", " + levelTitle(c.At.Level)
		table.Rows = append(table.Rows, []view.Span{title(c.Name), plain(where), faint(r.chamberProgress(c))})
		if r.Drawn && (c.At.Level == r.s.Game.World.Town || c.At.Level.ID == r.s.Level) {
			r.View.Choices = append(r.View.Choices, enterCommand(c))
		}
	}
	if table.Rows == nil {
		r.say("You have found no logic mazes.")
		return
	}
	r.add(table)
	r.say("`enter` one by its name: the town's from anywhere, and any other from its own level.")
}

// remindOfStreak is for a welcome.
func (r *Reply) remindOfStreak() {
	daily := r.s.Game.World.ChamberOf(world.DailySeries)
	id := world.DailyPuzzleID(r.s.Day)
	if daily == nil || r.s.Streak() == 0 || r.s.Attempt(id).Best > 0 || r.s.Level == id {
		return
	}
	r.say("Your streak is {}, and there is a new puzzle: `enter {}`.", counted(r.s.Streak(), "day"), typed(daily.Name))
}

// share is one plain line, with no move in it.
func (r *Reply) share(e event.Shared) {
	text := view.Format("{} puzzle {} ({}): {}, par {}", plain(r.s.Game.World.Name), plain(r.s.Day),
		plain(e.Level.Solution.Puzzle().Rule().Name), counted(e.Moves, "move"), number(e.Level.Par.Fewest))
	if e.Assisted {
		text = append(text, plain(", assisted"))
	}
	text = join(text, view.Format(". Streak {}.", number(e.Streak)))
	r.add(text)
	r.View.Share = text.String()
}

func (r *Reply) nothingToShare(streak int) {
	name := typed(r.s.Game.World.ChamberOf(world.DailySeries).Name)
	text := view.Format("You have not solved today's puzzle yet: `enter {}`.", name)
	if streak > 0 {
		text = join(text, view.Format(" Your streak is {}.", counted(streak, "day")))
	}
	r.add(text)
}

// puzzleRows are the lines of the status about logic mazes.
func (r *Reply) puzzleRows(row func(name string, value view.Span)) {
	solved, all := 0, 0
	for _, c := range r.s.Game.World.Chambers {
		if c.Series != world.AuthoredSeries {
			continue
		}
		all++
		if r.s.SolvedIn(c) == len(c.Puzzles) {
			solved++
		}
	}
	if all > 0 {
		row("Puzzles", plain(fmt.Sprintf("%d of %s", solved, counted(all, "chamber").Text)))
	}
	if deep := r.s.Game.World.ChamberOf(world.DeepSeries); deep != nil && r.s.Depth() > 0 {
		row(deep.Name, plain("depth "+number(r.s.Depth()).Text))
	}
	if streak := r.s.Streak(); streak > 0 {
		row("Streak", counted(streak, "day"))
	}
}
