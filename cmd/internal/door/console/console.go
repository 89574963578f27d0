// Package console is one player's end of the game, the same for local play and for every door. It reads
// lines, sends them to a seat one at a time, and shows the views that come back: in a Terminal,
// as Plain lines, as JSON, for a web Page, or for OneLine only. It knows nothing of who the player is, which is
// for the doors, nor of how keys arrive, which is for package terminal.
//
// Each of the five returns nil when the player quits, is put out by the game, or has no more
// input. The caller then leaves the seat and closes the input. A write that blocks holds the
// player up and nobody else, and it is for the caller to close a client that stays stuck.
package console

import (
	"errors"
	"io"
	"time"

	"clew/cmd/internal/lobby/league"
	"clew/cmd/internal/lobby/pace"
	"clew/game/view"
)

// ErrIdle means that the player typed nothing for Options.Idle, and has been told so.
var ErrIdle = errors.New("idle for too long")

// Seat is a place in the game, as a *host.Seat is.
type Seat interface {
	Send(line string)
	Views() <-chan *view.View
	// Work is the time that the game has spent on the seat since the last call.
	Work() time.Duration
}

// Options are what a door adds to the game. Only Scores, Replay, Replays and Trainer are required.
// The text of an error from any of the functions is shown to the player.
type Options struct {
	// Scores reads the scoreboards, as Host.Scores does.
	Scores func(view.Scores) ([]view.Block, error)
	// Replay finds a player's run and Replays lists those who have one, as the Host's methods do.
	Replay  func(view.Replay) (view.Run, error)
	Replays func(view.Replay) ([]view.Block, error)
	// Trainer keeps the player's own mouse.
	Trainer *league.Trainer
	// Verbs are what Tab completes at the start of a command.
	Verbs []string
	// Echoed means that the player's terminal shows each line as it is typed, so Plain need not.
	Echoed bool
	// Input is where OneLine finds a program, if its line asks for one. InputIsKeys means that it comes from a terminal.
	Input       io.Reader
	InputIsKeys bool

	// Welcome follows the game's own.
	Welcome []view.Block
	// Passphrase is a field of the JSON welcome. People are told it by Welcome and Farewell.
	Passphrase string
	// Farewell is asked for as the game ends, and follows the last view.
	Farewell func() []view.Block

	// Keys, Admin, Report and SetPassword look after accounts. Where they are nil, the player is told
	// that this game has none. SetPassword gets a password that was typed twice, and is not empty.
	Keys        func(view.Keys) ([]view.Block, error)
	Admin       func(view.Admin) ([]view.Block, error)
	Report      func(view.Report) ([]view.Block, error)
	SetPassword func(password string) ([]view.Block, error)
	// Web gives a one-time link. Where it is nil, the player is told of "clew web".
	Web func(view.Web) ([]view.Block, error)
	// RaceLinks may be nil, or give nothing.
	RaceLinks func(view.RaceLinks) []view.Block

	// Pace is charged for commands, speech and work. A player who is over it waits, and loses nothing.
	Pace pace.Account
	// Idle is the longest that a player may go without typing. Zero is no limit.
	Idle time.Duration
}
