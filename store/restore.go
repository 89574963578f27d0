package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"clew/store/atomicfile"
	"clew/world/fileerr"
)

// savedParts are the endings of the files that hold a database's saves. Its -shm is only an index of the WAL.
var savedParts = []string{"", "-wal", "-journal"}

// Restore checks a backup, and puts a copy of it at path, in the format that it has. What was there is
// kept beside it, under the name that is returned, which is empty if there was nothing.
// At every moment path is the old database or the new, and never missing.
func Restore(path, backup string) (kept string, err error) {
	if !haveCgo {
		return "", errNoCgo
	}
	if err := checkBackup(backup, path); err != nil {
		return "", fileerr.Named(backup, err)
	}
	file := followLinks(path)
	owner, err := ownerFor(file)
	if err != nil {
		return "", fileerr.Named(path, err)
	}
	lock, err := takeLockFor(file, owner)
	if errors.Is(err, errInUse) {
		err = fmt.Errorf("%w\nStop that first, and then restore", err)
	}
	if err != nil {
		return "", fileerr.Named(path, err)
	}
	defer lock.Close()
	if err := checkSameWorld(backup, file); err != nil {
		return "", fileerr.Named(backup, err)
	}
	kept, err = putInPlace(file, backup, owner)
	return kept, fileerr.Named(path, err)
}

// checkBackup says why a file cannot take the place of any database, or of the one at path.
func checkBackup(backup, path string) error {
	if isSameFile(backup, path) {
		return errors.New("is the database itself; name a backup of it")
	}
	if err := checkCopyable(backup); err != nil {
		return err
	}
	db := openToInspect(followLinks(backup))
	defer db.Close()
	_, err := checkFormat(db)
	return err
}

// checkSameWorld passes any backup where too little is left of the database to tell. The server refuses a wrong one.
func checkSameWorld(backup, path string) error {
	theirs, ours := worldOf(backup), worldOf(path)
	if ours == "" || ours == theirs {
		return nil
	}
	return fmt.Errorf("holds the saves of another world (%q, and the database is for %q)\n"+
		"If it is the right backup, move the database away first", theirs, ours)
}

// worldOf gives the world that a database is for, and is empty if that cannot be read.
func worldOf(path string) (worldID string) {
	db := openToInspect(followLinks(path))
	defer db.Close()
	_ = db.QueryRow("SELECT id FROM world").Scan(&worldID)
	return worldID
}

func putInPlace(path, backup string, owner owner) (kept string, err error) {
	oldFault := checkWALBelongs(path)
	if oldFault == nil {
		oldFault = checkSaves(path)
	}
	if errors.Is(oldFault, errForeign) {
		return "", oldFault
	}
	source := openToInspect(followLinks(backup))
	defer source.Close()
	fill := func(draft *os.File) error {
		if err := copySaves(source, draft); err != nil {
			return err
		}
		return owner.give(draft)
	}
	swap := func(draft, path string) (err error) {
		if oldFault == nil {
			foldWAL(path)
		}
		kept, err = keepAside(path)
		if err != nil {
			return fmt.Errorf("cannot be kept, and so is not replaced: %w", fileerr.Cause(err))
		}
		return replace(draft, path)
	}
	err = atomicfile.WritePrivate(path, fill, swap)
	return kept, err
}

// foldWAL moves what a crash left in a sound database's WAL into its file, so that one rename replaces it
// all. SQLite does that on closing. If it cannot, the WAL is still there, and is kept like a damaged one's.
func foldWAL(path string) {
	db := openReaders(fileURI(path) + "mode=rw&_synchronous=FULL&")
	defer db.Close()
	_, _ = identify(db)
}

// keepAside gives each part of a database a second name, and leaves the first.
func keepAside(path string) (kept string, err error) {
	if !anyPartExists(path) {
		return "", nil
	}
	for number := 1; kept == "" || anyPartExists(kept); number++ {
		kept = fmt.Sprintf("%s.before-restore-%d", path, number)
	}
	for _, part := range savedParts {
		if !exists(path + part) {
			continue
		}
		if err := linkOrCopy(path+part, kept+part); err != nil {
			return "", err
		}
	}
	return kept, atomicfile.SyncFolder(filepath.Dir(path))
}

func anyPartExists(path string) bool {
	return slices.ContainsFunc(savedParts, func(part string) bool { return exists(path + part) })
}

// linkOrCopy copies only where the file system has no links.
func linkOrCopy(from, to string) error {
	if err := os.Link(from, to); err == nil {
		return nil
	}
	original, err := os.Open(from)
	if err != nil {
		return err
	}
	defer original.Close()
	return atomicfile.CreatePrivate(to, func(draft *os.File) error {
		_, err := io.Copy(draft, original)
		return err
	})
}

// replace renames first. A crash then leaves at worst a WAL that checkWALBelongs refuses,
// where the other order could leave the old database to be served without its latest saves.
func replace(draft, path string) error {
	if err := os.Rename(draft, path); err != nil {
		return err
	}
	for _, part := range []string{"-journal", "-wal", "-shm"} {
		if err := os.Remove(path + part); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("is restored, but its old %s file must still be removed: %w", part, fileerr.Cause(err))
		}
	}
	if err := atomicfile.SyncFolder(filepath.Dir(path)); err != nil {
		return fmt.Errorf("is restored, but a power cut may undo that: %w", fileerr.Cause(err))
	}
	return nil
}

func isSameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
