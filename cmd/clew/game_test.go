package main

import (
	"os"
	"strings"
	"testing"
)

func TestSameSeedSameGame(t *testing.T) {
	t.Parallel()
	transcript := func(seed int) string {
		b := &bot{jsonGame: startJSONGame(t, seed)}
		for b.commands < 150 {
			b.act()
		}
		return b.log.String()
	}
	first := transcript(7)
	if transcript(7) != first {
		t.Error("one seed gave two games")
	}
	if transcript(8) == first {
		t.Error("two seeds gave one game")
	}
}

// TestPlayersLines measures the game on lines typed into other games. Their nouns are not ours,
// so only the verb and the direction count. Each line gets a new character, in the same place.
func TestPlayersLines(t *testing.T) {
	t.Parallel()
	table, err := os.ReadFile(outsideData(t, "player-lines.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for place, way := range map[string]string{"Park": "look", "shop": "west", "level": "n, e, e"} {
		g := startJSONGame(t, 1)
		var right, total int
		for row := range strings.Lines(string(table)) {
			fields := strings.Split(strings.TrimRight(row, "\r\n"), "\t")
			if len(fields) != 3 || fields[0] == "line" {
				continue
			}
			line, verb, direction := fields[0], fields[1], fields[2]
			g.send(way)
			g.send(line)
			total++
			if g.Verb == verb && g.Direction == direction {
				right++
			} else {
				t.Logf("%s: %q gave %q %q", place, line, g.Verb, g.Direction)
			}
			if g.Verb == "quit" {
				g = startJSONGame(t, 1)
			}
			g.send("restart")
			g.send("yes")
		}
		t.Logf("%s: %d of %d", place, right, total)
		if total == 0 || right*100 < total*95 {
			t.Errorf("%s: understood %d of %d lines, want 95%%", place, right, total)
		}
	}
}

func TestHelpFitsOneScreen(t *testing.T) {
	t.Parallel()
	g := startJSONGame(t, 1)
	g.send("help")
	rows := 2 // the command, and the next prompt
	for line := range strings.Lines(g.Text) {
		rows += (len(line) + 69) / 70 // 80 columns, less what wrapping at words can waste
	}
	if rows > 24 || !g.says("mouse") {
		t.Errorf("help takes %d rows:\n%s", rows, g.Text)
	}
}
