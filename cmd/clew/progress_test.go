package main

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"clew/cmd/internal/door/sshtest"
	"clew/store"
)

func progressOf(t *testing.T, args ...string) string {
	t.Helper()
	out, err := runClewOn("", append([]string{"progress", "--db"}, args...)...)
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return string(out)
}

func TestProgressReadsADatabaseOfVersion1AndLeavesItAlone(t *testing.T) {
	t.Parallel()
	db, path := restore(t, "v1-winner.sql")
	sshtest.Check(t, db.Close())
	before, err := os.ReadFile(path)
	sshtest.Check(t, err)

	wantWords(t, progressOf(t, path), "slain", "1 won. The world has 8 levels and 8 riddles.")
	wantWords(t, progressOf(t, path, "--json"), `"name":"cy"`, `"deepest":8,"finished":8,`, `"last_seen":null`)

	after, err := os.ReadFile(path)
	sshtest.Check(t, err)
	files, err := filepath.Glob(path + "*")
	sshtest.Check(t, err)
	if !bytes.Equal(before, after) || len(files) != 1 {
		t.Errorf("the database was changed, or has company: %v", files)
	}
}

func TestProgressOfARunningServerHasEveryNameInEveryForm(t *testing.T) {
	c := newClassroom(t)
	path := c.adoptVersion1("serve")
	c.lay("mazes", "a6 b3 c4 f5")
	s := serveWith(t, c.dir, nil, filepath.Join(c.dir, "mazes"), "--db", path)
	s.as("cy").Play(t).Do(t, "go to level 2, e, e")

	// Ada has not joined since her maze was renamed and moved down.
	want := `Name  Where  Reached  Done  Moves  Coins  Riddles  Puzzles  Medals  Seen
ada   c      level 3     1      5      5        0        0       0     -
bob   town   town        0      0      5        0        0       0     -
cy    b      level 2     1      3      5        0        0       1   now

3 names: 3 begun, 0 won. The world has 4 levels.
`
	if got := progressOf(t, path); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}

	records, err := csv.NewReader(strings.NewReader(progressOf(t, path, "--csv"))).ReadAll()
	sshtest.Check(t, err)
	objects := json.NewDecoder(strings.NewReader(progressOf(t, path, "--json")))
	for _, record := range records[1:] {
		var object map[string]any
		sshtest.Check(t, objects.Decode(&object))
		for i, column := range records[0] {
			value := strings.NewReplacer("[", "", "]", "", "<nil>", "").Replace(fmt.Sprint(object[column]))
			if value != record[i] || len(object) != len(record) {
				t.Errorf("%s is %q in CSV, and the JSON is %v", column, record[i], object)
			}
		}
	}
}

func TestProgressListsThoseWhoHaveNotBegun(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "game.db")
	saves, err := store.Open(path, "clew")
	sshtest.Check(t, err)
	_, err = saves.EnsureAccount(store.Name{Text: "=1+1\x1b"})
	sshtest.Check(t, err)
	sshtest.Check(t, saves.Close())
	wantWords(t, progressOf(t, path), "\n=1+1         not begun\n", "1 name: 0 begun")
	wantWords(t, progressOf(t, path, "--csv"), "\n'=1+1,false,")

	out, _ := runClewOn("", "progress", "--db", path+".missing")
	wantWords(t, string(out), "game.db.missing: no such file")
}
