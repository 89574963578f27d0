package store

import (
	"crypto/rand"
	"database/sql"
	"errors"

	"clew/world"
)

// DailySecret gives what this database mixes into the daily maze. It is the zero value until one has been made.
func (s *Store) DailySecret() (secret world.DailySecret, err error) {
	err = s.read.QueryRow("SELECT secret, since FROM daily_secret").Scan(&secret.Key, &secret.Since)
	if errors.Is(err, sql.ErrNoRows) {
		return secret, nil
	}
	return secret, err
}

// MakeDailySecret makes one that holds from a UTC day on, unless there is one already.
func (s *Store) MakeDailySecret(since string) error {
	return s.change("INSERT OR IGNORE INTO daily_secret VALUES (1, ?, ?)", []byte(rand.Text()), since)
}
