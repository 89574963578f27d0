package store

import (
	"database/sql"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
)

func openAt(t *testing.T, path string) *Store {
	t.Helper()
	s, err := Open(path, "test")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}

func execAt(t *testing.T, path, script string) {
	t.Helper()
	db := sql.OpenDB(connector{uri: fileURI(path)})
	defer db.Close()
	if _, err := db.Exec(script); err != nil {
		t.Fatal(err)
	}
}

func folderContents(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, entry := range entries {
		content, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		files[entry.Name()] = string(content)
	}
	return files
}

func wantPrivate(t *testing.T, path string) {
	t.Helper()
	info, err := os.Stat(path)
	if err != nil {
		t.Fatal(err)
	}
	if runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("%s has the mode %v, and is not private", path, info.Mode())
	}
}

func TestAccountsLastInAFileWithAnAwkwardName(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("no such names or modes there")
	}
	dir := t.TempDir()
	path := filepath.Join(dir, "a b?mode=ro#%41.db")
	s := openAt(t, path)
	made, err := s.EnsureAccount(Name{Text: "Ada"})
	if err != nil {
		t.Fatal(err)
	}
	for _, suffix := range []string{"", "-wal", "-shm", ".lock"} {
		wantPrivate(t, path+suffix)
	}
	s.Close()
	if found, err := openAt(t, path).EnsureAccount(Name{Text: "ADA"}); err != nil || found != made {
		t.Errorf("found %v, %v; want %v", found, err, made)
	}
}

func TestUnsavedGamesAreApart(t *testing.T) {
	first, second := openAt(t, ""), openAt(t, "")
	if _, err := first.EnsureAccount(Name{Text: "ada"}); err != nil {
		t.Fatal(err)
	}
	if _, err := first.Account(Name{Text: "ada"}); err != nil {
		t.Error(err)
	}
	if _, err := second.Account(Name{Text: "ada"}); !errors.Is(err, ErrNoAccount) {
		t.Errorf("the other game: %v", err)
	}
}

func TestRefusedFilesAreUntouched(t *testing.T) {
	ours := func(script string) func(*testing.T, string) {
		return func(t *testing.T, path string) {
			openAt(t, path).Close()
			execAt(t, path, script)
			os.Remove(lockPath(path))
		}
	}
	holding := func(text string) func(*testing.T, string) {
		return func(_ *testing.T, path string) { _ = os.WriteFile(path, []byte(text), 0o644) }
	}
	for _, c := range []struct {
		why  string
		make func(*testing.T, string)
	}{
		{"newer release", ours("PRAGMA user_version = 999")},
		{"another world", ours("UPDATE world SET id = 'other'")},
		{"not one of clew's", func(t *testing.T, path string) { execAt(t, path, "CREATE TABLE notes (text)") }},
		{"not a database", holding("Some notes.\n")},
		{"not a database", holding("\n")},
		{"not a file", func(_ *testing.T, path string) { _ = os.Mkdir(path, 0o700) }},
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, "game.db")
		c.make(t, path)
		before := folderContents(t, dir)
		if _, err := Open(path, "test"); err == nil || !strings.Contains(err.Error(), c.why) {
			t.Errorf("got %v, want %q", err, c.why)
		}
		if !maps.Equal(before, folderContents(t, dir)) {
			t.Errorf("%s: the folder changed", c.why)
		}
	}
}

func TestSecondOpenerIsToldWhatHasTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.db")
	openAt(t, path)
	if err := os.Symlink(path, path+".link"); err == nil {
		path += ".link"
	}
	_, err := Open(path, "test")
	for _, want := range []string{"process " + strconv.Itoa(os.Getpid()), "clew serve"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestALinkMadeBeforeItsDatabaseSharesItsLock(t *testing.T) {
	link := filepath.Join(t.TempDir(), "link.db")
	if err := os.Symlink("game.db", link); err != nil {
		t.Skip(err)
	}
	openAt(t, link)
	if _, err := Open(link, "test"); !errors.Is(err, errInUse) {
		t.Errorf("the second opener got %v, want %v", err, errInUse)
	}
}

func TestMisspeltOptionIsNoticed(t *testing.T) {
	uri := fileURI(filepath.Join(t.TempDir(), "game.db")) + strings.Replace(writerOptions, "_synchronous", "_synchronus", 1)
	db := sql.OpenDB(connector{uri: uri})
	defer db.Close()
	if err := checkPragmas(db); err == nil || !strings.Contains(err.Error(), "synchronous") {
		t.Errorf("got %v", err)
	}
}

func TestReadersCannotWrite(t *testing.T) {
	for _, path := range []string{"", filepath.Join(t.TempDir(), "game.db")} {
		if _, err := openAt(t, path).read.Exec("DELETE FROM world"); err == nil {
			t.Errorf("%q: a reader wrote", path)
		}
	}
}

func TestWALShrinksAfterGrowing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.db")
	s := openAt(t, path)
	for _, script := range []string{"CREATE TABLE bulk AS SELECT zeroblob(12000000)", "UPDATE world SET id = 'a'", "UPDATE world SET id = 'b'"} {
		if _, err := s.write.Exec(script); err != nil {
			t.Fatal(err)
		}
	}
	if info, err := os.Stat(path + "-wal"); err != nil || info.Size() > 8<<20 {
		t.Errorf("the WAL: %v, %v", info, err)
	}
}

func TestBackupOfAnOpenDatabase(t *testing.T) {
	dir := t.TempDir()
	path, out := filepath.Join(dir, "game.db"), filepath.Join(dir, "copy #1%.db")
	if _, err := openAt(t, path).EnsureAccount(Name{Text: "ada"}); err != nil {
		t.Fatal(err)
	}
	if err := Backup(path, out); err != nil {
		t.Fatal(err)
	}
	wantPrivate(t, out)
	if _, err := openAt(t, out).Account(Name{Text: "ada"}); err != nil {
		t.Error(err)
	}
	if err := Backup(path, path); err == nil {
		t.Error("a backup replaced the database")
	}
}

func TestWriterWorksAfterAFailedCommitStatement(t *testing.T) {
	s := openAt(t, filepath.Join(t.TempDir(), "game.db"))
	// A deferred constraint fails in COMMIT itself, and SQLite then leaves the transaction open.
	err := s.transact(func(tx *sql.Tx) error {
		if err := exec(tx, "PRAGMA defer_foreign_keys = on; INSERT INTO account_looks VALUES ('orphan', 99)"); err != nil {
			t.Errorf("failed before the commit: %v", err)
		}
		return nil
	})
	if err == nil {
		t.Fatal("the commit went through")
	}
	if _, err := s.CreateAccount(Name{Text: "ada", Looks: []string{"orphan"}}, Password{}); err != nil {
		t.Error(err)
	}
}

func TestEveryReaderIsOpenFromTheStart(t *testing.T) {
	if idle := openAt(t, filepath.Join(t.TempDir(), "game.db")).read.Stats().Idle; idle != maxReaders {
		t.Errorf("%d readers are ready", idle)
	}
}
