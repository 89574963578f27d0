package main

import (
	"database/sql"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"clew/cmd/internal/door/sshtest"
)

func askDatabase(t *testing.T, path, query string) (answer string) {
	t.Helper()
	db, err := sql.Open("sqlite3", path+"?_busy_timeout=5000")
	sshtest.Check(t, err)
	defer db.Close()
	sshtest.Check(t, db.QueryRow(query).Scan(&answer))
	return answer
}

func TestAServersOwnBackupRestoresOnceItHasStopped(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	path, folder := filepath.Join(dir, "game.db"), filepath.Join(dir, "backups")
	s := serveMarket(t, dir)
	saved := holdingOf(s.as("ada").Play(t).Do(t, "east"))
	s.kill()

	s = serveWith(t, dir, []string{"CLEW_BACKUP_DIR=" + folder}, marketWorld, "--db", path)
	sshtest.Eventually(t, "a backup is taken", func() bool {
		_, metrics := s.get(t, "/metrics")
		return regexp.MustCompile(`(?m)^clew_backup_last_success_timestamp_seconds [1-9]`).MatchString(metrics)
	})
	s.as("ada").Play(t).Do(t, "west")
	taken, err := os.ReadDir(folder)
	sshtest.Check(t, err)
	backup := filepath.Join(folder, taken[0].Name())
	refusal, _ := runClewOn("", "restore", "--db", path, backup)
	wantWords(t, string(refusal), `in use by "clew serve`, "Stop that first")

	s.kill()
	_, err = runClewOn("", "restore", "--db", path, backup)
	sshtest.Check(t, err)
	if got := holdingOf(serveMarket(t, dir).as("ada").Play(t).Welcome); got != saved {
		t.Errorf("ada has %+v, want %+v", got, saved)
	}
}

func TestABackupOfVersion1IsRestoredInItsOwnFormat(t *testing.T) {
	t.Parallel()
	_, backup := restore(t, "v1.sql")
	path := filepath.Join(t.TempDir(), "game.db")
	_, err := runClewOn("", "play", "--db", path)
	sshtest.Check(t, err)
	_, err = runClewOn("", "restore", "--db", path, backup)
	sshtest.Check(t, err)
	if version := askDatabase(t, path, "PRAGMA user_version"); version != "1" {
		t.Errorf("it is in format %s, which 1.0 would refuse", version)
	}
	welcome, err := runClewOn("", "play", "--db", path, "--name", "ada")
	sshtest.Check(t, err)
	wantWords(t, string(welcome), "Welcome back, ada. You have 34 coins")
}
