package atomicfile_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"clew/store/atomicfile"
)

var errDiskFull = errors.New("disk full")

// replace writes the text, and then fails with the fault, if there is one.
func replace(path, text string, fault error) error {
	return atomicfile.Replace(path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, fault)
	})
}

func create(path, text string, fault error) error {
	return atomicfile.CreatePrivate(path, func(draft *os.File) error {
		_, err := draft.WriteString(text)
		return errors.Join(err, fault)
	})
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got the error %v, want %v", got, want)
	}
}

// wantOnlyFile checks a file's text, and that no draft is left beside it.
func wantOnlyFile(t *testing.T, path, want string) {
	t.Helper()
	got, _ := os.ReadFile(path)
	if string(got) != want {
		t.Errorf("the file holds %q, want %q", got, want)
	}
	files, _ := os.ReadDir(filepath.Dir(path))
	if len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}

func wantMode(t *testing.T, path string, want fs.FileMode) {
	t.Helper()
	info, err := os.Stat(path)
	wantError(t, err, nil)
	if runtime.GOOS != "windows" && info.Mode() != want {
		t.Errorf("the mode is %v, want %v", info.Mode(), want)
	}
}

func TestReplaceKeepsAModeThatTheUmaskWouldNarrow(t *testing.T) {
	path := filepath.Join(t.TempDir(), "maze.txt")
	wantError(t, replace(path, "first", nil), nil)
	wantError(t, os.Chmod(path, 0o666), nil)
	wantError(t, replace(path, "second", nil), nil)
	wantMode(t, path, 0o666)
}

func TestReplaceIsWholeOrNotAtAll(t *testing.T) {
	path := filepath.Join(t.TempDir(), "maze.txt")
	wantError(t, replace(path, "first", nil), nil)
	wantOnlyFile(t, path, "first")
	wantError(t, replace(path, "half", errDiskFull), errDiskFull)
	wantOnlyFile(t, path, "first")
	wantError(t, replace(path, "second", nil), nil)
	wantOnlyFile(t, path, "second")
}

func TestReplaceFollowsALinkAndKeepsTheMode(t *testing.T) {
	target := filepath.Join(t.TempDir(), "maze.txt")
	wantError(t, os.WriteFile(target, []byte("old"), 0o600), nil)
	link := filepath.Join(t.TempDir(), "link.txt")
	if err := os.Symlink(target, link); err != nil {
		t.Skip("no symbolic links:", err)
	}
	wantError(t, replace(link, "new", nil), nil)
	wantOnlyFile(t, target, "new")
	wantMode(t, target, 0o600)
}

func TestCreatePrivateIsWholeAndPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "key")
	wantError(t, create(path, "half", errDiskFull), errDiskFull)
	wantError(t, create(path, "whole", nil), nil)
	wantOnlyFile(t, path, "whole")
	wantMode(t, path, 0o600)
}

func TestCreatePrivateYieldsToAFileMadeMeanwhile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "key")
	err := atomicfile.CreatePrivate(path, func(*os.File) error {
		return os.WriteFile(path, []byte("the other's"), 0o600)
	})
	wantError(t, err, fs.ErrExist)
	wantOnlyFile(t, path, "the other's")
}
