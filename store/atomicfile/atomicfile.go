// Package atomicfile writes files that appear whole or not at all. Each is written as a
// draft beside its place, and takes its name only when it is complete.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"syscall"
	"time"
)

// Replace writes a file, which takes the permissions of any that was there. A failure
// leaves the old one as it was. A symbolic link is followed.
func Replace(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	fill := func(file *os.File) error { return write(file) }
	old, err := os.Stat(path)
	if err != nil {
		return publish(path, 0o666, fill, os.Rename)
	}
	if !old.Mode().IsRegular() {
		// A device or a pipe must not be replaced.
		return openAndFill(path, os.O_WRONLY, 0, fill)
	}
	fillWithOldMode := func(draft *os.File) error {
		// The umask may have narrowed the draft's mode. Some file systems have no modes to set.
		_ = draft.Chmod(old.Mode().Perm())
		return write(draft)
	}
	return publish(path, old.Mode().Perm(), fillWithOldMode, os.Rename)
}

// CreatePrivate writes a new file that only its owner can read, and waits for the disk to have it and
// its name. Where the name is taken, the error is fs.ErrExist. fill may also open the draft by its name.
func CreatePrivate(path string, fill func(draft *os.File) error) error {
	if err := WritePrivate(path, fill, moveUnlessTaken); err != nil {
		return err
	}
	if err := SyncFolder(filepath.Dir(path)); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

// WritePrivate is CreatePrivate for a caller who gives the finished draft its name, and syncs the folder.
func WritePrivate(path string, fill func(draft *os.File) error, move func(draft, path string) error) error {
	fillAndSync := func(draft *os.File) error {
		if err := fill(draft); err != nil {
			return err
		}
		return draft.Sync()
	}
	return publish(path, 0o600, fillAndSync, move)
}

// SyncFolder waits for the disk to have the names in a folder, where the system offers that.
func SyncFolder(folder string) error {
	err := openAndFill(folder, os.O_RDONLY, 0, (*os.File).Sync)
	// Windows denies it, and some file systems have no such thing.
	notOffered := errors.Is(err, fs.ErrPermission) || errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL)
	if notOffered {
		return nil
	}
	return err
}

// draftName also matches the journal that SQLite keeps beside a draft.
var draftName = regexp.MustCompile(`^\.clew-[A-Z2-7]{26}(-journal)?$`)

// RemoveStaleDrafts clears away what killed processes left in a folder, an hour or more ago.
func RemoveStaleDrafts(folder string) {
	entries, _ := os.ReadDir(folder) // what is missed does no harm
	for _, entry := range entries {
		if !draftName.MatchString(entry.Name()) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

func publish(path string, mode fs.FileMode, fill func(*os.File) error, move func(draft, path string) error) error {
	draft := filepath.Join(filepath.Dir(path), ".clew-"+rand.Text())
	defer os.Remove(draft)
	if err := openAndFill(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode, fill); err != nil {
		return err
	}
	return move(draft, path)
}

func openAndFill(path string, flags int, mode fs.FileMode, fill func(*os.File) error) error {
	file, err := os.OpenFile(path, flags, mode)
	if err != nil {
		return err
	}
	err = fill(file)
	return errors.Join(err, file.Close())
}

// moveUnlessTaken makes a link, which will not replace a file that appeared a moment ago.
func moveUnlessTaken(draft, path string) error {
	err := os.Link(draft, path)
	if err == nil || errors.Is(err, fs.ErrExist) {
		return err
	}
	// Some file systems have no links.
	if _, err := os.Lstat(path); err == nil {
		return fs.ErrExist
	}
	return os.Rename(draft, path)
}
