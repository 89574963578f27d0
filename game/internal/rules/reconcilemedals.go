package rules

import (
	"slices"

	"clew/world"
)

// creditOldVisits gives a character of save format 1 the results that their finished visits show. That format
// kept no count of blows. It must come before the refit, which gives such visits their Contents for good.
func (t *turn) creditOldVisits() {
	for _, visit := range t.Visits() {
		if visit.Contents != "" || !visit.Finished || world.IsDaily(visit.Level) {
			continue
		}
		level := t.Game.Level(visit.Level)
		if level != nil && level.Layout == visit.Layout && level.Medals() != 0 {
			t.SetResult(level.ID, world.Result{Best: visit.Moves, Medals: moveMedals(level, visit.Moves, level.Par.Fewest)})
		}
	}
}

// liftedResult is that of a level which has been edited or renamed, with the ID and layout that it had.
type liftedResult struct {
	world.Result
	level  string
	layout int64
}

// liftResults takes away the results that an edit may have put under the wrong level.
func (t *turn) liftResults() (lifted []liftedResult) {
	for _, visit := range t.Visits() {
		result := t.Result(visit.Level)
		if result.Best == 0 {
			continue
		}
		if level := t.Game.Level(visit.Level); level == nil || level.Layout != visit.Layout {
			lifted = append(lifted, liftedResult{result, visit.Level, visit.Layout})
			t.SetResult(visit.Level, world.Result{})
		}
	}
	return lifted
}

// restoreResults puts each back with its visit, once those are refitted. One that was set between other walls is dropped.
func (t *turn) restoreResults(lifted []liftedResult, rebuilt []*world.Level) {
	visits := t.Visits()
	var edited []liftedResult
	for _, old := range lifted {
		isRenamed := func(v *world.Visit) bool { return v.Layout == old.layout && t.Result(v.Level).Best == 0 }
		if i := slices.IndexFunc(visits, isRenamed); i >= 0 {
			t.SetResult(visits[i].Level, old.Result)
		} else {
			edited = append(edited, old)
		}
	}
	for _, old := range edited {
		wallsStand := t.Visit(old.level) != nil && !slices.Contains(rebuilt, t.Game.Level(old.level))
		if wallsStand && t.Result(old.level).Best == 0 {
			t.SetResult(old.level, old.Result)
		}
	}
}

// resumeRun begins a run for one who has yet to leave the entrance, or whom an edit has put back there.
func (t *turn) resumeRun(edited bool) {
	_, isRunning := t.RunTarget()
	if t.Moves == t.EnteredAt && (edited || !isRunning) {
		t.startRun()
	}
}
