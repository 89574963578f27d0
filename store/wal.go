package store

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
)

// The WAL is a header and then frames, each of which is a header and a page.
const (
	walHeaderSize   = 32
	frameHeaderSize = 24
)

func walPath(path string) string { return path + "-wal" }

// undoCommit makes sure that a commit that failed stays undone, and returns its error. One that failed
// in its sync is whole in the WAL. This process takes no notice of it, but the next would replay it.
func (s *Store) undoCommit(failure error) error {
	if s.path == "" {
		return failure
	}
	if err := s.cutWAL(); err != nil {
		return fmt.Errorf("%w; and until the next commit, a crash may bring this one back: %w", failure, err)
	}
	return failure
}

// cutWAL drops whatever follows the last commit that succeeded. Overwriting it with another commit would
// need the disk to take a write, and at the start of the WAL a sync too, just after it has failed.
func (s *Store) cutWAL() error {
	// This holds the write lock, so that nobody commits between the measuring and the cut.
	tx, err := s.write.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	committed, err := s.committedWALSize(tx)
	if err != nil {
		return err
	}
	if sizeOf(walPath(s.path)) <= committed {
		return nil
	}
	wal, err := os.OpenFile(walPath(s.path), os.O_WRONLY, 0)
	if err != nil {
		// With no file descriptor to spare, it can still be cut by its name.
		return os.Truncate(walPath(s.path), committed)
	}
	defer wal.Close()
	if err := wal.Truncate(committed); err != nil {
		return err
	}
	// The cut already outlasts a kill. If this fails too, the next commit syncs it.
	_ = wal.Sync()
	return nil
}

func (s *Store) committedWALSize(tx *sql.Tx) (int64, error) {
	var pageSize, busy, frames, copied int64
	if err := tx.QueryRow("PRAGMA page_size").Scan(&pageSize); err != nil {
		return 0, err
	}
	// NOOP only counts, but not even that is allowed inside a transaction.
	if err := s.read.QueryRow("PRAGMA wal_checkpoint(NOOP)").Scan(&busy, &frames, &copied); err != nil {
		return 0, err
	}
	if busy != 0 || frames < 0 {
		return 0, errors.New("SQLite does not say how long the WAL is")
	}
	return walHeaderSize + frames*(frameHeaderSize+pageSize), nil
}

// sizeOf is 0 for a file that is missing.
func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}
