package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"clew/world/fileerr"
)

// Backup writes a consistent copy of the database at path, which may be in use, to a new
// file, private to its owner. The copy appears at out whole, or not at all.
func Backup(path, out string) error {
	if !haveCgo {
		return errNoCgo
	}
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("%s: %w", path, fileerr.Cause(err))
	}
	if _, err := os.Lstat(out); err == nil {
		return fmt.Errorf("%s: already exists, and a backup never replaces a file", out)
	}
	db := openReaders(fileURI(path) + "mode=ro&")
	defer db.Close()
	switch id, err := identify(db); {
	case err != nil:
		return fmt.Errorf("%s: %w", path, err)
	case id == identity{}:
		return fmt.Errorf("%s: empty, so there is nothing to copy", path)
	case id.application != applicationID:
		return fmt.Errorf("%s: %w", path, errForeign)
	}
	err := writeWhole(out, func(partial string) error {
		_, err := db.Exec("VACUUM INTO ?", fileURI(partial))
		return err
	})
	if err != nil {
		return fmt.Errorf("%s: %w", out, fileerr.Cause(err))
	}
	return nil
}

// writeWhole has fill write to an empty file, which then becomes out. Left to make
// the file itself, VACUUM INTO would let everyone read it, and would not sync it.
func writeWhole(out string, fill func(partial string) error) error {
	file, err := os.CreateTemp(filepath.Dir(out), ".clew-backup-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(fill(file.Name()), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), out)
}
