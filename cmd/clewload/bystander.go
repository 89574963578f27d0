package main

import (
	"context"
	"errors"
	"time"
)

const (
	// The quiet and the loaded times are measured by turns, so that the machine's own noise falls on both.
	rounds = 3
	// settleTime lets the others spend the credit that they start with, and then lets them leave.
	settleTime = 2 * time.Second
	// bystanderInterval is just within the usual rate.
	bystanderInterval = 55 * time.Millisecond
	usualRate         = "20"
)

// A commotion brings other players in, and returns once they have begun. They keep busy for a span, and wait returns when they have left.
type commotion func(ctx context.Context, s *server, span time.Duration) (wait func() error, err error)

// contrast is one player's replies on a quiet server, and on a loaded one.
type contrast struct{ quiet, loaded timings }

// roundSpan is how long each turn of a measurement lasts.
func (b *bench) roundSpan() time.Duration { return max(time.Second, b.span/rounds) }

// measureBystander times the first of the saved characters, alone and then beside a commotion, under the usual limits.
func (b *bench) measureBystander(ctx context.Context, name string, saved *saves, begin commotion) (met contrast, err error) {
	s, err := b.start(ctx, saved, b.profile != "", "--rate", usualRate)
	if err != nil {
		return met, err
	}
	defer s.stop()
	bystander, err := s.joinAll(ctx, saved.characters[:1])
	if err != nil {
		return met, err
	}
	defer bystander.close()

	round := *b
	round.span = b.roundSpan()
	for range rounds {
		time.Sleep(settleTime)
		met.quiet.add(bystander.drive(ctx, bystanderInterval, round.span))
		wait, err := begin(ctx, s, settleTime+round.span)
		if err != nil {
			return met, err
		}
		time.Sleep(settleTime)
		measured, profileErr := round.measure(ctx, s, load{name: name, interval: bystanderInterval}, bystander)
		playErr := wait()
		if err := errors.Join(profileErr, playErr); err != nil {
			return met, err
		}
		met.loaded.add(measured)
	}
	return met, nil
}

// contrastRow has the target that the loaded median is at most so many times the quiet one.
func (r *report) contrastRow(what string, c contrast, times int) {
	quiet, loaded := c.quiet.quantile(0.5), c.loaded.quantile(0.5)
	limit := time.Duration(times) * quiet
	r.row(what, "", milliseconds(loaded), "at most "+milliseconds(limit), c.quiet.dropped+c.loaded.dropped == 0 && loaded <= limit)
	r.note("%d times the quiet median of %s; the p90 is %s, and when quiet %s",
		times, milliseconds(quiet), milliseconds(c.loaded.quantile(0.9)), milliseconds(c.quiet.quantile(0.9)))
}
