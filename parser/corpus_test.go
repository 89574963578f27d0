package parser_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"clew/game"
	"clew/parser"
)

// TestPlayersLines measures the parser on lines typed into other games. Their nouns are not ours, so only the verb and
// the direction count.
func TestPlayersLines(t *testing.T) {
	folder := os.Getenv("CLEW_TEST_DATA")
	if folder == "" {
		t.Skip("CLEW_TEST_DATA is not set")
	}
	data, err := os.ReadFile(filepath.Join(folder, "player-lines.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	p := parser.New(game.Grammar())
	for name, scene := range map[string]*room{"empty room": {}, "busy room": busyRoom()} {
		right, total := 0, 0
		for row := range strings.Lines(string(data)) {
			fields := strings.Split(strings.TrimRight(row, "\r\n"), "\t")
			if len(fields) != 3 || fields[0] == "line" {
				continue
			}
			total++
			if verb, direction := understood(p, scene, fields[0]); verb == fields[1] && (verb != "go" || direction == fields[2]) {
				right++
			} else {
				t.Logf("%s: %q gave %q %q", name, fields[0], verb, direction)
			}
		}
		t.Logf("%s: %d of %d", name, right, total)
		if total == 0 || right*100 < total*95 {
			t.Errorf("%s: understood %d of %d lines, want 95%%", name, right, total)
		}
	}
}

// understood gives the verb and direction of the last command attempted.
func understood(p *parser.Parser, scene parser.Scene, line string) (verb, direction string) {
	for chain := p.Parse(line, &parser.Memory{}); chain.More(); {
		command, failure := chain.Next(scene)
		if failure != nil {
			command = parser.Command{Verb: failure.Verb, Direction: failure.Direction, HasDirection: failure.HasDirection}
		}
		if verb, direction = command.Verb, ""; command.HasDirection {
			direction = command.Direction.String()
		}
	}
	if verb == "enter" || verb == "leave" || verb == "diagonal" {
		verb = "go"
	}
	return verb, direction
}
