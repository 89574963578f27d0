package store

import (
	"database/sql"
	"errors"

	"clew/world"
)

// Player loads a character whole, as last committed. It is nil for an account that has none yet.
func (s *Store) Player(id int64) (*world.Player, error) {
	p := &world.Player{ID: id}
	err := s.snapshot(func(tx *sql.Tx) error { return loadPlayer(tx, p) })
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	p.Changes(nil) // what was just read needs no saving
	return p, nil
}

// LevelOf gives the ID of the level that a character was saved in. It is empty for an account that has none yet.
func (s *Store) LevelOf(id int64) (level string, err error) {
	err = s.read.QueryRow("SELECT level FROM players WHERE id = ?", id).Scan(&level)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return level, err
}

func loadPlayer(tx *sql.Tx, p *world.Player) error {
	for _, load := range []func(*sql.Tx, *world.Player) error{
		loadSheet, carriedTable.load, soldTable.load, tipsTable.load, ignoresTable.load, factsTable.load,
		attemptsTable.load, recordsTable.load,
		// A visit must be there before its rows.
		loadVisits, seenTable.load, pilesTable.load, locksTable.load, baitsTable.load, foesTable.load,
	} {
		if err := load(tx, p); err != nil {
			return err
		}
	}
	return nil
}

func loadSheet(tx *sql.Tx, p *world.Player) error {
	fields := append(sheetFields(&p.Sheet), &p.Receipt)
	return tx.QueryRow("SELECT "+sheetColumns+", receipt FROM players WHERE id = ?", p.ID).Scan(fields...)
}

func loadVisits(tx *sql.Tx, p *world.Player) error {
	var level string
	var progress world.Progress
	return eachRow(tx, "SELECT level, layout, contents, moves, finished, assisted FROM visits WHERE player = ?", []any{p.ID},
		[]any{&level, &progress.Layout, &progress.Contents, &progress.Moves, &progress.Finished, &progress.Assisted},
		func() {
			progress.Contents = shared(progress.Contents)
			p.Begin(shared(level)).Progress = progress
		})
}

// Shelves loads what players have sold, by the name of the shop.
func (s *Store) Shelves() (map[string][]string, error) {
	shelves := map[string][]string{}
	var shop, item string
	err := s.snapshot(func(tx *sql.Tx) error {
		return eachRow(tx, "SELECT shop, item FROM shelves ORDER BY shop, position", nil, []any{&shop, &item},
			func() { shelves[shop] = append(shelves[shop], item) })
	})
	return shelves, err
}

func (s *Store) snapshot(read func(*sql.Tx) error) error { return snapshot(s.read, read) }

// snapshot reads a database as it stands at one moment.
func snapshot(db *sql.DB, read func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	return read(tx)
}

// eachRow scans each row of a query into the same fields, and then calls use.
func eachRow(tx *sql.Tx, query string, args, fields []any, use func()) error {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(fields...); err != nil {
			return err
		}
		use()
	}
	return rows.Err()
}
