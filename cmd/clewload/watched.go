package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"
)

// audience is one player, and those who watch them walk.
type audience struct {
	walker   character
	watchers []character
	// walked is the walker's own replies, and shown counts the pieces of output that the watchers read meanwhile.
	walked contrast
	shown  int64
}

func (b *bench) measureWatched(ctx context.Context) error {
	saved, err := b.savesForCompany(ctx, b.scaled(200))
	if err != nil {
		return err
	}
	a := &audience{walker: saved.characters[1], watchers: saved.characters[2:]}
	met, err := b.measureBystander(ctx, "watched", saved, a.gather)
	if err != nil {
		return err
	}
	watchers := len(a.watchers)
	b.contrastRow(fmt.Sprintf("beside a player with %d watchers", watchers), met, 2)
	b.contrastRow("that player's own median reply", a.walked, 2)
	b.note("each watcher's screen was written %.1f times a second", float64(a.shown)/float64(watchers)/a.walked.loaded.took.Seconds())
	return nil
}

// gather is a commotion. It first times the walker with nobody watching.
func (a *audience) gather(ctx context.Context, s *server, span time.Duration) (wait func() error, err error) {
	walker, err := s.joinAll(ctx, []character{a.walker})
	if err != nil {
		return nil, err
	}
	a.walked.quiet.add(walker.drive(ctx, briskInterval, span))
	watchers, err := s.joinReaders(ctx, a.watchers, "watch "+a.walker.name, span)
	if err != nil {
		walker.close()
		return nil, err
	}
	time.Sleep(settleTime) // for the news of their coming
	var walking errgroup.Group
	walking.Go(func() error {
		defer walker.close()
		defer watchers.leave()
		watchErr := a.walk(ctx, walker, watchers, span)
		return errors.Join(watchErr, walker.goBack())
	})
	return walking.Wait, nil
}

// walk fails if a watcher was shown little of it, since that would flatter the figures.
func (a *audience) walk(ctx context.Context, walker crowd, watchers *readers, span time.Duration) error {
	for i := range watchers.reads {
		watchers.reads[i].Store(0)
	}
	a.walked.loaded.add(walker.drive(ctx, briskInterval, span))
	for i, watcher := range a.watchers {
		reads := watchers.reads[i].Load()
		if float64(reads) < span.Seconds() {
			return fmt.Errorf("%s was shown the walk only %d times in %v", watcher.name, reads, span)
		}
		a.shown += reads
	}
	return nil
}
