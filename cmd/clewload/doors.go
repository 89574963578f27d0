package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"

	"clew/cmd/internal/door/webtest"
)

// shortestTurn is how long one door's players move flat out before the next door's do.
const shortestTurn = 250 * time.Millisecond

// measureDoors puts the same players through each door. SSH stands in the floor's column.
func (b *bench) measureDoors(ctx context.Context) error {
	spread, err := b.spreadLoad(ctx, "spread", b.scaled(1000), time.Second)
	if err != nil {
		return err
	}
	if err := b.compareDoors(ctx, spread, "spread out, at 1 a second"); err != nil {
		return err
	}
	return b.compareDoors(ctx, b.gateLoad(), "at the gate, flat out")
}

// compareDoors keeps a server running for each door.
func (b *bench) compareDoors(ctx context.Context, l load, how string) error {
	tokens, err := b.logBrowsersIn(ctx, l)
	if err != nil {
		return err
	}
	trusted, err := webtest.WriteCertificate(b.certificateFiles())
	if err != nil {
		return err
	}
	names := []string{"SSH", "HTTP", "HTTPS"}
	var trials []*trial
	for i, door := range []*webDoor{nil, {tokens: tokens}, {tokens: tokens, tls: &tls.Config{RootCAs: trusted}}} {
		copied, err := b.copySaves(ctx, l.saves)
		if err != nil {
			return err
		}
		t, err := b.beginTrial(ctx, load{name: l.name + "-" + names[i], saves: copied, characters: l.characters, web: door})
		if err != nil {
			return fmt.Errorf("through %s: %w", names[i], err)
		}
		defer t.stop()
		trials = append(trials, t)
	}
	outcomes, err := b.takeTurns(ctx, trials, l.interval)
	if err != nil {
		return err
	}
	b.note("%d players %s; the first figure is SSH's", len(l.characters), how)
	for i := 1; i < len(outcomes); i++ {
		b.doorRows(names[i], outcomes[0], outcomes[i])
	}
	return nil
}

// takeTurns drives each trial for --time in all. Its turns are short, so that a machine's busy moments fall on all alike.
func (b *bench) takeTurns(ctx context.Context, trials []*trial, interval time.Duration) ([]outcome, error) {
	turn := min(max(interval, shortestTurn), b.span)
	// A first step costs more than any later one: it grows stacks and buffers, and the row that takes a first receipt.
	for _, t := range trials {
		t.players.drive(ctx, interval, turn)
		if err := t.mark(); err != nil {
			return nil, err
		}
	}
	var profiling errgroup.Group
	for _, t := range trials {
		if b.profile != "" {
			profiling.Go(func() error {
				return t.server.saveProfiles(filepath.Join(b.profile, t.name), b.span*time.Duration(len(trials)))
			})
		}
	}
	for range b.span / turn {
		for _, t := range trials {
			t.add(t.players.drive(ctx, interval, turn))
		}
	}
	var outcomes []outcome
	faults := []error{profiling.Wait()}
	for _, t := range trials {
		o, err := t.outcome()
		if o.dropped > 0 {
			err = fmt.Errorf("%s dropped players", t.name)
		}
		outcomes = append(outcomes, o)
		faults = append(faults, err)
	}
	return outcomes, errors.Join(faults...)
}

func (b *bench) certificateFiles() (cert, key string) {
	return filepath.Join(b.dir, "cert.pem"), filepath.Join(b.dir, "key.pem")
}

func (b *bench) doorRows(door string, ssh, web outcome) {
	const target = "at most SSH's"
	b.row(door+": server's CPU time for a move", microseconds(ssh.timeEach()), microseconds(web.timeEach()), target, web.timeEach() <= ssh.timeEach())
	b.row(door+": median reply", milliseconds(ssh.quantile(0.5)), milliseconds(web.quantile(0.5)), target, web.quantile(0.5) <= ssh.quantile(0.5))
	b.row(door+": memory for each player", kibibytes(ssh.memoryEach), kibibytes(web.memoryEach), target, web.memoryEach <= ssh.memoryEach)
}
