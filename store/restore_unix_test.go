//go:build unix

package store

import (
	"os"
	"path/filepath"
	"testing"
)

func TestWhatRootRestoresBelongsToTheServersUser(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give files away")
	}
	const user, group = 61234, 61235
	old, backup := backedUp(t)
	check(t, os.Remove(lockPath(old)))
	check(t, os.Chown(old, user, group))
	missing := filepath.Join(t.TempDir(), "game.db")
	check(t, os.Chown(filepath.Dir(missing), user, group))
	for _, path := range []string{old, missing} {
		_, err := Restore(path, backup)
		check(t, err)
		for name := range folderContents(t, filepath.Dir(path)) {
			info, err := os.Stat(filepath.Join(filepath.Dir(path), name))
			check(t, err)
			if got := ownerOf(info); got.user != user || got.group != group || info.Mode().Perm() != 0o600 {
				t.Errorf("%s belongs to %+v, with the mode %v", name, got, info.Mode())
			}
		}
	}
}
