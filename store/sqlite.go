package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/mattn/go-sqlite3"
)

// Without cgo go-sqlite3 still builds, and would fail only at the first query.
var errNoCgo = errors.New("this clew was built without SQLite, which needs a C compiler: " +
	"install one (gcc or clang) and build again with CGO_ENABLED=1")

const (
	writerOptions = "_journal_mode=WAL&_synchronous=FULL&_busy_timeout=5000&_foreign_keys=on&_txlock=immediate&_stmt_cache_size=64"
	readerOptions = "_busy_timeout=5000&_stmt_cache_size=32"
	maxReaders    = 4
	// SQLite reuses the WAL from its start at about 4 MB, but a long read such as a backup
	// makes it grow. This shrinks it again afterwards.
	walLimit = "8388608"
)

// fileURI ends in "?", ready for options.
func fileURI(path string) string {
	escape := strings.NewReplacer("%", "%25", "?", "%3F", "#", "%23")
	// Clean also removes a leading "//", which a URI would take for a host, and "./" keeps
	// a file called ":memory:" a file.
	path = filepath.Clean(path)
	if !filepath.IsAbs(path) {
		path = "./" + path
	}
	return "file:" + escape.Replace(filepath.ToSlash(path)) + "?"
}

func openWriter(uri string) *sql.DB {
	db := sql.OpenDB(connector{uri: uri + writerOptions, setup: "PRAGMA journal_size_limit = " + walLimit})
	db.SetMaxOpenConns(1)
	return db
}

func openReaders(uri string) *sql.DB {
	db := sql.OpenDB(connector{uri: uri + readerOptions})
	db.SetMaxOpenConns(maxReaders)
	db.SetMaxIdleConns(maxReaders)
	return db
}

// fillPool opens every reader's files now, so that a server whose clients have taken all its
// file descriptors can still read.
func fillPool(readers *sql.DB) error {
	for range maxReaders {
		rows, err := readers.Query("PRAGMA user_version")
		if err != nil {
			return err
		}
		defer rows.Close() // until then its connection is busy, and the next query opens another
		if !rows.Next() {
			return rows.Err()
		}
	}
	return nil
}

// connector opens connections, and runs on each the setup that the URI has no option for.
type connector struct{ uri, setup string }

func (connector) Driver() driver.Driver { return &sqlite3.SQLiteDriver{} }

func (c connector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Driver().Open(c.uri)
	if err != nil {
		return nil, err
	}
	if c.setup == "" {
		return conn, nil
	}
	if _, err := conn.(driver.ExecerContext).ExecContext(ctx, c.setup, nil); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return conn, nil
}

// checkPragmas is needed because the driver ignores an option that it does not know,
// and SQLite one that it cannot honour.
func checkPragmas(db *sql.DB) error {
	for _, pragma := range []struct{ name, want string }{
		{"journal_mode", "wal"}, {"synchronous", "2"}, {"foreign_keys", "1"},
		{"busy_timeout", "5000"}, {"journal_size_limit", walLimit},
	} {
		var got string
		if err := db.QueryRow("PRAGMA " + pragma.name).Scan(&got); err != nil {
			return err
		}
		if got != pragma.want {
			return fmt.Errorf("SQLite's %s is %s and not %s, so saves would not be safe; keep the file on a local disk",
				pragma.name, got, pragma.want)
		}
	}
	return nil
}
