package store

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
	_, err := s.write.Exec(saveKey, id, key.Fingerprint, key.Label, key.Signed)
	return err
}

// RemoveKey takes a key from an account.
func (s *Store) RemoveKey(id int64, fingerprint string) error {
	_, err := s.write.Exec("DELETE FROM account_keys WHERE account_id = ? AND fingerprint = ?", id, fingerprint)
	return err
}

// KeyBanned reports whether a key has opened an account that is now banned. A key that was
// only added does not count, since anyone can add another's public key.
func (s *Store) KeyBanned(fingerprint string) (banned bool, err error) {
	err = s.read.QueryRow(`SELECT EXISTS (SELECT 1 FROM account_keys JOIN accounts ON accounts.id = account_id
		WHERE fingerprint = ? AND signed AND banned)`, fingerprint).Scan(&banned)
	return banned, err
}
