package main

import (
	"bytes"
	"crypto/sha256"
	"database/sql"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"clew/cmd/internal/door/sshtest"
	"clew/world/testdata/suite"
)

// rowCounts gives the number of rows in each table of a database.
func rowCounts(t *testing.T, db *sql.DB) map[string]int {
	var tables string
	sshtest.Check(t, db.QueryRow("SELECT group_concat(name) FROM sqlite_schema WHERE type = 'table'").Scan(&tables))
	counts := map[string]int{}
	for table := range strings.SplitSeq(tables, ",") {
		var count int
		sshtest.Check(t, db.QueryRow("SELECT count(*) FROM "+table).Scan(&count))
		counts[table] = count
	}
	return counts
}

func wantEveryTableFilled(t *testing.T, db *sql.DB) {
	t.Helper()
	for table, count := range rowCounts(t, db) {
		if count == 0 {
			t.Errorf("the fixture's table %s is empty", table)
		}
	}
}

// wantRowsKept checks that each row of one database is in another, which may have more rows and columns.
func wantRowsKept(t *testing.T, original, later string) {
	t.Helper()
	db, err := sql.Open("sqlite3", original)
	sshtest.Check(t, err)
	defer db.Close()
	db.SetMaxOpenConns(1) // what is attached belongs to one connection
	_, err = db.Exec("ATTACH ? AS later", later)
	sshtest.Check(t, err)
	for table := range rowCounts(t, db) {
		var columns string
		sshtest.Check(t, db.QueryRow("SELECT group_concat(name) FROM pragma_table_info(?, 'main')", table).Scan(&columns))
		var lost int
		query := fmt.Sprintf("SELECT count(*) FROM (SELECT %s FROM main.%s EXCEPT SELECT %[1]s FROM later.%[2]s)", columns, table)
		sshtest.Check(t, db.QueryRow(query).Scan(&lost))
		if lost > 0 {
			t.Errorf("%d rows of %s are lost or changed", lost, table)
		}
	}
}

// A database that has had a migration never has it again, so an edit would reach only the new ones.
func TestReleasedMigrationsAreUnchanged(t *testing.T) {
	for name, want := range map[string]string{
		"0001_first.sql":              "fb8edd41b14c2905b64eb58ae0ae14739d5deefbd5decfead68eecd0eae6b759", // 1.0.0
		"0002_facts_and_contents.sql": "d8d0064b2aea8222818fef61a1c75843de35ee7a746213d2e84803d246109861", // 1.1.0
	} {
		script, err := os.ReadFile(filepath.Join("..", "..", "store", "migrations", name))
		sshtest.Check(t, err)
		script = bytes.ReplaceAll(script, []byte("\r\n"), []byte("\n")) // as Git may check it out on Windows
		if got := fmt.Sprintf("%x", sha256.Sum256(script)); got != want {
			t.Errorf("%s is released, and has been edited: put the change in a new migration (its SHA-256 is %s)", name, got)
		}
	}
}

// restore makes a database of a fixture.
func restore(t *testing.T, fixture string) (db *sql.DB, path string) {
	path = filepath.Join(t.TempDir(), "game.db")
	script, err := os.ReadFile(filepath.Join("testdata", "saves", fixture))
	sshtest.Check(t, err)
	db, err = sql.Open("sqlite3", path)
	sshtest.Check(t, err)
	t.Cleanup(func() { db.Close() })
	_, err = db.Exec(string(script))
	sshtest.Check(t, err)
	return db, path
}

// mostHints is some ten times what a game takes.
const mostHints = 5000

func TestCharactersOfVersion1CanSolveEveryRiddleByHints(t *testing.T) {
	t.Parallel()
	characters := []struct{ fixture, name, ending string }{
		{"v1-winner.sql", "cy", "slain"},
		{"v1.sql", "ada", ""},
		{"v1.sql", "bob", ""},
	}
	for _, c := range suite.Sample(characters, 3) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			_, path := restore(t, c.fixture)
			g := playJSON(t, "--db", path, "--name", c.name)
			if !g.says("Welcome back") || g.Ending != c.ending {
				t.Fatalf("the ending is %q at first, want %q:\n%s", g.Ending, c.ending, g.Text)
			}
			for g.Ending != "spared" && g.commands < mostHints {
				g.send("hint")
				if g.Try != "" {
					g.send(g.Try)
				}
			}
			log := g.log.String()
			solved := strings.Count(log, "You have solved the riddle")
			if g.Ending != "spared" || !g.Won || solved != 8 {
				t.Fatalf("%s\nthe ending is %q, with %d of 8 riddles solved", log[max(len(log)-3000, 0):], g.Ending, solved)
			}
			t.Logf("%d commands, hints among them", g.commands)
		})
	}
}

// Every later release must pass this, with the fixture as it is.
func TestSavesOfVersion1OpenWholeAndPlayOn(t *testing.T) {
	t.Parallel()
	db, path := restore(t, "v1.sql")
	wantEveryTableFilled(t, db)
	before := rowCounts(t, db)
	// Version 2 added these tables. They come to hold the run that ada is on, and her results in two levels.
	maps.Copy(before, map[string]int{"facts": 2, "attempts": 0, "records": 2, "past_games": 0, "erased": 0, "signers": 1, "daily_log": 1, "daily_secret": 0, "outline": 1, "tokens": 0,
		"programs": 0, "notes": 0, "runs": 0, "league_secret": 1})

	local, err := runClewOn("status\ngo to level 2\ngo to stairs\ndown\n", "play", "--db", path, "--name", "ADA")
	sshtest.Check(t, err)
	wantWords(t, string(local), "Welcome back, ada. You have 34 coins and 24 of 24 health.", "Your crumbs are scattered here.",
		"dagger, damage 5", "Moves    108", "level 3 of 8", "Outfall")
	after := rowCounts(t, db)
	if !maps.Equal(after, before) || strings.Contains(string(local), "rebuilt") {
		t.Errorf("the rows were %v, and are %v:\n%s", before, after, local)
	}
	var unrecorded int
	sshtest.Check(t, db.QueryRow("SELECT count(*) FROM visits WHERE player = 1 AND contents = ''").Scan(&unrecorded))
	if unrecorded > 0 {
		t.Errorf("%d of ada's visits were not given their contents", unrecorded)
	}
	local, err = runClewOn("go to jewelry shop\nsell topaz\n", "play", "--db", path, "--name", "ada")
	sshtest.Check(t, err)
	wantWords(t, string(local), "That completes the sunset set!")

	s := serveWith(t, filepath.Dir(path), nil, "--db", path)
	if _, _, err := s.as("bob").Dial(); err == nil {
		t.Error("bob's name opened without his password")
	}
	bob := sshtest.Login{Address: s.address, Name: "bob", Password: "correct horse"}.Play(t)
	wantWords(t, fmt.Sprint(bob.Welcome.Location, " ", bob.Welcome.Coins, " ", bob.Welcome.Moves), "town:2,2 20 149")
	for _, step := range []struct{ line, want string }{
		{"take stick", "You take a stick."}, {"ignore", "eve"}, {"go to bank then withdraw all", "You withdraw 10 coins."},
		{"go to jewelry shop then buy garnet", "You buy a garnet"},
	} {
		wantWords(t, bob.Do(t, step.line).Text, step.want)
	}
	checkIntegrity(t, path)
}
