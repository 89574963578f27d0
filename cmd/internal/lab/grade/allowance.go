package grade

import (
	"context"
	"fmt"
	"time"

	"clew/cmd/internal/show/text"
)

// timeAllowance keeps one student's endless loop from costing a timeout on every maze, and yet lets a program
// that hangs on only some earn the rest. It needs the mazes from the easiest.
type timeAllowance struct {
	timeout  time.Duration
	maxHangs int

	hangs, hangsInARow int
	// largest is the squares in the largest maze on which the program has ended, and slowest the longest that it took.
	largest int
	slowest time.Duration
}

func (a *timeAllowance) try(ctx context.Context, program runner, t *task) attempt {
	timeout, isWorthTrying := a.allow(t.squares())
	if !isWorthTrying {
		return failure(notRun, fmt.Sprintf("not run, after it hung or flooded on %s in a row", text.Count(a.hangsInARow, "maze")))
	}
	began := time.Now()
	tried := program.try(ctx, t, timeout)
	a.note(t.squares(), tried.outcome, time.Since(began))
	return tried
}

func (a *timeAllowance) allow(squares int) (timeout time.Duration, isWorthTrying bool) {
	const margin, least = 10, 500 * time.Millisecond
	switch {
	case a.maxHangs == 0 || a.hangs < a.maxHangs:
		return a.timeout, true
	case squares <= a.largest:
		return min(max(margin*a.slowest, least).Round(least/5), a.timeout), true
	}
	return a.timeout, a.hangsInARow < a.maxHangs
}

func (a *timeAllowance) note(squares int, how outcome, took time.Duration) {
	// Output that is just short of a flood can take longer to judge than to print.
	isCostly := how != right && took > a.timeout
	if how == timedOut || how == flooded || isCostly {
		a.hangs++
		a.hangsInARow++
		return
	}
	a.hangsInARow = 0
	a.largest = max(a.largest, squares)
	a.slowest = max(a.slowest, took)
}
