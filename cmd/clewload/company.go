package main

import (
	"context"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// briskInterval is ten moves a second, which is about as fast as a person can press keys.
const briskInterval = 100 * time.Millisecond

// savesForCompany holds a bystander in the town, then one who can walk well inside the first level, and so many others at its entrance.
func (b *bench) savesForCompany(ctx context.Context, others int) (*saves, error) {
	dir, err := os.MkdirTemp(b.dir, "company")
	if err != nil {
		return nil, err
	}
	first, err := writeLevel(dir, 0, levelSize)
	if err != nil {
		return nil, err
	}
	// With a second level, play starts in the town.
	if _, err := writeLevel(dir, 1, levelSize); err != nil {
		return nil, err
	}
	const inside = 10
	steps := route(first)
	bystander := script{moves: [2]string{"s", "n"}}
	walker := script{
		lines: slices.Concat(enter, letters(steps[:inside]...)),
		moves: [2]string(letters(steps[inside], steps[inside].Opposite())),
	}
	scripts := append([]script{bystander, walker}, slices.Repeat([]script{{lines: enter}}, others)...)
	saved := b.newSaves(dir)
	return saved, b.populate(ctx, saved, len(scripts), scripts)
}

// readers is a crowd whose screens are read as fast as they are written, so that its players need not wait for a prompt.
type readers struct {
	crowd
	// reads counts each player's output, in pieces.
	reads   []atomic.Int64
	reading sync.WaitGroup
}

// joinReaders connects every character for at most a span, and has each type a line. Unless it fails, leave is owed.
func (s *server) joinReaders(ctx context.Context, characters []character, line string, span time.Duration) (*readers, error) {
	players, err := s.joinAll(ctx, characters)
	if err != nil {
		return nil, err
	}
	r := &readers{crowd: players, reads: make([]atomic.Int64, len(players))}
	for i, c := range players {
		c.setDeadline(span)
		if err := c.press(line + "\r"); err != nil {
			r.leave()
			return nil, err
		}
		r.reading.Go(func() {
			for {
				if _, err := c.screen.Read(c.buffer); err != nil {
					return
				}
				r.reads[i].Add(1)
			}
		})
	}
	return r, nil
}

func (r *readers) leave() {
	r.close()
	r.reading.Wait()
}

// quitAfter has each player type a last line, and returns when the server has ended their sessions.
func (r *readers) quitAfter(line string) error {
	for _, c := range r.crowd {
		if err := c.press(line + "\rquit\r"); err != nil {
			return err
		}
	}
	r.reading.Wait()
	return nil
}
