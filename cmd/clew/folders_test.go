package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"clew/cmd/internal/door/sshtest"
	"clew/world/testdata/suite"
)

// classroom is a place for folders of mazes, with a data folder of its own.
type classroom struct {
	*testing.T
	dir string
}

func newClassroom(t *testing.T) classroom {
	t.Parallel()
	return classroom{t, t.TempDir()}
}

// lay makes a folder hold just some mazes. "b3 d4" is b.txt, a corridor of 3 rooms, and d.txt, of 4.
func (c classroom) lay(folder, mazes string) {
	folder = filepath.Join(c.dir, folder)
	sshtest.Check(c.T, os.RemoveAll(folder))
	sshtest.Check(c.T, os.Mkdir(folder, 0o700))
	for _, maze := range strings.Fields(mazes) {
		rooms, err := strconv.Atoi(maze[1:])
		sshtest.Check(c.T, err)
		wall := strings.Repeat("+---", rooms) + "+\n"
		drawing := wall + "| S " + strings.Repeat("    ", rooms-2) + "  G |\n" + wall
		sshtest.Check(c.T, os.WriteFile(filepath.Join(folder, maze[:1]+".txt"), []byte(drawing), 0o600))
	}
}

func (c classroom) move(from, to string) {
	sshtest.Check(c.T, os.Rename(filepath.Join(c.dir, from), filepath.Join(c.dir, to)))
}

// play has ada type some lines, parted by commas, and checks what is said.
func (c classroom) play(args, lines string, words ...string) {
	c.Helper()
	cmd := exec.Command("clew", strings.Fields("play --name ada --json "+args)...)
	cmd.Dir = c.dir
	cmd.Env = briskEnviron("XDG_DATA_HOME=" + c.dir)
	cmd.Stdin = strings.NewReader(strings.ReplaceAll(lines, ",", "\n"))
	said, _ := cmd.CombinedOutput() // a refusal is among the things to check
	wantWords(c.T, string(said), words...)
}

// intoSecondMaze finishes the first, of 3 rooms, and takes a step in the next.
const intoSecondMaze = "north, e, e, down, e"

// adoptVersion1 puts the fixture where 1.0 kept the saves of a command.
func (c classroom) adoptVersion1(command string) (path string) {
	db, fixture := restore(c.T, "v1-mazes.sql")
	var id string
	sshtest.Check(c.T, db.QueryRow("SELECT id FROM world").Scan(&id))
	sshtest.Check(c.T, db.Close())
	path = filepath.Join(c.dir, "clew", command+"-"+id+".db")
	sshtest.Check(c.T, os.MkdirAll(filepath.Dir(path), 0o700))
	sshtest.Check(c.T, os.Rename(fixture, path))
	return path
}

func TestAFolderOfMazesMayChange(t *testing.T) {
	t.Parallel()
	const gone, rebuilt = "is gone", "has been rebuilt"
	changes := []struct {
		what, mazes string
		words       []string
	}{
		{"added first", "a6 b3 d4 f5", []string{`"location":"d:0,1","level":3`}},
		{"added between", "b3 c6 d4 f5", []string{`"location":"d:0,1","level":3`}},
		{"added last", "b3 d4 f5 g6", []string{`"location":"d:0,1","level":2`}},
		{"renumbered", "b6 d3 f4 g5", []string{`"location":"f:0,1","level":3`}},
		{"removed", "d4 f5", []string{`"location":"d:0,1","level":1`}},
		{"removed underfoot", "b3 f5", []string{gone, `"location":"town:`, "north (level 1)"}},
		{"edited underfoot", "b3 d7 f5", []string{rebuilt, `"location":"d:0,0","level":2`}},
	}
	for _, change := range suite.Sample(changes, 3) {
		t.Run(change.what, func(t *testing.T) {
			c := newClassroom(t)
			c.lay("mazes", "b3 d4 f5")
			c.play("mazes --db game.db", intoSecondMaze)
			c.lay("mazes", change.mazes)
			c.play("mazes --db game.db", "", change.words...)
			// The same game, as 1.0 left it in the data folder.
			c.adoptVersion1("play")
			c.play("mazes", "", change.words...)
		})
	}
}

