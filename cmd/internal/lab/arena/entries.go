package arena

import (
	"context"
	"iter"
	"sync"

	"clew/world/maze"
)

// An Entry is a maze, and the name for its row.
type Entry struct {
	File string
	Maze *maze.Maze
}

// A Row is a result, with the facts of its maze.
type Row struct {
	File string
	Result
	// Shortest is the fewest moves to a goal, or nil where there is no route.
	Shortest *int
}

// Row pairs a result with the entry that it is for.
func (e Entry) Row(result Result) Row {
	row := Row{File: e.File, Result: result}
	if moves, ok := e.Maze.Shortest(); ok {
		row.Shortest = &moves
	}
	return row
}

// RunAll runs up to jobs mazes at a time, calling finished as each ends, and
// yields the rows in the entries' order. When ctx ends the rows do, short of the first unfinished
// maze. However the loop is left, every program has gone by then.
func RunAll(ctx context.Context, entries iter.Seq[Entry], rules Rules, jobs int, finished func()) iter.Seq[Row] {
	type numbered struct {
		place int
		row   Row
	}
	return func(yield func(Row) bool) {
		ctx, stop := context.WithCancel(ctx)
		var programs sync.WaitGroup
		defer programs.Wait()
		defer stop()

		queue, results, waiting := feed(ctx, entries), make(chan numbered, jobs), map[int]Row{}
		for started, running, next := 0, 0, 0; queue != nil || running > 0; {
			intake := queue
			if running == jobs {
				intake = nil
			}
			select {
			case <-ctx.Done():
				return
			case entry, more := <-intake:
				if !more {
					queue = nil
					continue
				}
				place := started
				programs.Go(func() { results <- numbered{place, entry.Row(Run(ctx, entry.Maze, rules))} })
				started, running = started+1, running+1
			case result := <-results:
				waiting[result.place], running = result.row, running-1
				finished()
			}
			for row, ok := waiting[next]; ok; row, ok = waiting[next] {
				if row.Ending == Stopped || !yield(row) {
					return
				}
				delete(waiting, next)
				next++
			}
		}
	}
}

// feed reads entries on a goroutine that nobody waits for, since standard input may never end.
func feed(ctx context.Context, entries iter.Seq[Entry]) <-chan Entry {
	queue := make(chan Entry)
	go func() {
		defer close(queue)
		for entry := range entries {
			select {
			case queue <- entry:
			case <-ctx.Done():
				return
			}
		}
	}()
	return queue
}
