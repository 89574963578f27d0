package store

import (
	"database/sql"
	"errors"
)

// Token opens an account in a browser. A new password removes all of an account's tokens.
type Token struct {
	// Hash stands for the secret, which is never saved.
	Hash    string
	Account int64
	// Link marks one that is to be exchanged for a browser's own.
	Link bool
	// Fingerprint is the key that it came through, and Maker the Hash of the token that asked for it.
	// Each may be empty. It is removed along with either.
	Fingerprint, Maker string
	// Expires is in Unix seconds.
	Expires int64
}

// Token finds one that has not expired, and the name that it opens. The error for none is ErrNoAccount.
func (s *Store) Token(hash string) (t Token, name string, err error) {
	const query = `SELECT hash, account_id, link, fingerprint, coalesce(maker, ''), expires, name
		FROM tokens JOIN accounts ON accounts.id = account_id WHERE hash = ? AND expires > unixepoch()`
	err = s.read.QueryRow(query, hash).Scan(&t.Hash, &t.Account, &t.Link, &t.Fingerprint, &t.Maker, &t.Expires, &name)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNoAccount
	}
	return t, name, err
}

// SaveToken adds a token, or changes when it expires. Of the account's tokens of that kind, it
// keeps only the most that expire last.
func (s *Store) SaveToken(t Token, most int) error {
	const save = `INSERT INTO tokens (hash, account_id, link, fingerprint, maker, expires) VALUES (?, ?, ?, ?, nullif(?, ''), ?)
		ON CONFLICT (hash) DO UPDATE SET expires = excluded.expires`
	const trim = `DELETE FROM tokens WHERE id IN
		(SELECT id FROM tokens WHERE account_id = ? AND link = ? ORDER BY expires DESC, id DESC LIMIT -1 OFFSET ?)`
	return s.transact(func(tx *sql.Tx) error {
		if err := exec(tx, save, t.Hash, t.Account, t.Link, t.Fingerprint, t.Maker, t.Expires); err != nil {
			return err
		}
		return exec(tx, trim, t.Account, t.Link, most)
	})
}

// RemoveToken gives ErrNoAccount if there is no such token. So of two who race for one, only the first succeeds.
func (s *Store) RemoveToken(hash string) error {
	return s.transact(func(tx *sql.Tx) error {
		var id int64
		err := tx.QueryRow("DELETE FROM tokens WHERE hash = ? RETURNING id", hash).Scan(&id)
		if errors.Is(err, sql.ErrNoRows) {
			return ErrNoAccount
		}
		return err
	})
}
