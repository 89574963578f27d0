package playback

import (
	"clew/cmd/internal/show/animation"
	"clew/game/view"
	"clew/world/mouse"
)

// purpose is what an animation is played for.
type purpose uint8

const (
	// forGame bounds each run, and has Trémaux's mouse take over from a lost right-hand mouse.
	forGame purpose = iota
	forSolve
)

// track is the animation.Source for a request: a lane for each walker, side by side.
type track struct {
	request view.Mouse
	purpose purpose
	lanes   []*lane
	// lost is the right-hand mouse's run, once Trémaux's has taken over.
	lost *run
}

func newTrack(request view.Mouse, purpose purpose) *track {
	t := &track{request: request, purpose: purpose}
	for _, w := range miceOf(request) {
		t.lanes = append(t.lanes, newLane(request, w, purpose))
	}
	return t
}

func (t *track) stop() {
	for _, l := range t.lanes {
		l.stop()
	}
}

func (t *track) finished() bool {
	for _, l := range t.lanes {
		if !l.board.finished {
			return false
		}
	}
	return true
}

func (t *track) runs() (runs []*run) {
	if t.lost != nil {
		runs = append(runs, t.lost)
	}
	for _, l := range t.lanes {
		runs = append(runs, &l.run)
	}
	return runs
}

func (t *track) handsOver(r *run) bool { return t.purpose == forGame && r.handsOver(t.request) }

func (t *track) Advance(steps int) animation.Progress {
	if first := t.lanes[0]; t.handsOver(&first.run) {
		t.lost = &first.run
		t.lanes[0] = newLane(t.request, walker{Mouse: mouse.Tremaux()}, t.purpose)
	}
	for _, l := range t.lanes {
		l.advance(steps)
	}
	switch {
	case t.handsOver(&t.lanes[0].run):
		return animation.Resting
	case t.finished():
		return animation.Done
	}
	return animation.Going
}

const (
	// A track aims to finish in targetSeconds, but the eye cannot follow more than fastestStart.
	targetSeconds = 15
	fastestStart  = 1000
)

// startingSpeed is the steps a second at which to begin.
func (t *track) startingSpeed() int {
	longest := 0
	for _, l := range t.lanes {
		steps, result := t.countSteps(l.walker)
		if t.handsOver(&run{walker: l.walker, result: result}) {
			more, _ := t.countSteps(walker{Mouse: mouse.Tremaux()})
			steps += more
		}
		longest = max(longest, steps)
	}
	needed := (longest + targetSeconds - 1) / targetSeconds
	return min(max(animation.DefaultSpeed, needed), fastestStart)
}

// countSteps runs a walker unseen, for as long as the count could change the speed.
func (t *track) countSteps(w walker) (steps int, result mouse.Result) {
	finder := stepFinder{at: t.request.Maze.Start()}
	actions := 0
	observe := func(a mouse.Action) bool {
		actions++
		isStep := finder.next(a)
		if isStep {
			steps++
		}
		return steps < targetSeconds*fastestStart && actions < actionsAtOnce
	}
	countLine := func(int) bool {
		actions++
		return actions < actionsAtOnce
	}
	result = w.Run(t.request.Maze, mouse.Options{Seed: t.request.Seed, Observe: observe, Line: countLine})
	return steps, result
}
