package game

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"clew/game/view"
)

// TestTranscripts replays testdata/*.txt in the shipped world. CLEW_UPDATE=1 records them afresh.
//
// A line "ada> north" is typed by ada, and "> north" by the last to join or type. A line that starts with "!" sets things
// up, as script.setUp describes, and one with "#" is a comment. The indented lines are what the players are shown.
func TestTranscripts(t *testing.T) {
	files, err := filepath.Glob(filepath.Join("testdata", "*.txt"))
	if err != nil || len(files) == 0 {
		t.Fatal("no transcripts", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			checkTranscript(t, file)
		})
	}
}

func checkTranscript(t *testing.T, file string) {
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	want := strings.ReplaceAll(string(content), "\r", "")
	got := replay(t, want)
	if os.Getenv("CLEW_UPDATE") != "" {
		if err := os.WriteFile(file, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
		return
	}
	gotLines := strings.Split(got+"(the end)", "\n")
	for i, line := range strings.Split(want+"(the end)", "\n") {
		if line != gotLines[i] {
			t.Fatalf("%s:%d:\n got: %s\nwant: %s\nIf that is meant, record it with CLEW_UPDATE=1.", file, i+1, gotLines[i], line)
		}
	}
}

var (
	typedLine = regexp.MustCompile(`^(\w*)> ?(.*)`)
	// repeated is as in "say {501*a}".
	repeated = regexp.MustCompile(`\{(\d+)\*([^}]*)\}`)
)

// replay plays a transcript's own lines, and writes it anew.
func replay(t *testing.T, transcript string) string {
	s := newScript(t)
	for line := range strings.Lines(transcript) {
		if strings.HasPrefix(line, " ") {
			continue
		}
		s.out.WriteString(strings.TrimSuffix(line, "\n") + "\n")
		line = repeated.ReplaceAllStringFunc(strings.TrimSuffix(line, "\n"), func(text string) string {
			parts := repeated.FindStringSubmatch(text)
			return strings.Repeat(parts[2], s.number(parts[1]))
		})
		if typed := typedLine.FindStringSubmatch(line); typed != nil {
			s.player = cmp.Or(typed[1], s.player)
			s.show(s.line(s.player, typed[2]))
		} else if directions, ok := strings.CutPrefix(line, "! "); ok {
			s.setUp(directions)
		}
	}
	return s.out.String()
}

// show writes views down. Those for other players are marked with their names, and what programs read is in brackets.
func (s *script) show(deliveries []Delivery) {
	for _, d := range deliveries {
		if d.View.Event == view.RaceEvent && d.View.Blocks == nil {
			continue // a change of standing, with no words
		}
		margin := "  "
		if d.To != s.seats[s.player] || d.View.Kind == view.Event {
			margin = fmt.Sprintf("  (%s, %s) ", s.names[d.To], d.View.Event)
		}
		lines := blockLines(d.View.Blocks)
		if notes := viewNotes(d.View); notes != "" {
			lines = append(lines, "["+notes+"]")
		}
		for _, line := range lines {
			s.out.WriteString(strings.TrimRight(margin+line, " ") + "\n")
		}
	}
}

func viewNotes(v *view.View) string {
	notes := []string{v.Error}
	if v.Last {
		notes = append(notes, "last")
	}
	if v.Question != "" {
		notes = append(notes, "question")
	}
	if v.Try != "" {
		notes = append(notes, "try "+v.Try)
	}
	if v.State.Ending != "" {
		notes = append(notes, "ending "+v.State.Ending)
	}
	if v.Secret {
		notes = append(notes, "secret")
	}
	if mouse, ok := v.Request.(view.Mouse); ok {
		notes = append(notes, fmt.Sprintf("%v in %s, paused: %v", mouse.Mice, mouse.Title, mouse.Paused))
	} else if search, ok := v.Request.(view.Search); ok {
		notes = append(notes, fmt.Sprintf("search in %s, from %v", search.Title, search.Solution.Puzzle().Where(search.From)))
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
		case view.Listing:
			lines = append(lines, strings.Split(strings.TrimSuffix(string(b), "\n"), "\n")...)
		case view.Room:
			for _, paragraph := range b.Paragraphs {
				lines = append(lines, paragraph.String())
			}
		case view.Table:
			lines = append(lines, tableLines(b)...)
		case *view.Board:
			lines = append(lines, boardLines(b)...)
		case *view.Map:
			lines = append(lines, markLines(b)...)
		}
	}
	return lines
}

// boardLines draws the board only along with its rule, and otherwise gives the rooms that the player passed through.
func boardLines(board *view.Board) (lines []string) {
	for _, paragraph := range board.Paragraphs {
		lines = append(lines, paragraph.String())
	}
	if board.Help == nil {
		drawing := board.Puzzle.Board(board.Frames[len(board.Frames)-1]).String()
		return append(lines, strings.Split(strings.TrimSpace(drawing), "\n")...)
	}
	var rooms []string
	for _, frame := range board.Frames {
		rooms = append(rooms, board.Puzzle.Where(frame).String())
	}
	return append(lines, "("+strings.Join(rooms, " ")+")")
}

func tableLines(table view.Table) (lines []string) {
	for _, row := range table.Rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = cell.Text
		}
		lines = append(lines, "| "+strings.Join(cells, " | "))
	}
	return lines
}

// markLines shows a map's marks and doors. Its walls are left to those who draw it.
func markLines(m *view.Map) (lines []string) {
	for row := range slices.Chunk(m.Marks, m.Cols) {
		line := "|"
		for _, mark := range row {
			line += string(" .?:o$*=<>M@G\"g"[mark])
		}
		lines = append(lines, line+"|")
	}
	for _, door := range m.Doors {
		lines = append(lines, fmt.Sprintf("door %v of %v, locked: %v", door.Side, door.Square, door.Locked))
	}
	if m.Fence != nil {
		lines = append(lines, fmt.Sprintf("fence %v of %v", m.Fence.Side, m.Fence.Square))
	}
	if m.Trail != nil {
		lines = append(lines, fmt.Sprintf("trail %v", m.Trail))
	}
	return lines
}
