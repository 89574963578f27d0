// Package fileerr helps to word the system's errors as "file: what is wrong".
package fileerr

import (
	"errors"
	"fmt"
	"io/fs"
)

// Named words an error as "file: what is wrong". It gives nil for nil.
func Named(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", path, Cause(err))
}

// Cause drops the operation and the path from an error, for a caller that names the file itself.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
