package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
)

// A database's user_version is the number of these files that it has had, in name order.
//
//go:embed migrations/*.sql
var migrationFiles embed.FS

func migrationNames(files fs.FS) []string {
	names, _ := fs.Glob(files, "migrations/*.sql") // only a malformed pattern fails
	return names
}

// latestVersion is the format that this release writes.
func latestVersion() int { return len(migrationNames(migrationFiles)) }

// migrate brings the schema up to date in one transaction, so a crash leaves the old one whole.
func migrate(db *sql.DB, files fs.FS, worldID string) error {
	var version int
	if err := db.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return err
	}
	names := migrationNames(files)
	if version == len(names) {
		return nil
	}
	err := transactWithoutForeignKeys(db, func(tx *sql.Tx) error {
		for _, name := range names[version:] {
			if err := runScript(tx, files, name); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
		return stamp(tx, len(names), worldID)
	})
	if err != nil {
		return fmt.Errorf("cannot be brought from format %d to %d, and is as it was: %w", version, len(names), err)
	}
	return nil
}

func runScript(tx *sql.Tx, files fs.FS, name string) error {
	script, err := fs.ReadFile(files, name)
	if err != nil {
		return err
	}
	return exec(tx, string(script))
}

// stamp marks a database as ours, with its format and its world.
func stamp(tx *sql.Tx, version int, worldID string) error {
	pragmas := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, version)
	if err := exec(tx, pragmas); err != nil {
		return err
	}
	return exec(tx, "INSERT OR IGNORE INTO world VALUES (1, ?)", worldID)
}

// transactWithoutForeignKeys lets work rebuild a table. With foreign keys on, dropping the old
// table would delete every row that belongs to it.
func transactWithoutForeignKeys(db *sql.DB, work func(*sql.Tx) error) (err error) {
	ctx := context.Background()
	// The pragma is a setting of one connection, and does nothing inside a transaction.
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	if _, err := conn.ExecContext(ctx, "PRAGMA foreign_keys = off"); err != nil {
		return err
	}
	defer func() {
		_, restoreErr := conn.ExecContext(ctx, "PRAGMA foreign_keys = on")
		err = errors.Join(err, restoreErr)
	}()

	tx, err := conn.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := withoutNewOrphans(tx, work); err != nil {
		return err
	}
	return tx.Commit()
}

// withoutNewOrphans fails if work parts any row from its parent. Orphans that were there before do not count:
// the sqlite3 shell leaves them when it deletes an account, and they must not shut everyone else out.
func withoutNewOrphans(tx *sql.Tx, work func(*sql.Tx) error) error {
	before, err := countOrphans(tx)
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		return err
	}
	after, err := countOrphans(tx)
	if err != nil {
		return err
	}
	if after > before {
		return fmt.Errorf("a foreign key would be broken in %d rows", after-before)
	}
	return nil
}

func countOrphans(tx *sql.Tx) (count int, err error) {
	err = tx.QueryRow("SELECT count(*) FROM pragma_foreign_key_check").Scan(&count)
	return count, err
}
