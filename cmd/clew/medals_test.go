package main

import (
	"database/sql"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"clew/cmd/internal/door/sshtest"
)

func TestABestFollowsItsLevelUntilTheWallsChange(t *testing.T) {
	t.Parallel()
	h := newHamlet(t)
	h.play(toVault)
	hasBest := regexp.MustCompile(`(?m)^1 .*\b3\b.*route`)
	expect := func(when string, want bool) {
		t.Helper()
		if said, _ := h.play("medals"); hasBest.MatchString(said) != want {
			t.Errorf("%s:\n%s", when, said)
		}
	}
	expect("at first", true)
	h.rename(ditchFile, "levels/1-trench.toml")
	expect("renamed", true)
	h.add("levels/1-trench.toml", "[[thing]]", "at = '2,2'", "item = 'bead'")
	expect("with a new thing", true)
	h.write("levels/1-ditch.txt", "######\n#S..G#\n##..##\n######\n")
	expect("rebuilt", false)
}

func TestAWinAndMedalsOfVersion1OutlastRestarts(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "game.db")
	script, err := os.ReadFile(filepath.Join("testdata", "saves", "v1.sql"))
	sshtest.Check(t, err)
	db, err := sql.Open("sqlite3", path)
	sshtest.Check(t, err)
	_, err = db.Exec(string(script) + "UPDATE players SET won = 1, won_in = 777 WHERE id = 1;")
	sshtest.Check(t, err)
	sshtest.Check(t, db.Close())

	out, err := runClewOn("restart\nyes\nrestart\nyes\nscores\nmedals\nstatus\n", "play", "--db", path, "--name", "ada")
	sshtest.Check(t, err)
	wantWords(t, strings.Join(strings.Fields(string(out)), " "), "Name Moves 1 ada 777", "Name Level Coins 1 ada 3 34",
		"1 The Cellar 9 mouse, route", "2 The Drains 50 none", "Best win 777 moves", "Medals 2 of 23")
}
