package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"clew/world/fileerr"
)

// owner is whom a database's files belong to. What root makes for a server that runs as another
// user must be given to that user, or the server could not open it.
type owner struct {
	user, group int
	// byRoot is false where this process cannot give files away, and they stay its own.
	byRoot bool
}

// ownerFor gives the owner of a database, or of its folder if it is missing.
func ownerFor(path string) (owner, error) {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return owner{}, errNotAFile
	}
	if errors.Is(err, fs.ErrNotExist) {
		info, err = os.Stat(filepath.Dir(path))
	}
	if err != nil {
		return owner{}, fmt.Errorf("cannot use its folder: %w", fileerr.Cause(err))
	}
	return ownerOf(info), nil
}

func (o owner) give(file *os.File) error {
	if !o.byRoot {
		return nil
	}
	return file.Chown(o.user, o.group)
}

// takeLockFor is takeLock, but a lock file that it has to make is the owner's.
func takeLockFor(path string, o owner) (*flock.Flock, error) {
	file, err := os.OpenFile(lockPath(path), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		err = errors.Join(o.give(file), file.Close())
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	return takeLock(path)
}
