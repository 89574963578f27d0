package arena

import (
	"context"
	"iter"
	"sync"

	"clew/world/maze"
)

// An entry is a maze, and the name for its row.
type entry struct {
	file string
	maze *maze.Maze
}

// A row is a result, with the facts of its maze.
type row struct {
	Result
	file string
	// shortest is the fewest moves to a goal, or nil where there is no route.
	shortest *int
}

func (e entry) row(result Result) row {
	r := row{Result: result, file: e.file}
	if moves, found := e.maze.Shortest(); found {
		r.shortest = &moves
	}
	return r
}

// A numberedRow has the place of its entry among the others.
type numberedRow struct {
	place int
	row   row
}

// runAll runs up to jobs mazes at a time, calling finished as each ends, and
// yields the rows in the entries' order. When ctx ends the rows do, short of the first unfinished
// maze. However the loop is left, every program has gone by then.
func runAll(ctx context.Context, entries iter.Seq[entry], setup Setup, jobs int, finished func()) iter.Seq[row] {
	return func(yield func(row) bool) {
		ctx, stop := context.WithCancel(ctx)
		var programs sync.WaitGroup
		defer programs.Wait()
		defer stop()

		queue := feed(ctx, entries)
		results := make(chan numberedRow, jobs)
		order := inOrder{waiting: map[int]row{}}
		var started, running int
		for queue != nil || running > 0 {
			intake := queue
			if running == jobs {
				intake = nil // which is never ready
			}
			select {
			case <-ctx.Done():
				return
			case next, more := <-intake:
				if !more {
					queue = nil
					continue
				}
				place := started
				started++
				running++
				programs.Go(func() {
					result := runOne(ctx, next.maze, setup)
					results <- numberedRow{place, next.row(result)}
				})
			case result := <-results:
				running--
				finished()
				order.waiting[result.place] = result.row
				goOn := order.release(yield)
				if !goOn {
					return
				}
			}
		}
	}
}

// inOrder holds each row back until those before it have come.
type inOrder struct {
	waiting map[int]row
	next    int
}

// release yields the rows whose turn has come, and reports whether more are wanted.
func (o *inOrder) release(yield func(row) bool) bool {
	for {
		r, arrived := o.waiting[o.next]
		if !arrived {
			return true
		}
		if r.Ending == Stopped {
			return false
		}
		delete(o.waiting, o.next)
		o.next++
		wantsMore := yield(r)
		if !wantsMore {
			return false
		}
	}
}

// feed reads entries on a goroutine that nobody waits for, since standard input may never end.
func feed(ctx context.Context, entries iter.Seq[entry]) <-chan entry {
	queue := make(chan entry)
	go func() {
		defer close(queue)
		for next := range entries {
			select {
			case queue <- next:
			case <-ctx.Done():
				return
			}
		}
	}()
	return queue
}
