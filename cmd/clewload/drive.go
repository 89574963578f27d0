package main

import (
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

// timings is what a crowd met in one measurement.
type timings struct {
	waits   []time.Duration // for each reply, in rising order
	took    time.Duration
	dropped int
}

func (t timings) quantile(q float64) time.Duration {
	if len(t.waits) == 0 {
		return 0
	}
	return t.waits[int(q*float64(len(t.waits)-1))]
}

func (t timings) percentOver(limit time.Duration) float64 {
	within, _ := slices.BinarySearch(t.waits, limit)
	return 100 * float64(len(t.waits)-within) / float64(max(1, len(t.waits)))
}

// add takes in another measurement.
func (t *timings) add(more timings) {
	t.waits = append(t.waits, more.waits...)
	slices.Sort(t.waits)
	t.took += more.took
	t.dropped += more.dropped
}

// drive has every player move once in each interval, evenly out of step with the others.
// With no interval, each moves again as soon as the prompt comes.
func (players crowd) drive(ctx context.Context, interval, span time.Duration) timings {
	var (
		all     timings
		mu      sync.Mutex
		playing sync.WaitGroup
	)
	start := time.Now()
	for i, c := range players {
		playing.Go(func() {
			c.setDeadline(span)
			first := start.Add(interval * time.Duration(i) / time.Duration(len(players)))
			waits, err := c.keepMoving(ctx, first, start.Add(span), interval)
			mu.Lock()
			defer mu.Unlock()
			all.waits = append(all.waits, waits...)
			if err != nil {
				c.dropped = true
				all.dropped++
			}
		})
	}
	playing.Wait()
	all.took = time.Since(start)
	slices.Sort(all.waits)
	return all
}

func (c *client) keepMoving(ctx context.Context, due, end time.Time, interval time.Duration) (waits []time.Duration, err error) {
	for due.Before(end) && ctx.Err() == nil {
		// A move held up by the reply before it is timed from when it was due, or a stall would hide itself.
		began := due
		if early := time.Until(due); early > 0 {
			time.Sleep(early)
			began = time.Now()
		}
		if err := c.move(); err != nil {
			return waits, err
		}
		waits = append(waits, time.Since(began))
		due = due.Add(interval)
		if interval == 0 {
			due = time.Now()
		}
	}
	return waits, nil
}

// goBack leaves each character where it began, ready for the next scenario.
// One who was dropped has already been counted.
func (players crowd) goBack() error {
	var returning errgroup.Group
	for _, c := range players {
		if c.made%2 == 1 && !c.dropped {
			returning.Go(c.move)
		}
	}
	return returning.Wait()
}
