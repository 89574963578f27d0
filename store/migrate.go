package store

import (
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"clew/world/fileerr"
)

// A database's user_version is the number of these files that it has had, in name order.
//
//go:embed migrations/*.sql
var migrationFiles embed.FS

// applicationID marks a SQLite file as ours. It spells "clew".
const applicationID = 0x636c6577

func migrations() []string {
	names, _ := fs.Glob(migrationFiles, "migrations/*.sql") // only a malformed pattern fails
	return names
}

// migrate brings the schema up to date in one transaction, so a crash leaves the old one whole.
func (s *Store) migrate(worldID string) error {
	var version int
	if err := s.write.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return err
	}
	names := migrations()
	if version == len(names) {
		return nil
	}
	return s.transact(func(tx *sql.Tx) error {
		for _, name := range names[version:] {
			script, err := migrationFiles.ReadFile(name)
			if err != nil {
				return err
			}
			if _, err := tx.Exec(string(script)); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
		stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d;", applicationID, len(names))
		_, err := tx.Exec(stamp+"INSERT OR IGNORE INTO world VALUES (1, ?)", worldID)
		return err
	})
}

// identity is what a SQLite file says of itself.
type identity struct {
	application, version, tables int
}

func identify(db *sql.DB) (id identity, err error) {
	err = db.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&id.application, &id.version, &id.tables)
	if err != nil {
		return id, fmt.Errorf("cannot be read as a clew database: %w", err)
	}
	return id, nil
}

var errForeign = errors.New("a SQLite database, but not one of clew's")

// admit says, without writing anything, why the file cannot hold this world's saves.
// A missing or empty one can.
func admit(path, worldID string) error {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return fileerr.Cause(err)
	case !info.Mode().IsRegular():
		return errors.New("not a file, so it cannot be a database")
	case info.Size() == 1: // which SQLite takes for empty, and overwrites
		return errors.New("cannot be read as a clew database: file is not a database")
	}
	options := "mode=ro&"
	if !exists(path + "-wal") {
		// Even a read-only connection would leave a WAL and its index behind.
		options += "immutable=1&"
	}
	db := openReaders(fileURI(path) + options)
	defer db.Close()
	switch id, err := identify(db); {
	case err != nil:
		return err
	case id == identity{}:
		return nil
	case id.application != applicationID || id.version < 1:
		return errForeign
	case id.version > len(migrations()):
		return fmt.Errorf("saved by a newer release of clew (format %d, and this one reads up to %d); upgrade clew to open it",
			id.version, len(migrations()))
	}
	return checkWorld(db, worldID)
}

func checkWorld(db *sql.DB, worldID string) error {
	var saved string
	if err := db.QueryRow("SELECT id FROM world").Scan(&saved); err != nil {
		return fmt.Errorf("cannot tell which world it is for: %w", err)
	}
	if saved != worldID {
		return fmt.Errorf("holds the saves of another world (%q, and this is %q); give each world a database of its own", saved, worldID)
	}
	return nil
}
