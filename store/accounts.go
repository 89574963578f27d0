package store

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"strings"
)

// Name is a player's name in the forms that it is compared by. Only Text is required.
type Name struct {
	// Text is the spelling that others see.
	Text string
	// Folded is the same for every way to capitalise the name. The default is Text in lower case.
	Folded string
	// Looks are what the name could be mistaken for. No two accounts share one.
	Looks []string
}

func (n Name) folded() string { return cmp.Or(n.Folded, strings.ToLower(n.Text)) }

// Account is a name and what opens it.
type Account struct {
	ID            int64
	Name          string
	Password      Password
	Banned, Muted bool
}

// Password is a hashed password. The zero value is none.
type Password struct {
	Hash string
	// Generated marks the passphrase that a player was given on joining.
	Generated bool
}

// Errors of finding and making accounts.
var (
	ErrNoAccount = errors.New("nobody has that name")
	ErrNameTaken = errors.New("that name is taken")
	ErrLookalike = errors.New("it looks too much like another player's")
)

// rowReader is a *sql.DB or a *sql.Tx.
type rowReader interface {
	QueryRow(query string, args ...any) *sql.Row
}

// Account finds the account with a name. Where there is none, the error is ErrNoAccount
// if the name is free, and wraps ErrLookalike if it is not.
func (s *Store) Account(name Name) (Account, error) { return findAccount(s.read, name) }

func findAccount(db rowReader, name Name) (a Account, err error) {
	err = db.QueryRow("SELECT id, name, password, generated, banned, muted FROM accounts WHERE folded = ?", name.folded()).
		Scan(&a.ID, &a.Name, &a.Password.Hash, &a.Password.Generated, &a.Banned, &a.Muted)
	if !errors.Is(err, sql.ErrNoRows) {
		return a, err
	}
	for _, look := range name.Looks {
		var other string
		// The account itself may have been made since the query above.
		err := db.QueryRow("SELECT name FROM account_looks JOIN accounts ON id = account_id WHERE look = ? AND folded != ?",
			look, name.folded()).Scan(&other)
		if err == nil {
			return a, fmt.Errorf("%w, %s", ErrLookalike, other)
		}
		if !errors.Is(err, sql.ErrNoRows) {
			return a, err
		}
	}
	return a, ErrNoAccount
}

// CreateAccount claims a free name. Of two who race for one, the second gets ErrNameTaken.
func (s *Store) CreateAccount(name Name, password Password, keys ...Key) (Account, error) {
	account := Account{Name: name.Text, Password: password}
	err := s.transact(func(tx *sql.Tx) error {
		if err := checkFree(tx, name); err != nil {
			return err
		}
		err := tx.QueryRow("INSERT INTO accounts (name, folded, password, generated) VALUES (?, ?, ?, ?) RETURNING id",
			name.Text, name.folded(), password.Hash, password.Generated).Scan(&account.ID)
		if err != nil {
			return err
		}
		if err := saveLooks(tx, account.ID, name); err != nil {
			return err
		}
		for _, key := range keys {
			if _, err := tx.Exec(saveKey, account.ID, key.Fingerprint, key.Label, key.Signed); err != nil {
				return err
			}
		}
		return nil
	})
	return account, err
}

func checkFree(tx *sql.Tx, name Name) error {
	_, err := findAccount(tx, name)
	if err == nil {
		return ErrNameTaken
	}
	if errors.Is(err, ErrNoAccount) {
		return nil
	}
	return err
}

func saveLooks(tx *sql.Tx, id int64, name Name) error {
	for _, look := range name.Looks {
		if err := exec(tx, "INSERT OR IGNORE INTO account_looks VALUES (?, ?)", look, id); err != nil {
			return err
		}
	}
	return nil
}

// EnsureAccount finds the account with a name, or makes one with no key or password, as local play does.
func (s *Store) EnsureAccount(name Name) (Account, error) {
	account, err := s.CreateAccount(name, Password{})
	if errors.Is(err, ErrNameTaken) {
		return s.Account(name)
	}
	return account, err
}

const setPassword = "UPDATE accounts SET password = ?, generated = ? WHERE id = ?"

// SetPassword replaces an account's password.
func (s *Store) SetPassword(id int64, password Password) error {
	return s.change(setPassword, password.Hash, password.Generated, id)
}

// change commits one statement.
func (s *Store) change(statement string, args ...any) error {
	return s.transact(func(tx *sql.Tx) error { return exec(tx, statement, args...) })
}
