package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"clew/world/fileerr"
)

// applicationID marks a SQLite file as ours. It spells "clew".
const applicationID = 0x636c6577

var errForeign = errors.New("a SQLite database, but not one of clew's")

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

// checkFile says, without writing anything, why the file cannot hold this world's saves.
// A missing or empty one can.
func checkFile(path, worldID string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return fileerr.Cause(err)
	case !info.Mode().IsRegular():
		return errNotAFile
	case info.Size() == 1: // which SQLite takes for empty, and overwrites
		return errors.New("cannot be read as a clew database: file is not a database")
	}
	db := openToInspect(path)
	defer db.Close()
	return checkIdentity(db, worldID)
}

func checkIdentity(db *sql.DB, worldID string) error {
	id, err := checkFormat(db)
	if err != nil || id == (identity{}) {
		return err
	}
	return checkWorld(db, worldID)
}

// checkFormat passes an empty database, and one of clew's that this release can read.
func checkFormat(db *sql.DB) (identity, error) {
	id, err := identify(db)
	switch {
	case err != nil, id == identity{}:
		return id, err
	case id.application != applicationID || id.version < 1:
		return id, errForeign
	case id.version > latestVersion():
		return id, fmt.Errorf("saved by a newer release of clew (format %d, and this one reads up to %d); upgrade clew to open it",
			id.version, latestVersion())
	}
	return id, nil
}

func checkWorld(db *sql.DB, worldID string) error {
	var saved string
	if err := db.QueryRow("SELECT id FROM world").Scan(&saved); err != nil {
		return fmt.Errorf("cannot tell which world it is for: %w", err)
	}
	if saved != worldID {
		return fmt.Errorf("holds the saves of another world (%q, and this is %q); give each world a database of its own, with --db", saved, worldID)
	}
	return nil
}
