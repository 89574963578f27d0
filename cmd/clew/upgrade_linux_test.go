package main

import (
	"database/sql"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"clew/cmd/internal/door/sshtest"
)

// walHeaderSize is the length of a -wal file that holds no page.
const walHeaderSize = 32

// upgrade is a database of version 1 that is being opened by the real program.
type upgrade struct {
	t *testing.T
	// library is testdata/killat.c, and original the database as 1.0 left it.
	library, original string
}

// newcomerIn gives the arguments of a game that always makes the same writes, and touches nobody else's rows.
func newcomerIn(path string) []string {
	return []string{"play", "--db", path, "--name", "newcomer", "--seed", "1"}
}

// attempt plays on a new copy, and is killed at that write or sync, unless it is 0.
// It gives the count of those that were made.
func (u upgrade) attempt(killAt int) (path string, writes int) {
	path = u.copyOf(u.original)
	cmd := exec.Command("clew", newcomerIn(path)...)
	cmd.Env = append(os.Environ(), "LD_PRELOAD="+u.library, "KILL_AT="+strconv.Itoa(killAt))
	said, err := cmd.CombinedOutput()
	wasKilled := cmd.ProcessState.Sys().(syscall.WaitStatus).Signal() == syscall.SIGKILL
	if killAt > 0 && !wasKilled || killAt == 0 && err != nil {
		u.t.Fatalf("to be killed at write %d, it ended with %v:\n%s", killAt, err, said)
	}
	return path, strings.Count(string(said), "killat: counted")
}

func (u upgrade) copyOf(path string) string {
	folder := u.t.TempDir()
	sshtest.Check(u.t, os.CopyFS(folder, os.DirFS(filepath.Dir(path))))
	return filepath.Join(folder, filepath.Base(path))
}

// inspect reads a copy, since opening the file itself would tidy up what the next start must face.
func (u upgrade) inspect(path string) (version int, hasPagesInWAL bool) {
	wal, err := os.Stat(path + "-wal")
	hasPagesInWAL = err == nil && wal.Size() > walHeaderSize
	copied := u.copyOf(path)
	wantRowsKept(u.t, u.original, copied)
	return versionOf(u.t, copied), hasPagesInWAL
}

func versionOf(t *testing.T, path string) (version int) {
	db, err := sql.Open("sqlite3", path)
	sshtest.Check(t, err)
	defer db.Close()
	sshtest.Check(t, db.QueryRow("PRAGMA user_version").Scan(&version))
	return version
}

// The kills are spread evenly over all the writes and syncs of a first start. With enough rounds, there is one at each.
func TestKilledUpgradeIsFinishedByTheNextStart(t *testing.T) {
	t.Parallel()
	db, original := restore(t, "v1.sql")
	_, err := db.Exec("PRAGMA journal_mode = WAL") // as 1.0 left it
	sshtest.Check(t, err)
	sshtest.Check(t, db.Close())
	u := upgrade{t, buildPreload(t, "killat"), original}

	upgraded, writes := u.attempt(0)
	wantRowsKept(t, original, upgraded)
	latest := versionOf(t, upgraded)
	wantCounts := rowCountsAt(t, upgraded)

	var before, inside, after int
	step := max(1, writes/max(killRounds(t), 2))
	for killAt := (step + 1) / 2; killAt <= writes && !t.Failed(); killAt += step {
		path, _ := u.attempt(killAt)
		version, hasPagesInWAL := u.inspect(path)
		switch {
		case version == latest:
			after++
		case hasPagesInWAL:
			inside++ // the migration is the first to write, so these are its pages, with no commit
		default:
			before++
		}

		said, err := runClewOn("", newcomerIn(path)...)
		if err != nil || versionOf(t, path) != latest {
			t.Fatalf("killed at write %d, the next start did not finish the upgrade: %v\n%s", killAt, err, said)
		}
		checkIntegrity(t, path)
		wantRowsKept(t, original, path)
		if counts := rowCountsAt(t, path); !maps.Equal(counts, wantCounts) {
			t.Errorf("killed at write %d, the rows came to be %v, want %v", killAt, counts, wantCounts)
		}
	}
	t.Logf("of %d writes and syncs, killed at %d before the migration, %d inside it and %d after it", writes, before, inside, after)
	if inside == 0 || after == 0 {
		t.Error("the kills missed the migration, or what follows it")
	}
}

func rowCountsAt(t *testing.T, path string) map[string]int {
	db, err := sql.Open("sqlite3", path)
	sshtest.Check(t, err)
	defer db.Close()
	return rowCounts(t, db)
}
