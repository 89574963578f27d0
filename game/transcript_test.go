package game

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"clew/data"
	"clew/game/view"
	"clew/world"
	"clew/world/maze"
	"clew/world/mazefile"
)

// TestTranscripts replays testdata/*.txt in the shipped world. CLEW_UPDATE=1 records them afresh.
//
// A line "ada> north" is typed by ada, and "> north" by the last to join or type. A line that starts with "!" sets the
// scene, as stage describes, and one with "#" is a comment. The indented lines are what the players are shown.
func TestTranscripts(t *testing.T) {
	files, err := filepath.Glob(filepath.Join("testdata", "*.txt"))
	if err != nil || len(files) == 0 {
		t.Fatal("no transcripts", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			want, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			got := replay(t, string(want))
			if os.Getenv("CLEW_UPDATE") != "" {
				if err := os.WriteFile(file, []byte(got), 0o600); err != nil {
					t.Fatal(err)
				}
				return
			}
			gotLines, wantLines := strings.Split(got+"(the end)", "\n"), strings.Split(strings.ReplaceAll(string(want), "\r", "")+"(the end)", "\n")
			for i, line := range wantLines {
				if line != gotLines[i] {
					t.Fatalf("%s:%d:\n got: %s\nwant: %s", file, i+1, gotLines[i], line)
				}
			}
		})
	}
}

// performance is a transcript being replayed.
type performance struct {
	*sitting
	test   *testing.T
	files  fstest.MapFS
	mazes  []*mazefile.File
	player string
	out    strings.Builder
}

var (
	typedLine = regexp.MustCompile(`^(\w*)> ?(.*)`)
	// repeated is as in "say {501*a}".
	repeated = regexp.MustCompile(`\{(\d+)\*([^}]*)\}`)
)

func replay(t *testing.T, script string) string {
	p := newPerformance(t)
	for line := range strings.Lines(script) {
		if line = strings.TrimRight(line, "\r\n"); strings.HasPrefix(line, " ") {
			continue
		}
		p.out.WriteString(line + "\n")
		line = repeated.ReplaceAllStringFunc(line, func(text string) string {
			parts := repeated.FindStringSubmatch(text)
			return strings.Repeat(parts[2], p.number(parts[1]))
		})
		if typed := typedLine.FindStringSubmatch(line); typed != nil {
			p.player = cmp.Or(typed[1], p.player)
			p.show(p.line(p.player, typed[2]))
		} else if direction, ok := strings.CutPrefix(line, "! "); ok {
			p.stage(direction)
		}
	}
	return p.out.String()
}

