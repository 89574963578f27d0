package store

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantRefusal(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("got %v, want %q", err, word)
		}
	}
}

func contentOf(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	check(t, err)
	return content
}

func copyFile(t *testing.T, from, to string) {
	t.Helper()
	check(t, os.WriteFile(to, contentOf(t, from), 0o600))
}

// addName adds an account, and closes the database.
func addName(t *testing.T, path, name string) {
	t.Helper()
	s := openAt(t, path)
	_, err := s.EnsureAccount(Name{Text: name})
	check(t, err)
	check(t, s.Close())
}

// addNameAndCrash leaves the files as a kill would, with the new account only in the WAL.
func addNameAndCrash(t *testing.T, path, name string) {
	t.Helper()
	s := openAt(t, path)
	_, err := s.EnsureAccount(Name{Text: name})
	check(t, err)
	left := map[string][]byte{}
	for _, part := range []string{"", "-wal", "-shm"} {
		left[part] = contentOf(t, path+part)
	}
	check(t, s.Close())
	for part, content := range left {
		check(t, os.WriteFile(path+part, content, 0o600))
	}
}

func wantNames(t *testing.T, path, want string) {
	t.Helper()
	s := openAt(t, path)
	defer s.Close()
	var got string
	check(t, s.read.QueryRow("SELECT group_concat(name, ' ' ORDER BY name) FROM accounts").Scan(&got))
	if got != want {
		t.Errorf("%s holds %q, want %q", filepath.Base(path), got, want)
	}
}

// backedUp is a database that holds ada and bob, and a backup that holds ada.
func backedUp(t *testing.T) (path, backup string) {
	path, backup = filepath.Join(t.TempDir(), "game.db"), filepath.Join(t.TempDir(), "monday.db")
	addName(t, path, "ada")
	check(t, Backup(path, backup))
	addName(t, path, "bob")
	return path, backup
}

// savedFiles is a folder's contents, without the index that any reader of a WAL rebuilds.
func savedFiles(t *testing.T, path string) map[string]string {
	files := folderContents(t, filepath.Dir(path))
	delete(files, filepath.Base(path)+"-shm")
	delete(files, filepath.Base(lockPath(path)))
	return files
}

const pageSize = 4096

var damages = map[string]func(content []byte) []byte{
	"cut short":         func(c []byte) []byte { return c[:len(c)/2] },
	"no header":         func(c []byte) []byte { return append(make([]byte, 100), c[100:]...) },
	"no schema":         func(c []byte) []byte { clear(c[100:pageSize]); return c },
	"a blank last page": func(c []byte) []byte { clear(c[len(c)-pageSize:]); return c },
	"a row that its index lacks": func(c []byte) []byte {
		return bytes.ReplaceAll(c, []byte("adaada"), []byte("adaadb"))
	},
}

func damage(t *testing.T, path, how string) {
	t.Helper()
	check(t, os.WriteFile(path, damages[how](contentOf(t, path)), 0o600))
}

func TestDamageIsRefusedUntouchedAndRestoredOver(t *testing.T) {
	for how := range damages {
		t.Run(how, func(t *testing.T) {
			path, backup := backedUp(t)
			damage(t, path, how)
			before := savedFiles(t, path)
			_, err := Open(path, "test")
			wantRefusal(t, err, "clew restore --db "+path+" BACKUP")
			wantRefusal(t, Backup(path, path+".copy"), "clew restore --db "+path+" BACKUP")
			_, err = Restore(backup, path)
			wantRefusal(t, err, path+": ")
			if !maps.Equal(before, savedFiles(t, path)) {
				t.Error("the folder changed")
			}

			kept, err := Restore(path, backup)
			check(t, err)
			wantNames(t, path, "ada")
			if string(contentOf(t, kept)) != before["game.db"] {
				t.Error("the damaged file was not kept as it was")
			}
		})
	}
}

func TestAWALLeftBesideAFileThatWasReplacedByHandIsRefused(t *testing.T) {
	for name, replacement := range map[string]func(backup string) []byte{
		"a backup":      func(backup string) []byte { return contentOf(t, backup) },
		"an empty file": func(string) []byte { return nil },
	} {
		t.Run(name, func(t *testing.T) {
			path, backup := backedUp(t)
			addNameAndCrash(t, path, "cy")
			check(t, os.WriteFile(path, replacement(backup), 0o600))
			before := savedFiles(t, path)
			_, err := Open(path, "test")
			wantRefusal(t, err, "game.db-wal", "clew restore")
			wantRefusal(t, Backup(path, path+".copy"), "game.db-wal")
			if !maps.Equal(before, savedFiles(t, path)) {
				t.Error("the folder changed")
			}

			kept, err := Restore(path, backup)
			check(t, err)
			wantNames(t, path, "ada")
			if string(contentOf(t, kept)) != before["game.db"] || string(contentOf(t, kept+"-wal")) != before["game.db-wal"] {
				t.Error("the two files were not kept as they were")
			}
		})
	}
}

