// Package fileerr helps to word the system's errors as "file: what is wrong".
package fileerr

import (
	"errors"
	"io/fs"
)

// Cause drops the operation and the path from an error, for a caller that names the file itself.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
