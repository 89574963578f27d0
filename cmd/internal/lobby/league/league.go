// Package league keeps the mice that players teach, and ranks them on hidden mazes, beside the built-in mice.
// Its work is done on the caller's goroutine, and charged to the pace.Meter of the caller's context.
package league

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"log/slog"
	"sync"

	"clew/store"
)

// League is that of one database. Its methods are safe for any goroutine.
type League struct {
	saves *store.Store
	log   *slog.Logger
	// secret gives what the mazes are made from.
	secret func() ([]byte, error)

	mu sync.Mutex
	// hiddenSet is nil until it is first needed.
	hiddenSet *hiddenSet
}

// New makes the league whose mazes come from a database's own secret.
func New(saves *store.Store, log *slog.Logger) *League {
	return &League{saves: saves, log: log, secret: saves.LeagueSecret}
}

// NewSeeded makes a league whose mazes come from a seed, for a game that must be repeatable.
func NewSeeded(saves *store.Store, log *slog.Logger, seed uint64) *League {
	secret := func() ([]byte, error) { return binary.BigEndian.AppendUint64(nil, seed), nil }
	return &League{saves: saves, log: log, secret: secret}
}

func (l *League) openHiddenSet() (*hiddenSet, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.hiddenSet != nil {
		return l.hiddenSet, nil
	}
	secret, err := l.secret()
	if err != nil {
		return nil, l.failure(err)
	}
	l.hiddenSet, err = newHiddenSet(sha256.Sum256(secret))
	if err != nil {
		return nil, l.failure(err)
	}
	return l.hiddenSet, nil
}

var errUnavailable = errors.New("the saved games cannot be reached just now, so try again soon")

// failure logs an error whose details are not for players.
func (l *League) failure(err error) error {
	l.log.Error("cannot keep the league", "error", err)
	return errUnavailable
}
