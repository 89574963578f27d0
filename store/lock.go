package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"clew/world/fileerr"
)

// lockWait covers a restart that overlaps the old process's last moment.
const lockWait = 300 * time.Millisecond

var errInUse = errors.New("in use")

// The lock is a file of its own, because on some systems a lock on the database would
// collide with SQLite's. It is never removed: that would let two processes lock two files.
func lockPath(path string) string { return path + ".lock" }

// takeLock keeps a second game off the file. SQLite alone would let both write, each
// believing its own memory. The system frees the lock when a process dies.
func takeLock(path string) (*flock.Flock, error) {
	lock := flock.New(lockPath(path), flock.SetPermissions(0o600))
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	_, err := lock.TryLockContext(ctx, lockWait/10)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return nil, fmt.Errorf("%w by %s", errInUse, holder(path))
	case err != nil:
		return nil, fileerr.Cause(err)
	}
	// The note only improves another process's message, so a failure to leave it does not matter.
	command := strings.Join(append([]string{filepath.Base(os.Args[0])}, os.Args[1:]...), " ")
	_ = os.WriteFile(lockPath(path), fmt.Appendf(nil, "%q (process %d)\n", command, os.Getpid()), 0o600)
	return lock, nil
}

// isInUse reports whether some clew, perhaps this one, has the lock.
func isInUse(path string) bool {
	lock := flock.New(lockPath(path), flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	free, err := lock.TryRLock()
	return err == nil && !free
}

// holder says which process has the lock.
func holder(path string) string {
	note, err := os.ReadFile(lockPath(path))
	if err != nil || len(note) == 0 {
		return "another clew"
	}
	return strings.TrimSpace(string(note))
}
