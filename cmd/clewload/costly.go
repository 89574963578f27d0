package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

// A course is the first level of a world, in whose town the bystander walks.
type course struct {
	name  string
	write func(dir string) error
}

var (
	largeMaze = mazeCourse(100)
	hugeMaze  = mazeCourse(1000)
	// largePuzzle is the largest that a logic maze may be.
	largePuzzle = course{"100 x 100 puzzle", func(dir string) error {
		return os.WriteFile(filepath.Join(dir, "level1.txt"), []byte(brickedPuzzle(100)), 0o666)
	}}
)

func mazeCourse(side int) course {
	return course{fmt.Sprintf("%d x %d", side, side), func(dir string) error {
		_, err := writeLevel(dir, 0, side)
		return err
	}}
}

// brickedPuzzle is open along its top row and down its last column, and has many walls to describe.
func brickedPuzzle(side int) string {
	edge := strings.Repeat("+---", side) + "+\n"
	floor := strings.Repeat("+---+   ", side/2) + "+\n"
	rooms := strings.Repeat("|       ", side/2) + "|\n"
	top := "| S " + strings.Repeat("    ", side-1) + "|\n"
	bottom := strings.TrimSuffix(rooms, "   |\n") + " G |\n"
	return "rules: no-left\n" + edge + top + strings.Repeat(floor+rooms, side-2) + floor + bottom + edge
}

func (b *bench) measureCostly(ctx context.Context) error {
	for _, c := range []struct {
		course
		tricks []trick
	}{{largeMaze, mazeTricks}, {hugeMaze, mazeTricks}, {largePuzzle, puzzleTricks}} {
		players := make([]trick, b.scaled(20))
		for i := range players {
			// From the end, so that it is the course's own tricks that are played twice.
			players[i] = c.tricks[len(c.tricks)-1-i%len(c.tricks)]
		}
		if err := b.measureBesideTricks(ctx, "costly", c.course, players); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) measureTricks(ctx context.Context) error {
	for _, c := range []struct {
		course
		trick   trick
		players int
	}{
		{largeMaze, hints, 1},
		{largeMaze, hints, 4},
		{hugeMaze, wordMaps, 1},
		{largeMaze, jsonRace, 4},
		{largeMaze, typing, 4},
	} {
		players := slices.Repeat([]trick{c.trick}, c.players)
		if err := b.measureBesideTricks(ctx, "x "+c.trick.name, c.course, players); err != nil {
			return err
		}
	}
	return nil
}

// measureBesideTricks compares one player's replies beside some tricks with the same player's alone.
func (b *bench) measureBesideTricks(ctx context.Context, what string, where course, tricks []trick) error {
	saved, err := b.savesForTricks(ctx, where, tricks)
	if err != nil {
		return err
	}
	play := func(ctx context.Context, s *server, span time.Duration) (func() error, error) {
		var playing errgroup.Group
		playing.Go(func() error { return s.playTricks(ctx, saved.characters[1:], tricks, span) })
		return playing.Wait, nil
	}
	met, err := b.measureBystander(ctx, what+" in "+where.name, saved, play)
	if err != nil {
		return err
	}
	b.contrastRow(fmt.Sprintf("beside %d %s, %s", len(tricks), what, where.name), met, 3)
	return nil
}

// savesForTricks holds the bystander, and then a character for each trick.
func (b *bench) savesForTricks(ctx context.Context, where course, tricks []trick) (*saves, error) {
	dir, err := os.MkdirTemp(b.dir, "course")
	if err != nil {
		return nil, err
	}
	if err := where.write(dir); err != nil {
		return nil, err
	}
	// With a second level, play starts in the town.
	if _, err := writeLevel(dir, 1, levelSize); err != nil {
		return nil, err
	}
	saved := b.newSaves(dir)
	saved.characters = []character{{nameOf(0), [2]string{"s", "n"}}}
	s, err := b.start(ctx, saved, false)
	if err != nil {
		return nil, err
	}
	defer s.stop()
	for i, t := range tricks {
		name := nameOf(i + 1)
		saved.characters = append(saved.characters, character{name: name})
		if err := s.connect(ctx, name, playOnce(t.setUp)); err != nil {
			return nil, fmt.Errorf("setting up %s: %w", t.name, err)
		}
	}
	return saved, nil
}

// playTricks fails if any player is put out early, since that would flatter the figures.
func (s *server) playTricks(ctx context.Context, characters []character, tricks []trick, span time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, span)
	defer cancel()
	var playing errgroup.Group
	for i, t := range tricks {
		playing.Go(func() error {
			err := s.connect(ctx, characters[i].name, t.play)
			if ctx.Err() == nil {
				return fmt.Errorf("%s ended early: %w", t.name, err)
			}
			return nil
		})
	}
	return playing.Wait()
}

// connect logs a player in, and closes their connection when they return or the context ends.
func (s *server) connect(ctx context.Context, name string, play player) error {
	socket, err := net.Dial("tcp", s.address)
	if err != nil {
		return err
	}
	defer socket.Close()
	stop := context.AfterFunc(ctx, func() { socket.Close() })
	defer stop()
	conn, err := logIn(socket, name, s.keys)
	if err != nil {
		return err
	}
	return play(ctx, conn)
}
