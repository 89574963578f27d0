package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"clew/store/atomicfile"
	"clew/world/fileerr"
)

var (
	errBackupExists = errors.New("already exists, and a backup never replaces a file")
	errNotAFile     = errors.New("not a file, so it cannot be a database")
)

// Backup writes a consistent copy of the database at path, which may be in use, to a new
// file, private to its owner. The copy appears at out whole and sound, or not at all.
func Backup(path, out string) error {
	if !haveCgo {
		return errNoCgo
	}
	if _, err := os.Lstat(out); err == nil {
		return fileerr.Named(out, errBackupExists)
	}
	if err := checkCopyable(path); err != nil {
		return fileerr.Named(path, withWayOut(path, err))
	}
	source := openReaders(fileURI(path) + "mode=ro&")
	defer source.Close()
	err := atomicfile.CreatePrivate(out, func(draft *os.File) error { return copySaves(source, draft) })
	if errors.Is(err, fs.ErrExist) {
		err = errBackupExists
	}
	return fileerr.Named(out, err)
}

// checkCopyable is checkSaves for a file that may be in use, or a link.
func checkCopyable(path string) error {
	path = followLinks(path)
	if err := checkWALUnlessInUse(path); err != nil {
		return err
	}
	return checkSaves(path)
}

// checkSaves says why a file is not a sound database of clew's, of whatever world or release.
func checkSaves(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return fileerr.Cause(err)
	}
	if !info.Mode().IsRegular() {
		return errNotAFile
	}
	db := openToInspect(path)
	defer db.Close()
	if err := checkHoldsSaves(db); err != nil {
		return err
	}
	return checkIntegrity(db)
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

// copySaves fills an empty file with a database and all that is in its WAL, and reads the copy back.
// Left to make the file itself, VACUUM INTO would let everyone read it, and would not sync it.
func copySaves(source *sql.DB, draft *os.File) error {
	if _, err := source.Exec("VACUUM INTO ?", fileURI(draft.Name())); err != nil {
		return err
	}
	copied := openToInspect(draft.Name())
	defer copied.Close()
	if err := checkIntegrity(copied); err != nil {
		return fmt.Errorf("the copy cannot be read back: %w", err)
	}
	return nil
}
