// Package store keeps accounts and saved games in SQLite.
package store

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/gofrs/flock"

	"clew/world/fileerr"
)

// Store is one open database. Its methods are safe for any goroutine.
type Store struct {
	// path is empty for a game that is never saved.
	path string
	// write is one connection, so writers queue here and never in SQLite's busy handler.
	write *sql.DB
	// batch belongs to whoever holds that connection.
	batch *batch
	// read is a pool of read-only connections, which see only what is committed.
	read *sql.DB
	lock *flock.Flock
	// scoring keeps the scoreboards, which scan every character, from taking the readers that logins need.
	scoring sync.Mutex
}

// Open opens or makes the database of one world, and keeps other processes out of it until Close.
// A file that it refuses, such as a damaged one, is left as it was. An empty path gives a game that is never saved.
func Open(path, worldID string) (*Store, error) {
	if !haveCgo {
		return nil, errNoCgo
	}
	if path == "" {
		return openInMemory(worldID)
	}
	s := &Store{batch: &batch{}}
	if err := s.openFile(path, worldID); err != nil {
		_ = s.Close()
		return nil, fmt.Errorf("%s: %w", path, withWayOut(path, err))
	}
	return s, nil
}

func openInMemory(worldID string) (*Store, error) {
	// Unlike ":memory:", a named memdb is shared by the connections that open it.
	uri := "file:/" + rand.Text() + "?vfs=memdb&"
	s := &Store{batch: &batch{}, write: openWriter(uri), read: openReaders(uri + "_query_only=on&")}
	if err := migrate(s.write, migrationFiles, worldID); err != nil {
		_ = s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Store) openFile(path, worldID string) (err error) {
	path = followLinks(path)
	if !exists(lockPath(path)) {
		// Look first, so that no lock file is left beside a file that is not ours.
		if err := checkUsable(path, worldID); err != nil {
			return err
		}
	}
	s.lock, err = takeLock(path)
	if errors.Is(err, errInUse) {
		return fmt.Errorf("%w\nOne process has a saved game at a time. "+
			`To play together, run one "clew serve" and join it with ssh`, err)
	}
	if err != nil {
		return err
	}
	if err := checkUsable(path, worldID); err != nil {
		return err
	}
	if err := makePrivate(path); err != nil {
		return err
	}
	s.path = path
	s.write = openWriter(fileURI(path))
	s.read = openReaders(fileURI(path) + "mode=ro&")
	if err := checkPragmas(s.write); err != nil {
		return err
	}
	if err := migrate(s.write, migrationFiles, worldID); err != nil {
		return s.undoCommit(err)
	}
	return fillPool(s.read)
}

// makePrivate makes the file, if need be, for its owner alone. SQLite gives the WAL the same mode.
func makePrivate(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return fileerr.Cause(err)
	}
	// A restored copy may have come with a looser mode. Some file systems have no modes to set.
	for _, suffix := range []string{"", "-wal", "-shm"} {
		_ = os.Chmod(path+suffix, 0o600)
	}
	return file.Close()
}

// Close folds the WAL into the database file and lets other processes have it.
func (s *Store) Close() error {
	var err error
	if s.write != nil {
		// The writer goes last, because only it can remove the WAL.
		err = errors.Join(s.read.Close(), s.write.Close())
	}
	if s.lock != nil {
		err = errors.Join(err, s.lock.Unlock())
	}
	return err
}

// transact commits what work does, or none of it. Every write goes through it or transactBatch, since only they keep a failed one undone.
func (s *Store) transact(work func(*sql.Tx) error) error {
	tx, err := s.write.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := work(tx); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return s.undoCommit(err)
	}
	return nil
}

func exec(tx *sql.Tx, statement string, args ...any) error {
	_, err := tx.Exec(statement, args...)
	return err
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// maxLinks ends the following of links that lead round in a circle.
const maxLinks = 40

// followLinks gives the name that a database's lock and WAL are beside, so that two names for one file meet at one lock.
func followLinks(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	// SQLite also follows a link to a file that is yet to be made, as EvalSymlinks does not.
	for range maxLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			target = filepath.Join(followLinks(filepath.Dir(path)), target)
		}
		path = target
	}
	return path
}
