package store

import (
	"database/sql"
	"strings"
)

// SetBanned bans an account, or lifts its ban.
func (s *Store) SetBanned(id int64, banned bool) error { return s.SetBans([]int64{id}, banned, "") }

// SetBans bans all of some accounts, or lifts all their bans.
func (s *Store) SetBans(ids []int64, banned bool, reason string) error {
	return s.transact(func(tx *sql.Tx) error {
		for _, id := range ids {
			if err := exec(tx, "UPDATE accounts SET banned = ?, ban_reason = ? WHERE id = ?", banned, reason, id); err != nil {
				return err
			}
		}
		return nil
	})
}

// SetMuted mutes an account, or lets it speak again.
func (s *Store) SetMuted(id int64, muted bool) error {
	return s.change("UPDATE accounts SET muted = ? WHERE id = ?", muted, id)
}

// ResetAccess leaves an account with a new password as its only way in. It also forgets which keys
// have opened it, since a stranger's would tie it to their other names.
func (s *Store) ResetAccess(id int64, password Password) error {
	return s.transact(func(tx *sql.Tx) error {
		if err := exec(tx, "DELETE FROM account_keys WHERE account_id = ?", id); err != nil {
			return err
		}
		if err := exec(tx, "DELETE FROM signers WHERE account_id = ?", id); err != nil {
			return err
		}
		return exec(tx, setPassword, password.Hash, password.Generated, id)
	})
}

// RenameAccount gives an account a name that is free, or another spelling of its own. Those who
// ignored the old name ignore the new one too.
func (s *Store) RenameAccount(account Account, name Name) error {
	return s.transact(func(tx *sql.Tx) error {
		// The old name goes first, so that it does not stand in the new one's way. No name is empty.
		if err := exec(tx, "UPDATE accounts SET folded = '' WHERE id = ?", account.ID); err != nil {
			return err
		}
		if err := exec(tx, "DELETE FROM account_looks WHERE account_id = ?", account.ID); err != nil {
			return err
		}
		if err := checkFree(tx, name); err != nil {
			return err
		}
		if err := exec(tx, "UPDATE accounts SET name = ?, folded = ? WHERE id = ?", name.Text, name.folded(), account.ID); err != nil {
			return err
		}
		if err := saveLooks(tx, account.ID, name); err != nil {
			return err
		}
		return exec(tx, "INSERT OR IGNORE INTO ignores SELECT player, ? FROM ignores WHERE name = ?",
			strings.ToLower(name.Text), strings.ToLower(account.Name))
	})
}

// DeleteAccount removes an account and its character, who must not be connected.
func (s *Store) DeleteAccount(id int64) error {
	return s.change("DELETE FROM accounts WHERE id = ?", id)
}

// AccountSummary is what an admin is told of an account.
type AccountSummary struct {
	ID   int64
	Name string
	// LastSeen is in Unix seconds, and is 0 if it is not known.
	LastSeen      int64
	Keys          int
	Banned, Muted bool
	BanReason     string
}

// AccountFilter chooses accounts to list.
type AccountFilter struct {
	// Holding is text that the name must hold, in lower case.
	Holding    string
	BannedOnly bool
	Most       int
}

// Accounts lists those that have played most lately first, and counts all that the filter passes.
func (s *Store) Accounts(filter AccountFilter) (accounts []AccountSummary, total int, err error) {
	const query = `SELECT id, name, coalesce(last_seen, 0) AS seen, (SELECT count(*) FROM account_keys WHERE account_id = accounts.id),
			banned, muted, ban_reason, count(*) OVER ()
		FROM accounts LEFT JOIN players USING (id)
		WHERE instr(folded, ?) > 0 AND (banned OR NOT ?) ORDER BY seen DESC, folded LIMIT ?`
	var a AccountSummary
	args := []any{filter.Holding, filter.BannedOnly, filter.Most}
	fields := []any{&a.ID, &a.Name, &a.LastSeen, &a.Keys, &a.Banned, &a.Muted, &a.BanReason, &total}
	err = s.readScores(func(tx *sql.Tx) error {
		return eachRow(tx, query, args, fields, func() { accounts = append(accounts, a) })
	})
	return accounts, total, err
}
