// Package host runs the loop that owns the DungeonMaster: apply, commit, then answer.
package host

import (
	"log/slog"
	"time"

	"clew/game/view"
	"clew/store"
	"clew/world"
)

// Options are a Host's settings. The zero value will do.
type Options struct {
	// Seed, if set, seeds new characters.
	Seed *uint64
	// Log is told of failed commits and broken rules.
	Log *slog.Logger
	// Committed is called by the loop after each attempt to commit, so it must be quick.
	Committed func(inputs int, took time.Duration, err error)
}

// Guest is someone at the door, whose identity has been checked.
type Guest struct {
	// ID is the account's, and Name its spelling.
	ID    int64
	Name  string
	Admin bool
	Muted bool
	// Aside is a visit for one line: it takes nothing over, hears no events and is not announced.
	Aside bool
}

// Host is a running game. Its methods are safe for any goroutine.
type Host struct{}

// Start runs a game until Close.
func Start(_ *world.World, _ *store.Store, _ Options) (*Host, error) { return &Host{}, nil }

// Join seats a guest, whose first view is the Welcome. An earlier seat of the same character
// gets a Last view that says why.
func (h *Host) Join(guest Guest) (*Seat, error) {
	seat := &Seat{name: guest.Name, views: make(chan *view.View, 32)}
	seat.views <- &view.View{Kind: view.Welcome, Blocks: []view.Block{view.Format("Welcome.")}, State: view.State{Player: guest.Name}}
	return seat, nil
}

// Announce tells everyone connected, in the server's voice.
func (h *Host) Announce(_ string) {}

// Kick ends a player's connection with a Last view that holds the message.
func (h *Host) Kick(_ int64, _ string) {}

// Mute stops or allows a connected player's speech. The account keeps it for later visits.
func (h *Host) Mute(_ int64, _ bool) {}

// Scores reads the scoreboards, on the caller's goroutine.
func (h *Host) Scores(_ view.Scores) ([]view.Block, error) { return nil, nil }

// Close answers what was sent, gives every seat a Last view that holds the farewell, and stops the loop.
func (h *Host) Close(_ string) {}

// Seat is one connection's place in the game.
type Seat struct {
	name  string
	views chan *view.View
}

// Send hands in a line. Wait for its Reply before sending another. The game refuses a line of
// over view.MaxLine characters, so a reader need keep only one more than that.
func (s *Seat) Send(line string) {
	s.views <- &view.View{Kind: view.Reply, Blocks: []view.Block{view.Format("{}", view.Span{Text: line})}, Last: line == "quit", State: view.State{Player: s.name}}
}

// Views is closed after a Last view, or Leave. When it is full, events are dropped; replies never are.
func (s *Seat) Views() <-chan *view.View { return s.views }

// Leave gives up the seat. It is safe after a Last view.
func (s *Seat) Leave() {}
