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
	// web is nil for SSH.
	web *webDoor
}

// outcome is how one server did under a load.
type outcome struct {
	timings
	// saved counts the moves that reached the database. For the floor it counts replies.
	saved      int
	memoryEach float64
	cpuTime    time.Duration
}

func (o outcome) perSecond() float64 { return float64(o.saved) / o.took.Seconds() }

func (o outcome) timeEach() time.Duration { return o.cpuTime / time.Duration(max(1, o.saved)) }

// compare puts one load on the floor and then on clew, each freshly started.
func (b *bench) compare(ctx context.Context, l load) (floor, clew outcome, err error) {
	bare := l
	bare.saves = nil
	floor, err = b.runLoad(ctx, bare)
	if err != nil {
		return floor, clew, err
	}
	clew, err = b.runSavedLoad(ctx, l)
	return floor, clew, err
}

// runSavedLoad fails if the game refused a move, which costs no commit, and would flatter the figures.
func (b *bench) runSavedLoad(ctx context.Context, l load) (outcome, error) {
	o, err := b.runLoad(ctx, l)
	if err == nil && o.saved < len(o.waits) {
		err = fmt.Errorf("%d moves were answered, but only %d saved", len(o.waits), o.saved)
	}
	return o, err
}

// runLoad starts a server, puts a load on it, and stops it.
func (b *bench) runLoad(ctx context.Context, l load) (o outcome, err error) {
	s, err := b.startWithDoor(ctx, l.saves, l.web, b.profile != "")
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
	usedBefore, usedBeforeErr := s.cpuTime()
	o.timings, err = b.measure(ctx, s, l.name, players, l.interval)
	used, usedErr := s.cpuTime()
	o.cpuTime = used - usedBefore
	full, memoryErr := s.memory()
	after, afterErr := l.saves.moves()
	o.saved = after - before
	if l.saves == nil {
		o.saved = len(o.waits)
	}
	o.memoryEach = (full - empty) / float64(len(players))
	backErr := players.goBack()
	return o, errors.Join(err, beforeErr, afterErr, usedBeforeErr, usedErr, memoryErr, backErr)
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
	return load{name: name, saves: b.spread, characters: b.spread.characters[:players], interval: interval}, nil
}
