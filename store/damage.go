package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

var errDamaged = errors.New("damaged")

func isDamage(err error) bool { return errors.Is(err, errDamaged) || isCorruption(err) }

// withWayOut adds to an error of damage what can be done about it.
func withWayOut(path string, err error) error {
	if !isDamage(err) {
		return err
	}
	return fmt.Errorf("%w\nIt has not been changed. To put a backup in its place, keeping this file too:\n"+
		"  clew restore --db %s BACKUP\nWith no backup, move it away, with its -wal file if it has one, to start afresh", err, path)
}

// checkUsable says, without writing anything, why the file cannot be played on. A missing or empty one can.
func checkUsable(path, worldID string) error {
	if err := checkWALBelongs(path); err != nil {
		return err
	}
	if err := checkFile(path, worldID); err != nil {
		return err
	}
	if sizeOf(path) == 0 {
		return nil
	}
	db := openToInspect(path)
	defer db.Close()
	return checkIntegrity(db)
}

// openToInspect opens a file that is not expected to change meanwhile.
func openToInspect(path string) *sql.DB {
	options := "mode=ro&"
	// Even a read-only connection would leave a WAL and its index behind, or delete the WAL of an empty file.
	if !exists(walPath(path)) || sizeOf(path) == 0 {
		options += "immutable=1&"
	}
	return openReaders(fileURI(path) + options)
}

// checkIntegrity reads the whole database. SQLite's quick_check would not compare a table with its
// indexes, and so would pass a file in which a name can no longer be found.
func checkIntegrity(db *sql.DB) error {
	var verdict string
	err := db.QueryRow("PRAGMA integrity_check(1)").Scan(&verdict)
	switch {
	case isCorruption(err):
		return fmt.Errorf("%w (%w)", errDamaged, err)
	case err != nil:
		return err
	case verdict != "ok":
		firstFault := verdict[strings.LastIndexByte(verdict, '\n')+1:] // a heading may come before it
		return fmt.Errorf("%w (%s)", errDamaged, firstFault)
	}
	return nil
}

// checkWALBelongs refuses a WAL that was left behind when the file was replaced by hand. SQLite would
// replay it, and the mixture may even pass for sound. A backup is not in WAL mode until it is served,
// so no WAL can be its own.
//
// It must not be asked of a file that this process has open: closing a file drops SQLite's locks on it.
func checkWALBelongs(path string) error {
	if sizeOf(walPath(path)) == 0 || !exists(path) {
		return nil
	}
	wal := filepath.Base(walPath(path))
	if sizeOf(path) == 0 {
		return fmt.Errorf("%w (it is empty, and yet has saves in %s)", errDamaged, wal)
	}
	if isOutOfWALMode(path) {
		return fmt.Errorf("%s was left by the database that was here before, and would damage this one\n"+
			`Nothing has been changed. Move %[1]s away, and next time use "clew restore"`, wal)
	}
	return nil
}

// checkWALUnlessInUse is for a file that may be in use. If it is, its WAL was checked when it was opened.
func checkWALUnlessInUse(path string) error {
	if isInUse(path) {
		return nil
	}
	return checkWALBelongs(path)
}

// isOutOfWALMode is false for a file that cannot be read, or is not SQLite's.
func isOutOfWALMode(path string) bool {
	const (
		magic = "SQLite format 3\x00"
		// The byte at modeOffset is 1, or 2 in WAL mode.
		modeOffset = 18
	)
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	header := make([]byte, modeOffset+1)
	if _, err := io.ReadFull(file, header); err != nil {
		return false
	}
	return strings.HasPrefix(string(header), magic) && header[modeOffset] == 1
}
