package store

import (
	"database/sql"
	"errors"
)

// Program is what an account has taught its mouse, with its result in the league. An account with none has the zero value.
type Program struct {
	Source string
	// Moves are those in the mazes that it Solved.
	Solved, Moves int
}

const programQuery = "SELECT source, solved, moves FROM programs WHERE account = ?"

func scanProgram(row *sql.Row) (p Program, err error) {
	err = row.Scan(&p.Source, &p.Solved, &p.Moves)
	if errors.Is(err, sql.ErrNoRows) {
		return p, nil
	}
	return p, err
}

// Program reads an account's.
func (s *Store) Program(account int64) (Program, error) {
	return scanProgram(s.read.QueryRow(programQuery, account))
}

// SetProgram replaces an account's program, or with the zero value removes it. It is ranked, though the last was erased.
func (s *Store) SetProgram(account int64, p Program) error {
	return s.transact(func(tx *sql.Tx) error {
		if err := exec(tx, "DELETE FROM erased WHERE player = ? AND board = ?", account, leagueBoard); err != nil {
			return err
		}
		if p.Source == "" {
			return exec(tx, "DELETE FROM programs WHERE account = ?", account)
		}
		return exec(tx, "REPLACE INTO programs (account, solved, moves, source) VALUES (?, ?, ?, ?)", account, p.Solved, p.Moves, p.Source)
	})
}

// LeagueScore is one line of the league.
type LeagueScore struct {
	Account       int64
	Name          string
	Solved, Moves int
}

func (s *LeagueScore) fields() (*string, []any) {
	return &s.Name, []any{&s.Account, &s.Solved, &s.Moves}
}

// A tie goes to the older program.
const leagueQuery = selectName + `account, solved, moves FROM programs JOIN accounts ON accounts.id = account
	WHERE NOT banned AND NOT EXISTS (SELECT 1 FROM erased WHERE player = account AND board = ?1)
	ORDER BY solved DESC, moves, programs.id`

// LeagueScores reads the whole league, best first. It leaves off those that Scores would.
func (s *Store) LeagueScores() (board []LeagueScore, err error) {
	const all = -1
	err = s.readScores(func(tx *sql.Tx) error { return readBoard(tx, &board, all, leagueQuery, leagueBoard) })
	return board, err
}

// LeagueSecret gives what this database's league makes its mazes from. It never changes.
func (s *Store) LeagueSecret() (secret []byte, err error) {
	err = s.read.QueryRow("SELECT secret FROM league_secret").Scan(&secret)
	return secret, err
}
