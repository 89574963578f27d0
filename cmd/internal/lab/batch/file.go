package batch

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"clew/world/fileerr"
)

// WriteFile replaces a file only once write has succeeded, so that a failure costs nothing that was there.
func WriteFile(path string, write func(io.Writer) error) error {
	if err := writeFile(path, write); err != nil {
		return FileError(path, err)
	}
	return nil
}

// FileError words an error as "file: what is wrong".
func FileError(path string, err error) error {
	return fmt.Errorf("%s: %w", path, fileerr.Cause(err))
}

func writeFile(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o666)
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() { // a device or a pipe must not be replaced
			return writeTo(path, os.O_WRONLY, 0, write)
		}
		mode = info.Mode().Perm()
	}
	draft := filepath.Join(filepath.Dir(path), ".clew-"+rand.Text())
	defer os.Remove(draft)
	if err := writeTo(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode, write); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

func writeTo(path string, flags int, mode fs.FileMode, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, flags, mode)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}
