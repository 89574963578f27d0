package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"

	"clew/store/atomicfile"
	"clew/world/fileerr"
)

var errBackupExists = errors.New("already exists, and a backup never replaces a file")

// Backup writes a consistent copy of the database at path, which may be in use, to a new
// file, private to its owner. The copy appears at out whole, or not at all.
func Backup(path, out string) error {
	if !haveCgo {
		return errNoCgo
	}
	if _, err := os.Stat(path); err != nil {
		return fileerr.Named(path, err)
	}
	if _, err := os.Lstat(out); err == nil {
		return fileerr.Named(out, errBackupExists)
	}
	db := openReaders(fileURI(path) + "mode=ro&")
	defer db.Close()
	if err := checkHoldsSaves(db); err != nil {
		return fileerr.Named(path, err)
	}
	// Left to make the file itself, VACUUM INTO would let everyone read it, and would not sync it.
	err := atomicfile.CreatePrivate(out, func(draft *os.File) error {
		_, err := db.Exec("VACUUM INTO ?", fileURI(draft.Name()))
		return err
	})
	if errors.Is(err, fs.ErrExist) {
		err = errBackupExists
	}
	return fileerr.Named(out, err)
}

func checkHoldsSaves(db *sql.DB) error {
	id, err := identify(db)
	switch {
	case err != nil:
		return err
	case id == identity{}:
		return errors.New("empty, so there is nothing to copy")
	case id.application != applicationID:
		return errForeign
	}
	return nil
}
