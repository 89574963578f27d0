package playback

import (
	"context"

	"clew/cmd/internal/lobby/pace"
	"clew/game/view"
	"clew/world/maze"
	"clew/world/mouse"
)

const (
	// maxActions bounds a run in the game, and so its memory. It lets the
	// right-hand mouse through a maze of 2,001 x 2,001 squares.
	maxActions = 1 << 24
	// checkEvery is how many turns of a tight loop go by between looks at its context.
	checkEvery = 1 << 12
	// maxTrace is how many actions a report lists.
	maxTrace = 2000
)

// run is one walker's attempt at a request.
type run struct {
	walker walker
	result mouse.Result
	board  *board
	// trace holds the first actions, marks apart, and traced counts them all.
	trace  []string
	traced int
}

func miceOf(request view.Mouse) []walker {
	var mice []walker
	for _, name := range request.Mice {
		if m, ok := mouseNamed(request, name); ok {
			mice = append(mice, walker{Mouse: m})
		}
	}
	if len(mice) == 0 {
		return []walker{{Mouse: mouse.RightHand()}}
	}
	return mice
}

func mouseNamed(request view.Mouse, name string) (_ mouse.Mouse, found bool) {
	for _, m := range request.Taught {
		if m.Name == name {
			return m, true
		}
	}
	return mouse.Lookup(name)
}

func isRace(request view.Mouse) bool { return len(request.Mice) > 1 }

// handsOver reports whether Trémaux's mouse takes over after this run.
func (r *run) handsOver(request view.Mouse) bool {
	return !isRace(request) && r.walker.Name == rightHandName && r.result.Outcome == mouse.Lost
}

// detail is how much of a run is kept.
type detail uint8

const (
	resultOnly detail = iota
	withReport        // also its board, trace and path
)

// runAll runs a request unseen.
func runAll(ctx context.Context, request view.Mouse, keep detail) []*run {
	return runEach(request, func(by walker) *run { return runOne(ctx, request, by, keep) })
}

// runEach runs the mice of a request, and any that takes over.
func runEach(request view.Mouse, runWalker func(walker) *run) (runs []*run) {
	for _, m := range miceOf(request) {
		r := runWalker(m)
		runs = append(runs, r)
		if r.handsOver(request) {
			runs = append(runs, runWalker(walker{Mouse: mouse.Tremaux()}))
		}
	}
	return runs
}

func runOne(ctx context.Context, request view.Mouse, by walker, keep detail) *run {
	r := &run{walker: by}
	if keep == withReport {
		r.board = newBoard(request.Maze, by)
	}
	record := func(a mouse.Action) {
		if keep == withReport {
			r.record(a)
		}
	}
	options := mouse.Options{Seed: request.Seed, Path: keep == withReport}
	r.result = runBounded(ctx, request.Maze, by, options, record)
	if keep == withReport {
		r.board.finish(r.result)
	}
	return r
}

// runBounded counts the lines of a taught mouse's program as actions, since it may think for long and not move.
func runBounded(ctx context.Context, m *maze.Maze, by walker, options mouse.Options, record func(mouse.Action)) mouse.Result {
	actions := 0
	count := func() bool {
		actions++
		isLive := restIfDue(ctx, actions)
		return actions < maxActions && isLive
	}
	options.Line = func(int) bool { return count() }
	options.Observe = func(a mouse.Action) bool {
		record(a)
		return count()
	}
	return by.Run(m, options)
}

func (r *run) record(a mouse.Action) {
	r.board.apply(a)
	if a.Kind == mouse.Mark {
		return
	}
	r.traced++
	if r.traced <= maxTrace {
		r.trace = append(r.trace, a.String())
	}
}

// restIfDue is for a tight loop. On some turns it takes any rest that the player owes, and reports whether the context is still live.
func restIfDue(ctx context.Context, turn int) bool {
	if turn%checkEvery != 0 {
		return true
	}
	pace.MeterOf(ctx).Rest(ctx)
	return ctx.Err() == nil
}
