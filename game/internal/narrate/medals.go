package narrate

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/game/view"
	"clew/world"
)

// mostListedLevels keeps the list of medals to a screen, in a world of thousands.
const mostListedLevels = 15

var medalNames = []struct {
	medal       world.Medals
	full, short string
}{
	{world.MouseMedal, "beat the mouse", "mouse"},
	{world.RouteMedal, "a perfect route", "route"},
	{world.NoBlowMedal, "no blow struck", "no blow"},
}

func (r *Reply) scoreRun(e event.RunScored) {
	var won []view.Span
	for _, name := range medalNames {
		if e.Won.Has(name.medal) {
			won = append(won, good(name.full))
		}
	}
	var text view.Text
	switch {
	case len(won) == 1:
		text = listing("Medal: ", won, ". ")
	case len(won) > 1:
		text = listing("Medals: ", won, ". ")
	}
	switch {
	case e.Before.Best == 0:
		text = join(text, view.Format("Best in one stay: {}. See `medals`.", counted(e.Moves, "move")))
	case e.Moves < e.Before.Best:
		text = join(text, view.Format("{} {}, down from {}.", good("New best:"), counted(e.Moves, "move"), number(e.Before.Best)))
	default:
		text = join(text, view.Format("Your best is still {}.", counted(e.Before.Best, "move")))
	}
	r.add(text)
}

func (r *Reply) showMedals() {
	won, all := r.s.MedalsWon()
	if all == 0 {
		r.say("No level here has medals.")
		return
	}
	r.say("You have {} of {}. Each is for one run of a level, from its entrance to its goal in one stay, with no `go to`.", number(won), counted(all, "medal"))
	reached := r.levelsReached()
	if len(reached) == 0 {
		r.say("Beat the mouse, take a perfect route, or strike no blow.")
		return
	}
	// The level in question is this one, or else the one that the gate leads to.
	present := r.s.Here.Level
	if present.Number < 1 {
		present = r.s.BehindGate()
	}
	middle, _ := slices.BinarySearch(reached, present.Number)
	first := max(0, min(middle-mostListedLevels/2, len(reached)-mostListedLevels))
	listed := reached[first:min(first+mostListedLevels, len(reached))]
	table := view.Table{Head: []string{"", "Best", "Medals"}}
	for _, n := range listed {
		table.Rows = append(table.Rows, r.medalRow(r.s.Game.World.Levels[n-1]))
	}
	r.add(table)
	if len(listed) < len(reached) {
		r.add(faintLine(fmt.Sprintf("Those are the %d nearest to level %d, of %d reached.", len(listed), present.Number, len(reached))))
	}
	r.showMedalsLeft(present)
}

// levelsReached gives the numbers of those with medals, in order. Some may have been reached only before a restart.
func (r *Reply) levelsReached() []int {
	reached := map[int]bool{}
	note := func(id string) {
		if level := r.s.Game.Level(id); level != nil && level.Medals() != 0 {
			reached[level.Number] = true
		}
	}
	for _, visit := range r.s.Visits() {
		note(visit.Level)
	}
	for id := range r.s.Results() {
		note(id)
	}
	return slices.Sorted(maps.Keys(reached))
}

func (r *Reply) medalRow(level *world.Level) []view.Span {
	result := r.s.Result(level.ID)
	best := faint("none")
	if result.Best > 0 {
		best = number(result.Best)
	}
	var won []string
	for _, name := range medalNames {
		if (result.Medals & level.Medals()).Has(name.medal) {
			won = append(won, name.short)
		}
	}
	medals := faint("none")
	if won != nil {
		medals = good(strings.Join(won, ", "))
	}
	return []view.Span{plain(fmt.Sprintf("%d %s", level.Number, level.Name)), best, medals}
}

// showMedalsLeft says what it would take to win the rest of a level's.
func (r *Reply) showMedalsLeft(level *world.Level) {
	var left []view.Span
	for _, name := range medalNames {
		if (level.Medals() &^ r.s.Result(level.ID).Medals).Has(name.medal) {
			left = append(left, plain(name.full+r.medalTerms(level, name.medal)))
		}
	}
	if left != nil {
		r.add(listing(fmt.Sprintf("Still to win in level %d: ", level.Number), left, "."))
	}
}

// medalTerms is empty where a medal's name says it all.
func (r *Reply) medalTerms(level *world.Level, medal world.Medals) string {
	switch {
	case medal == world.MouseMedal && level.Par.Mouse < 0:
		return " (it never gets there)"
	case medal == world.MouseMedal:
		return " (under " + counted(level.Par.Mouse, "move").Text + ")"
	case medal == world.RouteMedal:
		target, isRunning := r.s.RunTarget()
		if !isRunning {
			target = r.s.FewestNow(level)
		}
		return " (" + counted(target, "move").Text + ")"
	case r.s.Visit(level.ID) != nil && !r.s.HasFoesIn(level):
		return " (after a restart, since no monster is left)"
	}
	return ""
}