func TestRestoringAfterEachCrashKeepsEveryOldDatabase(t *testing.T) {
	path, backup := backedUp(t)
	original := folderContents(t, filepath.Dir(backup))
	for _, name := range []string{"cy", "di", "ed"} {
		addNameAndCrash(t, path, name)
		_, err := Restore(path, backup)
		check(t, err)
		wantPrivate(t, path)
		wantNames(t, path, "ada")
	}
	wantNames(t, path+".before-restore-3", "ada ed")
	wantNames(t, path+".before-restore-2", "ada di")
	_, err := Restore(path, path+".before-restore-1")
	check(t, err)
	wantNames(t, path, "ada bob cy")
	if !maps.Equal(original, folderContents(t, filepath.Dir(backup))) {
		t.Error("the backup's folder changed")
	}
}

func TestRestoringAMissingDatabase(t *testing.T) {
	path, backup := backedUp(t)
	addNameAndCrash(t, path, "cy")
	check(t, os.Remove(path))
	kept, err := Restore(path, backup)
	check(t, err)
	wantNames(t, path, "ada")
	if sizeOf(kept+"-wal") == 0 {
		t.Error("the WAL was not kept")
	}

	path = filepath.Join(t.TempDir(), "new.db")
	if kept, err := Restore(path, backup); kept != "" || err != nil {
		t.Errorf("kept %q: %v", kept, err)
	}
	wantNames(t, path, "ada")
}

func TestABackupsOwnWALIsRestoredWithIt(t *testing.T) {
	path, backup := backedUp(t)
	addNameAndCrash(t, backup, "cy")
	before := savedFiles(t, backup)
	_, err := Restore(path, backup)
	check(t, err)
	wantNames(t, path, "ada cy")
	if !maps.Equal(before, savedFiles(t, backup)) {
		t.Error("the backup changed")
	}
}

func TestRestoreFollowsALink(t *testing.T) {
	path, backup := backedUp(t)
	link := filepath.Join(t.TempDir(), "link.db")
	if err := os.Symlink(path, link); err != nil {
		t.Skip("no symbolic links:", err)
	}
	_, err := Restore(path, link)
	wantRefusal(t, err, "the database itself")
	addNameAndCrash(t, path, "cy")
	_, err = Restore(link, backup)
	check(t, err)
	wantNames(t, path, "ada")
}

func TestARefusedRestoreChangesNothing(t *testing.T) {
	for why, spoil := range map[string]func(t *testing.T, path, backup string){
		"newer release":  func(t *testing.T, _, backup string) { execAt(t, backup, "PRAGMA user_version = 999") },
		"another world":  func(t *testing.T, _, backup string) { execAt(t, backup, "UPDATE world SET id = 'other'") },
		"not a database": func(t *testing.T, _, backup string) { check(t, os.WriteFile(backup, []byte("Some notes.\n"), 0o600)) },
		"empty":          func(t *testing.T, _, backup string) { check(t, os.Truncate(backup, 0)) },
		"monday.db: ":    func(t *testing.T, _, backup string) { check(t, os.Remove(backup)) },
		"Stop that":      func(t *testing.T, path, _ string) { openAt(t, path) },
		"monday.db: a SQLite database, but not": func(t *testing.T, _, backup string) {
			execAt(t, backup, "PRAGMA application_id = 1")
		},
		"game.db: a SQLite database, but not": func(t *testing.T, path, _ string) {
			execAt(t, path, "PRAGMA application_id = 1")
		},
		"monday.db-wal was left": func(t *testing.T, path, backup string) {
			addNameAndCrash(t, path, "cy")
			copyFile(t, path+"-wal", backup+"-wal")
		},
	} {
		t.Run("", func(t *testing.T) {
			path, backup := backedUp(t)
			spoil(t, path, backup)
			before := savedFiles(t, path)
			_, err := Restore(path, backup)
			wantRefusal(t, err, why)
			if !maps.Equal(before, savedFiles(t, path)) {
				t.Error("the folder changed")
			}
		})
	}
}
