package main

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"clew/cmd/internal/door/webtest"
)

// doorRounds is how often each door is measured. They take turns, so that a busy minute falls on all alike.
const doorRounds = 3

// measureDoors puts the same players through each door. SSH stands in the floor's column.
func (b *bench) measureDoors(ctx context.Context) error {
	spread, err := b.spreadLoad(ctx, "spread", b.scaled(1000), time.Second)
	if err != nil {
		return err
	}
	b.note("the first figure is SSH's, and each is the median of %d rounds", doorRounds)
	if err := b.compareDoors(ctx, spread, "spread out, at 1 a second"); err != nil {
		return err
	}
	return b.compareDoors(ctx, b.gateLoad(), "at the gate, flat out")
}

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
	doors := []*webDoor{nil, {tokens: tokens}, {tokens: tokens, tls: &tls.Config{RootCAs: trusted}}}
	rounds := make([][]outcome, len(doors))
	for range doorRounds {
		for i, door := range doors {
			through := l
			through.name = l.name + "-" + names[i]
			through.web = door
			o, err := b.runSavedLoad(ctx, through)
			if err == nil && o.dropped > 0 {
				err = fmt.Errorf("%d players were dropped", o.dropped)
			}
			if err != nil {
				return fmt.Errorf("through %s: %w", names[i], err)
			}
			rounds[i] = append(rounds[i], o)
		}
	}
	b.note("%d players %s", len(l.characters), how)
	for i := 1; i < len(doors); i++ {
		b.doorRows(names[i], rounds[0], rounds[i])
	}
	return nil
}

func (b *bench) certificateFiles() (cert, key string) {
	return filepath.Join(b.dir, "cert.pem"), filepath.Join(b.dir, "key.pem")
}

func (b *bench) doorRows(door string, ssh, web []outcome) {
	doorRow(b.report, door+": server's CPU time for a move", ssh, web, outcome.timeEach, microseconds)
	doorRow(b.report, door+": median reply", ssh, web, func(o outcome) time.Duration { return o.quantile(0.5) }, milliseconds)
	doorRow(b.report, door+": memory for each player", ssh, web, func(o outcome) float64 { return o.memoryEach }, kibibytes)
}

func doorRow[F cmp.Ordered](r *report, what string, ssh, web []outcome, figure func(outcome) F, show func(F) string) {
	sshFigures, webFigures := sortedFigures(ssh, figure), sortedFigures(web, figure)
	const middle, last = doorRounds / 2, doorRounds - 1
	r.row(what, show(sshFigures[middle]), show(webFigures[middle]), "at most SSH's", webFigures[middle] <= sshFigures[middle])
	r.note("from %s to %s, and from %s to %s", show(sshFigures[0]), show(sshFigures[last]), show(webFigures[0]), show(webFigures[last]))
}

func sortedFigures[F cmp.Ordered](rounds []outcome, figure func(outcome) F) (figures []F) {
	for _, o := range rounds {
		figures = append(figures, figure(o))
	}
	slices.Sort(figures)
	return figures
}
