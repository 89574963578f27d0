package rules

import (
	"slices"
	"strconv"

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
	level   string
	layout  int64
	visited bool
}

// layoutFact holds the layout that a result was set in, where a restart has dropped the visit that would tell it.
// Only plain mazes need it, whose IDs are the names of their files.
func layoutFact(level string) world.Slot { return world.Named("layout/" + level) }

func (t *turn) noteLayouts() {
	for id := range t.Results() {
		if level := t.Game.Level(id); level != nil && t.Game.World.Bare && t.Visit(id) == nil {
			t.Facts.Set(layoutFact(id), world.Fact(strconv.FormatInt(level.Layout, 10)))
		}
	}
}

// layoutOfResult gives the layout that a result was set in, if that is known.
func (t *turn) layoutOfResult(level string) (layout int64, isKnown bool) {
	if visit := t.Visit(level); visit != nil {
		return visit.Layout, true
	}
	layout, err := strconv.ParseInt(string(t.Facts.Get(layoutFact(level))), 10, 64)
	return layout, err == nil
}

// liftResults takes away the results that an edit may have put under the wrong level.
func (t *turn) liftResults() (lifted []liftedResult) {
	for id, result := range t.Results() {
		layout, isKnown := t.layoutOfResult(id)
		if level := t.Game.Level(id); isKnown && (level == nil || level.Layout != layout) {
			lifted = append(lifted, liftedResult{result, id, layout, t.Visit(id) != nil})
			t.SetResult(id, world.Result{})
			t.Facts.Set(layoutFact(id), "")
		}
	}
	return lifted
}

// renamedLevel finds the level with a layout that lacks a result, by choice one that has been visited. It is empty for none.
func (t *turn) renamedLevel(layout int64) (id string) {
	for _, level := range t.Game.World.Levels {
		if level.Layout != layout || t.Result(level.ID).Best > 0 {
			continue
		}
		id = level.ID
		if t.Visit(id) != nil {
			break
		}
	}
	return id
}

// restoreResults puts each back with its visit, once those are refitted. One that was set between other walls is dropped.
func (t *turn) restoreResults(lifted []liftedResult, rebuilt []*world.Level) {
	var edited []liftedResult
	for _, old := range lifted {
		if id := t.renamedLevel(old.layout); id != "" {
			t.SetResult(id, old.Result)
		} else if old.visited {
			edited = append(edited, old)
		}
	}
	for _, old := range edited {
		wallsStand := t.Visit(old.level) != nil && !slices.Contains(rebuilt, t.Game.Level(old.level))
		if wallsStand && t.Result(old.level).Best == 0 {
			t.SetResult(old.level, old.Result)
		}
	}
	t.noteLayouts()
}

// resumeRun begins a run for one who has yet to leave the entrance, or whom an edit has put back there.
func (t *turn) resumeRun(edited bool) {
	_, isRunning := t.RunTarget()
	if t.Moves == t.EnteredAt && (edited || !isRunning) {
		t.startRun()
	}
}
