package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"
)

// load is some players, all moving at one pace.
type load struct {
	name       string
	saves      *saves
	characters []character
	interval   time.Duration
}

// outcome is how one server did under a load.
type outcome struct {
	timings
	// saved counts the moves that reached the database. For the floor it counts replies.
	saved      int
	memoryEach float64
}

func (o outcome) perSecond() float64 { return float64(o.saved) / o.took.Seconds() }

// compare puts one load on the floor and then on clew, each freshly started.
func (b *bench) compare(ctx context.Context, l load) (floor, clew outcome, err error) {
	bare := l
	bare.saves = nil
	floor, err = b.runLoad(ctx, bare)
	if err != nil {
		return floor, clew, err
	}
	clew, err = b.runLoad(ctx, l)
	// A move that the game refuses costs no commit, and would flatter the figures.
	if err == nil && clew.saved < len(clew.waits) {
		err = fmt.Errorf("%d moves were answered, but only %d saved", len(clew.waits), clew.saved)
	}
	return floor, clew, err
}

// runLoad starts a server, puts a load on it, and stops it.
func (b *bench) runLoad(ctx context.Context, l load) (o outcome, err error) {
	s, err := b.start(ctx, l.saves, b.profile != "")
	if err != nil {
		return o, err
	}
	defer s.stop()
	empty, err := s.memory()
	if err != nil {
		return o, err
	}
	players, err := s.joinAll(ctx, l.characters)
	if err != nil {
		return o, err
	}
	defer players.close()
	before, beforeErr := l.saves.moves()
	o.timings, err = b.measure(ctx, s, l.name, players, l.interval)
	full, memoryErr := s.memory()
	after, afterErr := l.saves.moves()
	o.saved = after - before
	if l.saves == nil {
		o.saved = len(o.waits)
	}
	o.memoryEach = (full - empty) / float64(len(players))
	backErr := players.goBack()
	return o, errors.Join(err, beforeErr, afterErr, memoryErr, backErr)
}

// measure drives players for --time, and profiles the server meanwhile if that was asked for.
func (b *bench) measure(ctx context.Context, s *server, name string, players crowd, interval time.Duration) (timings, error) {
	var profiling errgroup.Group
	if b.profile != "" && s.metrics != "" {
		profiling.Go(func() error { return s.saveProfiles(filepath.Join(b.profile, name), b.span) })
	}
	measured := players.drive(ctx, interval, b.span)
	return measured, profiling.Wait()
}

// spreadLoad is the first so many of the characters who are spread over the levels.
func (b *bench) spreadLoad(ctx context.Context, name string, players int, interval time.Duration) (l load, err error) {
	if b.spread == nil {
		b.spread, err = b.spreadSaves(ctx, b.scaled(10_000)+1)
		if err != nil {
			return l, err
		}
	}
	return load{name, b.spread, b.spread.characters[:players], interval}, nil
}