func newPerformance(t *testing.T) *performance {
	p := &performance{test: t, files: fstest.MapFS{}}
	err := fs.WalkDir(data.Files, ".", func(name string, _ fs.DirEntry, err error) error {
		if content, unread := fs.ReadFile(data.Files, name); unread == nil {
			p.files[name] = &fstest.MapFile{Data: content}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// open starts the game, once its world has been edited.
func (p *performance) open() {
	w, err := world.Load(p.files, "data")
	if err == nil && p.mazes != nil {
		w, err = w.WithMazes(p.mazes)
	}
	if err != nil {
		p.test.Fatal(err)
	}
	p.sitting = newSitting(p.test, w)
	p.test.Cleanup(func() { p.check(p.saves.Close()) })
}

// stage carries out directions, with "; " between them. These come before anyone joins:
//
//	cut FILE TEXT     take some text out of a file of the world
//	maze FILE         play a bare maze from testdata/mazes
//	line N            play a bare maze that is one corridor of N rooms
//
// These are about the server:
//
//	join NAME [admin|aside]   seat a player, and show their welcome
//	new NAME...               seat players silently, with no tips to come
//	leave, mute, kick, unsaved, day DATE, seed N
//
// These change the present player's state:
//
//	at LEVEL ROW,COL, coins N, health N, has ITEM[*N],..., calm (no monsters), foe KIND ROW,COL, ignores N
func (p *performance) stage(directions string) {
	for direction := range strings.SplitSeq(directions, "; ") {
		word, rest := firstWord(direction)
		if p.editWorld(word, rest) {
			continue
		}
		if p.sitting == nil {
			p.open()
		}
		if !p.runServer(word, rest) {
			p.changePlayer(word, rest)
		}
		p.show(p.commit())
	}
}

func (p *performance) editWorld(word, rest string) bool {
	switch word {
	case "cut":
		file, text := firstWord(rest)
		p.files[file].Data = []byte(strings.ReplaceAll(string(p.files[file].Data), text, ""))
	case "maze":
		p.addMaze(os.DirFS(filepath.Join("testdata", "mazes")), rest)
	case "line":
		wall := strings.Repeat("+---", p.number(rest)) + "+\n"
		rooms := "| S " + strings.Repeat("    ", p.number(rest)-2) + "  G |\n"
		p.addMaze(fstest.MapFS{"line.txt": {Data: []byte(wall + rooms + wall)}}, "line.txt")
	default:
		return false
	}
	return true
}

func (p *performance) addMaze(files fs.FS, name string) {
	file, err := mazefile.ReadFS(files, name, mazefile.Options{})
	if err != nil {
		p.test.Fatal(err)
	}
	p.mazes = append(p.mazes, file)
}

func (p *performance) runServer(word, rest string) bool {
	switch word {
	case "join":
		name, how := firstWord(rest)
		p.player = name
		p.show(p.join(Guest{Name: name, Admin: how == "admin", OneLine: how == "aside"}))
	case "new":
		for _, p.player = range strings.Fields(rest) {
			p.join(Guest{Name: p.player})
			p.changePlayer("tipless", "")
		}
	case "leave":
		p.dm.Leave(p.seats[p.player])
	case "mute":
		p.dm.Mute(p.character(p.player).ID, true)
	case "kick":
		p.dm.Kick(p.character(p.player).ID, rest)
	case "unsaved":
		p.loseLine(rest)
	case "day":
		p.day = rest
	case "seed":
		p.seed = uint64(p.number(rest))
	default:
		return false
	}
	return true
}

// loseLine plays a line whose commit fails.
func (p *performance) loseLine(line string) {
	seat := p.seats[p.player]
	p.dm.Line(seat, line, p.day)
	for _, id := range p.dm.Outcome().Touched {
		if saved, err := p.saves.Player(id); err == nil && p.dm.Holds(id) {
			p.dm.Reload(saved)
		}
	}
	p.show([]Delivery{{seat, p.dm.Unsaved(seat)}})
}

func (p *performance) changePlayer(word, rest string) {
	c := p.character(p.player)
	p.dm.touch(c)
	switch name, where := firstWord(rest); word {
	case "at":
		p.place(p.player, p.dm.level(name), p.square(where))
	case "coins":
		c.Coins = p.number(rest)
	case "health":
		c.Health = p.number(rest)
	case "has":
		for _, item := range list(rest) {
			item, count, _ := strings.Cut(item, "*")
			c.Carry(item, p.number(cmp.Or(count, "1")))
		}
	case "calm":
		c.visit.Foes.Clear()
	case "foe":
		c.visit.Foes.Set(world.Slot{Square: p.square(where), Name: name}, world.Foe{Square: p.square(where), Health: p.dm.world.Monster(name).Health})
	case "ignores":
		for i := range p.number(rest) {
			c.Ignores.Set(world.Named("bore"+strconv.Itoa(i)), true)
		}
	case "tipless":
		for _, tip := range tips {
			c.Tips.Set(world.Named(tip.name), true)
		}
	default:
		p.test.Fatalf("unknown direction %q", word)
	}
}

func (p *performance) number(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		p.test.Fatal(err)
	}
	return n
}

func (p *performance) square(text string) maze.Square {
	square, err := maze.ParseSquare(text)
	p.check(err)
	return square
}

// show writes views down. Those for other players are marked with their names, and what programs read is in brackets.
func (p *performance) show(deliveries []Delivery) {
	for _, d := range deliveries {
		margin := "  "
		if d.To != p.seats[p.player] || d.View.Kind == view.Event {
			margin = fmt.Sprintf("  (%s, %s) ", p.names[d.To], d.View.Event)
		}
		lines := blockLines(d.View.Blocks)
		if notes := viewNotes(d.View); notes != "" {
			lines = append(lines, "["+notes+"]")
		}
		for _, line := range lines {
			p.out.WriteString(strings.TrimRight(margin+line, " ") + "\n")
		}
	}
}

func viewNotes(v *view.View) string {
	notes := []string{v.Error}
	for note, applies := range map[string]bool{"last": v.Last, "secret": v.Secret, "question": v.Question != ""} {
		if applies {
			notes = append(notes, note)
		}
	}
	slices.Sort(notes[1:])
	if mouse, ok := v.Request.(view.Mouse); ok {
		notes = append(notes, fmt.Sprintf("%v in %s, paused: %v", mouse.Mice, mouse.Title, mouse.Paused))
	} else if v.Request != nil {
		notes = append(notes, fmt.Sprintf("%T%v", v.Request, v.Request))
	}
	return strings.TrimSpace(strings.Join(notes, " "))
}

func blockLines(blocks []view.Block) (lines []string) {
	for _, block := range blocks {
		switch b := block.(type) {
		case view.Text:
			lines = append(lines, b.String())
		case view.Room:
			for _, paragraph := range b.Paragraphs {
				lines = append(lines, paragraph.String())
			}
		case view.Table:
			for _, row := range b.Rows {
				cells := make([]string, len(row))
				for i, cell := range row {
					cells[i] = cell.Text
				}
				lines = append(lines, "| "+strings.Join(cells, " | "))
			}
		case *view.Map:
			lines = append(lines, markLines(b)...)
		}
	}
	return lines
}

// markLines shows a map's marks and doors. Its walls are the renderer's business.
func markLines(m *view.Map) (lines []string) {
	for row := range slices.Chunk(m.Marks, m.Cols) {
		line := "|"
		for _, mark := range row {
			line += string(" .?:o$*=<>M@"[mark])
		}
		lines = append(lines, line+"|")
	}
	for _, door := range m.Doors {
		lines = append(lines, fmt.Sprintf("door %v of %v, locked: %v", door.Side, door.Square, door.Locked))
	}
	return lines
}
