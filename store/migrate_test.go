package store

import (
	"database/sql"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	// firstSchema has a parent with a child that is deleted along with it.
	firstSchema = `CREATE TABLE world (only PRIMARY KEY, id);
		CREATE TABLE parents (id INTEGER PRIMARY KEY);
		CREATE TABLE children (parent REFERENCES parents (id) ON DELETE CASCADE);
		INSERT INTO parents VALUES (1), (2);
		INSERT INTO children VALUES (1), (2);`
	rebuildParents = `CREATE TABLE new_parents (id INTEGER PRIMARY KEY, added);
		INSERT INTO new_parents SELECT id, 0 FROM parents;
		DROP TABLE parents;
		ALTER TABLE new_parents RENAME TO parents;`
)

func migrationsOf(scripts ...string) fs.FS {
	files := fstest.MapFS{}
	for i, script := range scripts {
		files["migrations/"+string(rune('1'+i))+".sql"] = &fstest.MapFile{Data: []byte(script)}
	}
	return files
}

// openFirstSchema gives the writer of a database at version 1, and its path.
func openFirstSchema(t *testing.T) (*sql.DB, string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.db")
	db := openWriter(fileURI(path))
	t.Cleanup(func() { db.Close() })
	if err := migrate(db, migrationsOf(firstSchema), "test"); err != nil {
		t.Fatal(err)
	}
	return db, path
}

func wantNumber(t *testing.T, db *sql.DB, query string, want int) {
	t.Helper()
	var got int
	if err := db.QueryRow(query).Scan(&got); err != nil {
		t.Fatal(err)
	}
	if got != want {
		t.Errorf("%s: got %d, want %d", query, got, want)
	}
}

func TestAMigrationMayRebuildAParentTable(t *testing.T) {
	db, _ := openFirstSchema(t)
	if err := migrate(db, migrationsOf(firstSchema, rebuildParents), "test"); err != nil {
		t.Fatal(err)
	}
	wantNumber(t, db, "PRAGMA user_version", 2)
	wantNumber(t, db, "SELECT count(*) FROM children", 2)

	if _, err := db.Exec("DELETE FROM parents WHERE id = 1"); err != nil {
		t.Fatal(err)
	}
	wantNumber(t, db, "SELECT count(*) FROM children", 1) // foreign keys are on again
}

func TestAFailedMigrationChangesNothing(t *testing.T) {
	for cause, script := range map[string]string{
		"foreign key":  "DELETE FROM parents WHERE id = 1",
		"3.sql: near ": "DELETE FROM parents; not SQL",
	} {
		db, _ := openFirstSchema(t)
		err := migrate(db, migrationsOf(firstSchema, rebuildParents, script), "test")
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
		wantNumber(t, db, "PRAGMA user_version", 1)
		wantNumber(t, db, "SELECT count(*) FROM pragma_table_info('parents')", 1)
		wantNumber(t, db, "SELECT count(*) FROM parents", 2)
		wantNumber(t, db, "PRAGMA foreign_keys", 1)
	}
}

func TestAnOrphanLeftByHandDoesNotStopAMigration(t *testing.T) {
	db, path := openFirstSchema(t)
	execAt(t, path, "PRAGMA foreign_keys = off; DELETE FROM parents WHERE id = 1")
	if err := migrate(db, migrationsOf(firstSchema, rebuildParents), "test"); err != nil {
		t.Fatal(err)
	}
	wantNumber(t, db, "PRAGMA user_version", 2)
}
