package store

import (
	"database/sql"

	"clew/world"
)

// saveNote gives a rewritten note a new row, so that it counts as the newest.
func saveNote(tx *batch, note world.Note) error {
	row, col := note.Square.Row, note.Square.Col
	if note.Text == "" {
		return tx.exec("DELETE FROM notes WHERE (author, level, row, col) = (?, ?, ?, ?)", note.Author, note.Level, row, col)
	}
	return tx.exec("REPLACE INTO notes (author, level, row, col, day, text) VALUES (?, ?, ?, ?, ?, ?)",
		note.Author, note.Level, row, col, note.Day, note.Text)
}

// Notes loads all that may be shown, oldest first, under their authors' present names. Those of a muted or banned account are left out.
func (s *Store) Notes() (notes []world.Note, err error) {
	const query = `SELECT author, name, level, row, col, day, text FROM notes JOIN accounts ON accounts.id = author
		WHERE NOT muted AND NOT banned ORDER BY notes.id`
	var n world.Note
	fields := []any{&n.Author, &n.Name, &n.Level, &n.Square.Row, &n.Square.Col, &n.Day, &n.Text}
	err = s.snapshot(func(tx *sql.Tx) error {
		return eachRow(tx, query, nil, fields, func() { notes = append(notes, n) })
	})
	return notes, err
}

// EraseNotes removes all of an account's notes, and counts them. The same commit erases its results from any boards that are named.
func (s *Store) EraseNotes(account int64, boards ...Board) (count int, err error) {
	err = s.transact(func(tx *sql.Tx) error {
		if err := tx.QueryRow("SELECT count(*) FROM notes WHERE author = ?", account).Scan(&count); err != nil {
			return err
		}
		if err := exec(tx, "DELETE FROM notes WHERE author = ?", account); err != nil {
			return err
		}
		return eraseFrom(tx, account, boards)
	})
	return count, err
}
