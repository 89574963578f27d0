package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"clew/cmd/internal/door/sshtest"
	"clew/game/view"
	"clew/world/maze"
)

const (
	// largestRace has the most to draw.
	largestRace = "race 30x30"
	// scoutedSteps is too few to reach that course's goal, so nobody finishes early.
	scoutedSteps = 50
)

var arrowKeys = [...]string{maze.North: "\x1b[A", maze.East: "\x1b[C", maze.South: "\x1b[B", maze.West: "\x1b[D"}

// field is those who race at terminals, and an opener who finds them a way to run.
type field struct {
	opener character
	racers []character
	// moves counts those that the server made, in the time that they ran for.
	moves int
	ran   time.Duration
}

func (b *bench) measureRace(ctx context.Context) error {
	saved, err := b.savesForCompany(ctx, b.scaled(100))
	if err != nil {
		return err
	}
	f := &field{opener: saved.characters[1], racers: saved.characters[2:]}
	met, err := b.measureBystander(ctx, "race", saved, f.start)
	if err != nil {
		return err
	}
	b.contrastRow(fmt.Sprintf("beside a race of %d", len(f.racers)), met, 2)
	b.note("the racers made %.0f moves a second", float64(f.moves)/f.ran.Seconds())
	return nil
}

// start is a commotion.
func (f *field) start(ctx context.Context, s *server, span time.Duration) (wait func() error, err error) {
	opener, err := s.joinAsBot(f.opener.name, span)
	if err != nil {
		return nil, err
	}
	if _, err := opener.ask(largestRace); err != nil {
		opener.close()
		return nil, err
	}
	racers, err := s.joinReaders(ctx, f.racers, "join "+f.opener.name, span)
	if err != nil {
		opener.close()
		return nil, err
	}
	leave := func() {
		racers.leave()
		opener.close()
	}
	lap, err := f.startAndScout(opener)
	if err != nil {
		leave()
		return nil, err
	}
	var racing errgroup.Group
	racing.Go(func() error {
		defer leave()
		if err := f.run(ctx, opener, racers.crowd, lap, span); err != nil {
			return err
		}
		// One who only hung up would be given this race's result in the next round, and no plain prompt.
		return racers.quitAfter("leave race")
	})
	return racing.Wait, nil
}

// startAndScout gives a way out from the course's entrance and back, which is the same for all.
func (f *field) startAndScout(opener *bot) (lap []maze.Direction, err error) {
	if _, err := opener.awaitRace(func(r *sshtest.Race) bool { return len(r.Racers) > len(f.racers) }); err != nil {
		return nil, fmt.Errorf("not everyone joined: %w", err)
	}
	if _, err := opener.ask("start"); err != nil {
		return nil, err
	}
	room, err := opener.awaitRace(func(r *sshtest.Race) bool { return r.Stage == string(view.RaceRunning) })
	if err != nil {
		return nil, fmt.Errorf("the race did not begin: %w", err)
	}
	facing := maze.South
	for range scoutedSteps {
		facing = keepRight(facing, room.Exits)
		lap = append(lap, facing)
		room, err = opener.ask(facing.String())
		if err != nil {
			return nil, err
		}
	}
	for _, step := range slices.Backward(slices.Clone(lap)) {
		lap = append(lap, step.Opposite())
	}
	return lap, nil
}

// keepRight is the way that the right-hand rule leaves a room.
func keepRight(facing maze.Direction, exits []string) maze.Direction {
	for _, way := range []maze.Direction{facing.Right(), facing, facing.Left()} {
		if slices.Contains(exits, way.String()) {
			return way
		}
	}
	return facing.Opposite()
}

// run has the racers go round a lap with the arrow keys, evenly out of step. It fails unless the server keeps up with each.
func (f *field) run(ctx context.Context, opener *bot, racers crowd, lap []maze.Direction, span time.Duration) error {
	steps := int(span / briskInterval)
	began := time.Now()
	var running errgroup.Group
	for i, c := range racers {
		first := began.Add(briskInterval * time.Duration(i) / time.Duration(len(racers)))
		running.Go(func() error {
			for step := 0; step < steps && ctx.Err() == nil; step++ {
				time.Sleep(time.Until(first.Add(briskInterval * time.Duration(step))))
				if err := c.press(arrowKeys[lap[step%len(lap)]]); err != nil {
					return err
				}
			}
			return nil
		})
	}
	// The opener asks meanwhile, so that its news does not pile up unread.
	var standing sshtest.Message
	var askErr error
	for askErr == nil && ctx.Err() == nil && time.Since(began) < span {
		time.Sleep(min(time.Second, span-time.Since(began)))
		standing, askErr = opener.ask("race")
	}
	runErr := running.Wait()
	_, endErr := opener.ask("end race")
	if err := errors.Join(ctx.Err(), askErr, runErr, endErr); err != nil {
		return err
	}
	f.ran += span
	return f.countMoves(standing.Race, steps)
}

func (f *field) countMoves(race *sshtest.Race, steps int) error {
	// A standing is up to half a second old.
	const mostBehind = int(time.Second / briskInterval)
	for _, racer := range race.Racers {
		if racer.Name == f.opener.name {
			continue
		}
		if racer.Status != string(view.Racing) || racer.Moves < steps-mostBehind {
			return fmt.Errorf("%s is %s, and has made %d of %d moves", racer.Name, racer.Status, racer.Moves, steps)
		}
		f.moves += racer.Moves
	}
	return nil
}
