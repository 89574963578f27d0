// Package host runs the loop that owns the DungeonMaster: apply, commit, then answer.
// Local play and SSH both go through it, and what a player has been shown is on disk.
package host

import (
	"cmp"
	"errors"
	"log/slog"
	"sync"
	"time"

	"clew/game"
	"clew/game/view"
	"clew/store"
	"clew/world"
)

// Options are a Host's settings. The zero value will do.
type Options struct {
	// Seed, if set, seeds new characters.
	Seed *uint64
	// Alone means that there is one player, whom the loop may keep waiting while it makes a puzzle. None is then made ahead of need.
	Alone bool
	// Log is told of failed commits, broken rules and slow lines.
	Log *slog.Logger
	// Committed is called by the loop after each attempt to commit, so it must be quick.
	Committed func(inputs int, took time.Duration, err error)
	// Answered is called by the loop for each line, so it must be quick. It is given the loop's time
	// on that line, and the time from Send to the reply, which includes the queue and the commit.
	Answered func(onLoop, inAll time.Duration)
}

// Guest is someone who is joining, and whose identity has been checked.
type Guest = game.Guest

// Host is a running game. Its methods are safe for any goroutine.
type Host struct {
	world *world.World
	alone bool
	saves *store.Store
	inbox chan input
	// stopped is closed when the loop has ended.
	stopped chan struct{}
	// preparing counts the goroutines that are making puzzles and courses.
	preparing sync.WaitGroup
	upcoming  *upcoming
	// coursing is held while a race's course is made, so that races take one core at most.
	coursing sync.Mutex
}

// maxBatch is the most inputs that share one commit.
const maxBatch = 1024

var errClosed = errors.New("the game is shutting down")

// Start runs a game until Close.
func Start(w *world.World, saves *store.Store, options Options) (*Host, error) {
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	w, err := withDailySecret(w, saves, options.Alone)
	if err != nil {
		return nil, err
	}
	l := &loop{Options: options, world: w, saves: saves, seats: map[game.SeatID]*Seat{}}
	if err := l.open(); err != nil {
		return nil, err
	}
	h := &Host{world: w, alone: options.Alone, saves: saves, inbox: make(chan input, maxBatch), stopped: make(chan struct{})}
	h.upcoming = &upcoming{}
	l.host = h
	l.clock = h.newClock()
	go func() {
		defer close(h.stopped)
		defer l.clock.timer.Stop()
		l.run()
	}()
	return h, nil
}

func (h *Host) send(in input) {
	select {
	case h.inbox <- in:
	case <-h.stopped:
	}
}

// Join seats a guest, whose first view is the Welcome. An earlier seat of the same character
// gets a Last view that says why.
func (h *Host) Join(guest Guest) (*Seat, error) {
	h.prepareJoin(guest.ID)
	seat := h.sendJoin(guest)
	select {
	case err := <-seat.joined:
		if err != nil {
			return nil, err
		}
		return seat, nil
	case <-h.stopped:
		return nil, errClosed
	}
}

func (h *Host) sendJoin(guest Guest) *Seat {
	seat := &Seat{host: h, guest: guest, views: make(chan *view.View, outboxSize), joined: make(chan error, 1)}
	h.send(input{kind: joinInput, seat: seat})
	return seat
}

// Kick ends a player's connection with a Last view that holds the message.
func (h *Host) Kick(id int64, message string) {
	h.do(func(dm *game.DungeonMaster) { dm.Kick(id, message) })
}

// Mute stops or allows a connected player's speech. The account keeps it for later visits.
func (h *Host) Mute(id int64, muted bool) { h.do(func(dm *game.DungeonMaster) { dm.Mute(id, muted) }) }

// do has the loop run a function, as part of a batch.
func (h *Host) do(order func(*game.DungeonMaster)) { h.send(input{kind: orderInput, order: order}) }

// Close answers what was sent, gives every seat a Last view that holds the farewell, and stops the loop.
func (h *Host) Close(farewell string) {
	h.send(input{kind: stopInput, line: farewell})
	<-h.stopped
	h.preparing.Wait()
}

// today is the UTC date, which names the daily maze and the daily puzzle.
func today() string { return time.Now().UTC().Format(time.DateOnly) }
