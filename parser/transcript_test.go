package parser_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"clew/game"
	"clew/parser"
)

// TestTranscripts plays the files in testdata, in the busy room. A row is "LINE => WHAT IT CAME TO", and one that is
// indented carries on from the row above; any other starts with a blank memory.
func TestTranscripts(t *testing.T) {
	files, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatal("no transcripts", err)
	}
	p := parser.New(game.Grammar())
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var memory parser.Memory
		for i, row := range strings.Split(string(data), "\n") {
			if row == "" || row[0] == '#' {
				continue
			}
			if row[0] != ' ' {
				memory = parser.Memory{}
			}
			line, want, _ := strings.Cut(strings.TrimSpace(row), " => ")
			if got := play(p, &memory, busyRoom(), line); got != want {
				t.Errorf("%s:%d: %s\n got: %s\nwant: %s", file, i+1, line, got, want)
			}
		}
	}
}
