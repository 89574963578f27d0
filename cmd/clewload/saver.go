package main

import (
	"context"
	"time"
)

// measureSaver has no target. It shows how much of the floor is left for a game.
func (b *bench) measureSaver(ctx context.Context) error {
	program, err := b.build(ctx, "clew/cmd/clewload/internal/saver")
	if err != nil {
		return err
	}
	flatOut := b.gateLoad()
	flatOut.saves.program = program
	floor, saver, err := b.compare(ctx, flatOut)
	if err != nil {
		return err
	}
	b.note("with no game, a server saves %s moves a second: %.2f of the floor's %s, for %d µs of its CPU time each",
		wholeNumber(saver.perSecond()), saver.perSecond()/floor.perSecond(), wholeNumber(floor.perSecond()), saver.timeEach().Microseconds())

	paced := b.gateLoadOf(b.scaled(1000))
	paced.saves.program = program
	paced.interval = time.Second
	floor, saver, err = b.compare(ctx, paced)
	if err != nil {
		return err
	}
	b.note("with %d at 1 a second, its median reply is %s, and it takes %s for each: %.2f times the floor's %s", len(paced.characters),
		milliseconds(saver.quantile(0.5)), kibibytes(saver.memoryEach), saver.memoryEach/floor.memoryEach, kibibytes(floor.memoryEach))
	return nil
}
