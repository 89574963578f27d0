package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	churnSamples = 30
	// maxGrowth is how much more a figure may reach in the last third of the run than in the middle third.
	maxGrowth = 1.1
)

// gauge is one of the server's figures over time.
type gauge struct {
	name    string
	read    func() (float64, error)
	format  func(float64) string
	samples []float64
}

func (b *bench) measureChurn(ctx context.Context) error {
	visitors := b.scaled(200)
	l, err := b.spreadLoad(ctx, "churn", b.scaled(10_000), 0)
	if err != nil {
		return err
	}
	s, err := b.start(ctx, l.saves, true)
	if err != nil {
		return err
	}
	defer s.stop()
	gauges := []*gauge{
		{name: "memory", read: s.memory, format: kibibytes},
		{name: "goroutines", read: s.goroutines, format: wholeNumber},
		{name: "WAL", read: l.saves.walSize, format: kibibytes},
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	group, ctx := errgroup.WithContext(ctx)
	// Each visitor takes turns as characters that no other uses.
	each := len(l.characters) / visitors
	for i := range visitors {
		group.Go(func() error {
			time.Sleep(time.Second * time.Duration(i) / time.Duration(visitors))
			return s.keepVisiting(ctx, l.characters[i*each:][:each])
		})
	}
	group.Go(func() error {
		defer cancel()
		return sample(ctx, gauges, b.churn/churnSamples)
	})
	if err := group.Wait(); err != nil {
		return err
	}
	for _, g := range gauges {
		const third = churnSamples / 3
		middle := slices.Max(g.samples[third : 2*third])
		last := slices.Max(g.samples[2*third:])
		b.row(fmt.Sprintf("%s after %v of coming and going", g.name, b.churn), "", g.format(last),
			"at most "+g.format(maxGrowth*middle), last <= maxGrowth*middle)
	}
	b.note("the peak of the last third, against %.1f times that of the middle third", maxGrowth)
	return nil
}

func sample(ctx context.Context, gauges []*gauge, interval time.Duration) error {
	for range churnSamples {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(interval):
		}
		for _, g := range gauges {
			figure, err := g.read()
			if err != nil {
				return err
			}
			g.samples = append(g.samples, figure)
		}
	}
	return nil
}

// keepVisiting plays each character in turn. Half of them quit, and half just disconnect.
func (s *server) keepVisiting(ctx context.Context, characters []character) error {
	for visits := 0; ctx.Err() == nil; visits++ {
		quits := visits%2 == 0
		if err := s.visit(characters[visits%len(characters)], quits); err != nil {
			return err
		}
	}
	return nil
}

// visit plays a character for two seconds.
func (s *server) visit(who character, quits bool) error {
	c, err := s.join(who)
	if err != nil {
		return err
	}
	defer c.close()
	for range 10 {
		time.Sleep(200 * time.Millisecond)
		if err := c.move(); err != nil {
			return err
		}
	}
	if quits {
		_ = c.ask("quit") // no prompt follows
	}
	return nil
}