func TestABrokenMazeIsNotTakenForARemovedOne(t *testing.T) {
	c := newClassroom(t)
	c.lay("mazes", "b3 d4 f5")
	c.play("mazes", intoSecondMaze)
	for _, broken := range []string{"+---+---+\n| S\n", "", "Buy milk."} {
		sshtest.Check(t, os.WriteFile(filepath.Join(c.dir, "mazes", "d.txt"), []byte(broken), 0o600))
		c.play("mazes", "", "d.txt: this maze has saves, and can no longer be read")
	}
	c.lay("mazes", "b3 d4 f5")
	c.play("mazes", "", `"location":"d:0,1"`)
}

func TestAServerKeepsItsAccountsAsItsMazesChange(t *testing.T) {
	c := newClassroom(t)
	c.adoptVersion1("serve")
	// Nobody has entered f, so only the database's ID tells that it was there.
	for _, mazes := range []string{"f5 g6", "h7", "h7 i8"} {
		c.lay("mazes", mazes)
		s := serveWith(t, c.dir, nil, filepath.Join(c.dir, "mazes"))
		if _, _, err := s.as("ada", sshtest.NewKey(t)).Dial(); err == nil {
			t.Errorf("with %s, a stranger took ada's name", mazes)
		}
		s.kill()
	}
}

func TestSavesFollowAFolderThatMovesAndAFileThatIsEdited(t *testing.T) {
	c := newClassroom(t)
	c.lay("one", "b3 d4")
	c.play("one", intoSecondMaze)
	c.move("one", "two")
	c.play("two", "e", `"location":"d:0,2"`)
	c.move("two", "three")
	c.lay("three", "a6 b3 d4")
	c.play("three", "", "a copy of", `"location":"d:0,2","level":3`)

	c.lay("single", "m8")
	c.play("single/m.txt", "e", "Welcome to")
	c.lay("single", "m9")
	c.play("single/m.txt", "", "Welcome back", "has been rebuilt")
}

func TestOtherMazesLeaveAFoldersSavesAlone(t *testing.T) {
	suite.FullOnly(t)
	c := newClassroom(t)
	c.lay("week1", "b3 d4")
	c.play("week1", intoSecondMaze)
	c.lay("week2", "b3 e5")
	c.play("week2", "", "Welcome to")
	c.play("week1/b.txt", "", "Welcome to")

	// A copy shares the saves until the two differ.
	c.lay("copy", "b3 d4")
	c.play("copy", "", `"location":"d:0,1"`)
	c.lay("copy", "b3")
	c.lay("week1", "b3 d4 f6")
	c.play("week1", "", `"location":"d:0,1"`)
	c.play("copy", "", "is gone")
	c.play("week1", "", `"location":"d:0,1"`)

	const refusal = "holds the saves of another world"
	c.lay("other", "x7 y8")
	c.play("week1 --db mazes.db", "")
	c.play("other --db mazes.db", "", refusal, "with --db")
	c.play("--db mazes.db", "", refusal, "with --db")
	c.play("--db shipped.db", "")
	c.play("week1 --db shipped.db", "", refusal, "with --db")
	c.play("other --db "+c.adoptVersion1("serve"), "", refusal)
}

func TestBestsAndRoutesFollowARenamedMaze(t *testing.T) {
	c := newClassroom(t)
	c.lay("mazes", "b3 d4")
	rink := "rules: ice\n+---+---+---+\n| S         |\n+   +   +   +\n|         G |\n+---+---+---+\n"
	sshtest.Check(t, os.WriteFile(filepath.Join(c.dir, "mazes", "r.txt"), []byte(rink), 0o600))
	c.play("mazes", intoSecondMaze+", restart, yes, go to level 3, east")
	c.move("mazes/d.txt", "mazes/f.txt")
	c.move("mazes/b.txt", "mazes/d.txt")
	c.move("mazes/f.txt", "mazes/b.txt")
	c.move("mazes/r.txt", "mazes/s.txt")
	c.play("mazes", "", `"location":"s:0,2"`)
	c.play("mazes", "go to level 2, e, e, status", "Medals   1 of 2")
}
