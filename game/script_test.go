package game

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"clew/data"
	"clew/game/internal/rules"
	"clew/world"
	"clew/world/maze"
	"clew/world/mazefile"
)

// script is a game that is set up by short directions, in a copy of the shipped world.
type script struct {
	*savedGame
	test  *testing.T
	files fstest.MapFS
	mazes []*mazefile.File
	// isEdited is set once a direction has changed the world.
	isEdited bool
	// player is the last to join or type.
	player string
	out    strings.Builder
}

func newScript(t *testing.T) *script { return &script{test: t, files: shippedFiles(t)} }

// shippedFiles is a copy of the shipped world's files, to edit.
func shippedFiles(t *testing.T) fstest.MapFS {
	files := fstest.MapFS{}
	err := fs.WalkDir(data.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(data.Files, name)
		files[name] = &fstest.MapFile{Data: content}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// open starts the game, once its world has been edited.
func (s *script) open() {
	w, err := loadShipped()
	if s.isEdited {
		w, err = world.Load(s.files, "data")
	}
	if err == nil && s.mazes != nil {
		w, err = w.WithMazes(s.mazes)
	}
	if err != nil {
		s.test.Fatal(err)
	}
	s.savedGame = newSavedGame(s.test, w)
	s.test.Cleanup(func() { s.check(s.saves.Close()) })
}

// setUp carries out directions, with "; " between them. These come before anyone joins:
//
//	cut FILE TEXT     take some text out of a file of the world
//	no-chambers       take every chamber out of the world
//	no-story          take the story out of the world
//	maze FILE         play a bare maze from testdata/mazes
//	line N            play a bare maze that is one corridor of N rooms
//
// These are about the server:
//
//	join NAME [admin|aside]   seat a player, for one line if aside, and show their welcome
//	new NAME...               seat players silently, with no tips to come
//	solve                     finish the present logic maze by a best route, and show what is said
//	quiet LINE                type a line, and show only the titles of its boards
//	wait N                    let N seconds pass
//	walk N                    make up to N moves of a best route on a race's course, and show what the last one leads to
//	goal                      walk silently to the present level's goal
//	as NAME                   make that the present player
//	leave, mute, kick, unsaved, day DATE, seed N
//
// These change the present player's state:
//
//	at LEVEL ROW,COL, coins N, health N, has ITEM[*N],..., calm (no monsters), foe KIND ROW,COL, ignores N,
//	facts FACT,...
func (s *script) setUp(directions string) {
	for direction := range strings.SplitSeq(directions, "; ") {
		word, rest, _ := strings.Cut(direction, " ")
		edited := s.editWorld(word, rest)
		if edited {
			s.isEdited = true
			continue
		}
		if s.savedGame == nil {
			s.open()
		}
		s.direct(word, rest)
		s.show(s.commit())
	}
}

var (
	chamberTable = regexp.MustCompile(`\[\[chamber]]\n(.+\n)*`)
	storyKey     = regexp.MustCompile(`(?m)^story = .*`)
)

func removeStory(files fstest.MapFS) {
	for _, file := range files {
		file.Data = storyKey.ReplaceAll(file.Data, nil)
	}
}

// editWorld reports whether the direction was one of its own.
func (s *script) editWorld(word, rest string) bool {
	switch word {
	case "cut":
		file, text, _ := strings.Cut(rest, " ")
		s.files[file].Data = []byte(strings.ReplaceAll(string(s.files[file].Data), text, ""))
	case "no-chambers":
		for _, file := range s.files {
			file.Data = chamberTable.ReplaceAll(file.Data, nil)
		}
	case "no-story":
		removeStory(s.files)
	case "maze":
		s.addMaze(os.DirFS(filepath.Join("testdata", "mazes")), rest)
	case "line":
		wall := strings.Repeat("+---", s.number(rest)) + "+\n"
		rooms := "| S " + strings.Repeat("    ", s.number(rest)-2) + "  G |\n"
		s.addMaze(fstest.MapFS{"line.txt": {Data: []byte(wall + rooms + wall)}}, "line.txt")
	default:
		return false
	}
	return true
}

func (s *script) addMaze(files fs.FS, name string) {
	file, err := mazefile.ReadFS(files, name, mazefile.Options{})
	if err != nil {
		s.test.Fatal(err)
	}
	s.mazes = append(s.mazes, file)
}

func (s *script) direct(word, rest string) {
	switch word {
	case "join":
		name, how, _ := strings.Cut(rest, " ")
		s.player = name
		s.show(s.join(Guest{Name: name, Admin: how == "admin", OneLine: how == "aside"}))
	case "new":
		for _, name := range strings.Fields(rest) {
			s.player = name
			s.join(Guest{Name: name})
			s.changePlayer("tipless", "")
		}
	case "solve":
		s.show(withoutBoards(s.solve(s.player)))
	case "quiet":
		s.show(withoutBoards(s.line(s.player, rest)))
	case "leave":
		s.dm.Leave(s.seats[s.player])
	case "mute":
		s.dm.Mute(s.seat(s.player).ID, true)
	case "kick":
		s.dm.Kick(s.seat(s.player).ID, rest)
	case "unsaved":
		s.loseLine(rest)
	case "wait":
		s.show(s.wait(1000 * int64(s.number(rest))))
	case "walk":
		s.show(withoutBoards(s.walkCourse(s.player, s.number(rest))))
	case "goal":
		for !s.state(s.player).Here.IsGoal() {
			s.line(s.player, bestMove(s.state(s.player)))
		}
	case "as":
		s.player = rest
	case "day":
		s.day = rest
	case "seed":
		s.seed = uint64(s.number(rest))
	default:
		s.changePlayer(word, rest)
	}
}

// loseLine plays a line whose commit fails.
func (s *script) loseLine(line string) {
	seat := s.seats[s.player]
	s.dm.Line(seat, line, s.day)
	s.discard(s.dm.Outcome())
	s.show([]Delivery{{To: seat, View: s.dm.Unsaved(seat)}})
}

func (s *script) changePlayer(word, rest string) {
	c := s.state(s.player)
	name, where, _ := strings.Cut(rest, " ")
	switch word {
	case "at":
		s.place(s.player, s.dm.game.Level(name).At(s.square(where)))
	case "coins":
		c.Coins = s.number(rest)
	case "health":
		c.Health = s.number(rest)
	case "has":
		for _, lot := range list(rest) {
			item, count, _ := strings.Cut(lot, "*")
			c.Carry(item, s.number(cmp.Or(count, "1")))
		}
	case "facts":
		for _, fact := range list(rest) {
			c.SetFact(fact, true)
		}
	case "calm":
		c.Visiting.Foes.Clear()
	case "foe":
		home := world.Slot{Square: s.square(where), Name: name}
		c.Visiting.Foes.Set(home, world.Foe{Square: home.Square, Health: s.world.Monster(name).Health})
	case "ignores":
		for i := range s.number(rest) {
			c.Ignores.Set(world.Named("bore"+strconv.Itoa(i)), true)
		}
	case "tipless":
		for _, tip := range rules.Tips() {
			c.Tips.Set(world.Named(string(tip)), true)
		}
	default:
		s.test.Fatalf("unknown direction %q", word)
	}
}

func (s *script) number(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		s.test.Fatal(err)
	}
	return n
}

func (s *script) square(text string) maze.Square {
	square, err := maze.ParseSquare(text)
	s.check(err)
	return square
}
