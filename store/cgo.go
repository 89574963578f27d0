//go:build cgo

package store

import (
	"errors"

	"github.com/mattn/go-sqlite3"
)

const haveCgo = true

// isCorruption reports whether SQLite has found that a file is not as it would have written it.
func isCorruption(err error) bool {
	failure, ok := errors.AsType[sqlite3.Error](err)
	return ok && (failure.Code == sqlite3.ErrCorrupt || failure.Code == sqlite3.ErrNotADB)
}
