package main

import (
	"cmp"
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
	// span is how long they go on, if that is not --time.
	span time.Duration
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
	clew, err = b.runLoad(ctx, l)
	return floor, clew, err
}

// runLoad starts a server, puts a load on it, and stops it.
func (b *bench) runLoad(ctx context.Context, l load) (outcome, error) {
	t, err := b.beginTrial(ctx, l)
	if err != nil {
		return outcome{}, err
	}
	defer t.stop()
	t.timings, err = b.measure(ctx, t.server, l, t.players)
	o, outcomeErr := t.outcome()
	return o, errors.Join(err, outcomeErr)
}

// trial is a server whose players have all joined, and what they have met since.
type trial struct {
	load
	timings
	server  *server
	players crowd
	// emptyMemory is from before they joined, and the others from the mark.
	emptyMemory float64
	firstMoves  int
	firstCPU    time.Duration
}

// beginTrial starts a server and fills it. Unless it fails, stop is owed.
func (b *bench) beginTrial(ctx context.Context, l load) (*trial, error) {
	s, err := b.startWithDoor(ctx, l.saves, l.web, b.profile != "")
	if err != nil {
		return nil, err
	}
	t := &trial{load: l, server: s}
	var memoryErr, joinErr error
	t.emptyMemory, memoryErr = s.memory()
	t.players, joinErr = s.joinAll(ctx, l.characters)
	markErr := t.mark()
	if err := errors.Join(memoryErr, joinErr, markErr); err != nil {
		t.stop()
		return nil, err
	}
	return t, nil
}

// mark is where the counts of moves and of CPU time begin.
func (t *trial) mark() error {
	var movesErr, cpuErr error
	t.firstMoves, movesErr = t.saves.moves()
	t.firstCPU, cpuErr = t.server.cpuTime()
	return errors.Join(movesErr, cpuErr)
}

// outcome fails if the game refused a move, which costs no commit, and would flatter the figures.
func (t *trial) outcome() (outcome, error) {
	cpu, cpuErr := t.server.cpuTime()
	memory, memoryErr := t.server.memory()
	moves, movesErr := t.saves.moves()
	o := outcome{
		timings:    t.timings,
		saved:      moves - t.firstMoves,
		memoryEach: (memory - t.emptyMemory) / float64(len(t.players)),
		cpuTime:    cpu - t.firstCPU,
	}
	if t.saves == nil {
		o.saved = len(o.waits)
	}
	backErr := t.players.goBack()
	err := errors.Join(cpuErr, memoryErr, movesErr, backErr)
	if err == nil && o.saved < len(o.waits) {
		err = fmt.Errorf("%d moves were answered, but only %d saved", len(o.waits), o.saved)
	}
	return o, err
}

func (t *trial) stop() {
	t.players.close()
	t.server.stop()
}

// measure drives players at a load's pace, and profiles the server meanwhile if that was asked for.
func (b *bench) measure(ctx context.Context, s *server, l load, players crowd) (timings, error) {
	span := cmp.Or(l.span, b.span)
	var profiling errgroup.Group
	if b.profile != "" && s.metrics != "" {
		profiling.Go(func() error { return s.saveProfiles(filepath.Join(b.profile, l.name), span) })
	}
	measured := players.drive(ctx, l.interval, span)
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
