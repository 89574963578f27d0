package main

import (
	"database/sql"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"clew/cmd/internal/door/sshtest"
)

// buildPreload compiles a C file of testdata, for LD_PRELOAD.
func buildPreload(t *testing.T, name string) (library string) {
	if _, err := exec.LookPath("cc"); err != nil {
		t.Skip("there is no cc")
	}
	library = filepath.Join(t.TempDir(), name+".so")
	out, err := exec.Command("cc", "-shared", "-fPIC", "-o", library, "testdata/"+name+".c", "-ldl").CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return library
}

// savedState sums up all that the writes below would change. It must not be asked of a running
// server's file, since only the next to open that file alone replays its WAL.
const savedState = `SELECT format('%d moves, %d names, %d keys, %d banned',
	(SELECT sum(moves) FROM players), count(*), (SELECT count(*) FROM account_keys), sum(banned)) FROM accounts`

func TestAWriteThatFailedInItsSyncStaysUndoneAfterAKill(t *testing.T) {
	library := buildPreload(t, "failsync")
	const emptyWAL = "spare"
	for _, c := range []struct {
		name, user, line string
		// faults are the files of testdata/failsync.c.
		faults []string
	}{
		{"a move", "root", "east", []string{"sync"}},
		{"a key", "root", "keys add " + sshtest.PublicLine(sshtest.NewKey(t)), []string{"sync"}},
		{"a ban", "root", "ban ada", []string{"sync"}},
		{"a new name", "carol", "look", []string{"sync"}},
		{"when nothing more can be written", "root", "east", []string{"sync", "writes"}},
		// Here SQLite syncs the WAL's header first, so a second commit would stop before it overwrote anything.
		{"at the start of the WAL", "root", "east", []string{"sync", emptyWAL}},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir := t.TempDir()
			path := filepath.Join(dir, "game.db")
			s, key := serveWithAdmin(t, dir, "LD_PRELOAD="+library, "FAILSYNC="+dir)
			s.as("ada", sshtest.NewKey(t)).Play(t).Do(t, "east")
			s.as("root", key).Play(t).Do(t, "look")
			for _, fault := range c.faults {
				if fault == emptyWAL {
					execOn(t, path, "PRAGMA wal_checkpoint(TRUNCATE)")
				}
				sshtest.Check(t, os.WriteFile(filepath.Join(dir, fault), nil, 0o600))
			}

			login := s.as(c.user, key)
			if c.user != "root" {
				login = s.as(c.user, sshtest.NewKey(t))
			}
			got := login.Run(t, c.line)
			if got.Status != 1 {
				t.Fatalf("the write did not fail: %+v", got)
			}
			wantWords(t, got.Stdout+got.Stderr, "save")
			s.kill()
			wantWords(t, askDatabase(t, path, savedState), "1 moves, 2 names, 2 keys, 0 banned")
			checkIntegrity(t, path)
		})
	}
}

func execOn(t *testing.T, path, statement string) {
	t.Helper()
	db, err := sql.Open("sqlite3", path+"?_busy_timeout=5000")
	sshtest.Check(t, err)
	defer db.Close()
	_, err = db.Exec(statement)
	sshtest.Check(t, err)
}

func TestPlayGoesOnAfterFailedSyncs(t *testing.T) {
	dir := t.TempDir()
	path, fault := filepath.Join(dir, "game.db"), filepath.Join(dir, "sync")
	s := serveWith(t, dir, []string{"LD_PRELOAD=" + buildPreload(t, "failsync"), "FAILSYNC=" + dir}, marketWorld, "--db", path, "--rate=0")
	ada := s.as("ada", sshtest.NewKey(t)).Play(t)
	for round := range 6 {
		ada.Do(t, "east")
		ada.Do(t, "west")
		if round%2 == 1 {
			execOn(t, path, "PRAGMA wal_checkpoint") // so that the next commit starts the WAL again
		}
		sshtest.Check(t, os.WriteFile(fault, nil, 0o600))
		ada.Fail(t, "east", "save")
		sshtest.Check(t, os.Remove(fault))
	}
	ada.Do(t, "east")
	ada.Do(t, "west")
	s.kill()
	wantWords(t, askDatabase(t, path, savedState), "14 moves")
	checkIntegrity(t, path)
}
