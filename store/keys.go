package store

import "database/sql"

// Key is an SSH public key that opens an account.
type Key struct {
	Fingerprint string
	// Label is the key's type and comment.
	Label string
	// Signed means that the key has opened the account, and so is really its player's.
	Signed bool
}

const saveKey = `INSERT INTO account_keys (account_id, fingerprint, label, signed) VALUES (?, ?, ?, ?)
	ON CONFLICT DO UPDATE SET label = excluded.label, signed = excluded.signed`

// Keys lists an account's keys, oldest first.
func (s *Store) Keys(id int64) ([]Key, error) {
	rows, err := s.read.Query("SELECT fingerprint, label, signed FROM account_keys WHERE account_id = ? ORDER BY id", id)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var keys []Key
	for rows.Next() {
		var key Key
		if err := rows.Scan(&key.Fingerprint, &key.Label, &key.Signed); err != nil {
			return nil, err
		}
		keys = append(keys, key)
	}
	return keys, rows.Err()
}

// SaveKey adds a key to an account, or updates the one with its fingerprint.
func (s *Store) SaveKey(id int64, key Key) error {
	return s.change(saveKey, id, key.Fingerprint, key.Label, key.Signed)
}

// RemoveKey takes a key from an account.
func (s *Store) RemoveKey(id int64, fingerprint string) error {
	return s.change("DELETE FROM account_keys WHERE account_id = ? AND fingerprint = ?", id, fingerprint)
}

// The rest go by the keys that have opened an account, even if they were removed since. A key that
// was only added does not count, since anyone can add another's public key.

// KeyBanned reports whether a key has opened an account that is now banned.
func (s *Store) KeyBanned(fingerprint string) (banned bool, err error) {
	err = s.read.QueryRow(`SELECT EXISTS (SELECT 1 FROM signers JOIN accounts ON id = account_id
		WHERE fingerprint = ? AND banned)`, fingerprint).Scan(&banned)
	return banned, err
}

// KeyHolders gives the ID, name and ban of each account that a key has opened, oldest first.
func (s *Store) KeyHolders(fingerprint string) (holders []Account, err error) {
	const query = "SELECT id, name, banned FROM signers JOIN accounts ON id = account_id WHERE fingerprint = ? ORDER BY id"
	var holder Account
	fields := []any{&holder.ID, &holder.Name, &holder.Banned}
	err = s.snapshot(func(tx *sql.Tx) error {
		return eachRow(tx, query, []any{fingerprint}, fields, func() { holders = append(holders, holder) })
	})
	return holders, err
}

// Signers gives the fingerprint of each key that has opened an account.
func (s *Store) Signers(id int64) (fingerprints []string, err error) {
	const query = "SELECT fingerprint FROM signers WHERE account_id = ?"
	var fingerprint string
	err = s.snapshot(func(tx *sql.Tx) error {
		return eachRow(tx, query, []any{id}, []any{&fingerprint}, func() { fingerprints = append(fingerprints, fingerprint) })
	})
	return fingerprints, err
}
