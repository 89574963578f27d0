package game

import (
	"strings"
	"testing"
)

func TestTheListOfMedalsIsBounded(t *testing.T) {
	t.Parallel()
	const levels = 40
	s := newScript(t)
	s.setUp(strings.Repeat("line 2; ", levels) + "new ada")
	s.line("ada", "go to level 1")
	for range 30 {
		s.line("ada", "east. down")
	}
	lines := blockLines(replyIn(s.line("ada", "medals")).Blocks)
	text := strings.Join(lines, "\n")
	for _, want := range []string{"30 of 40 medals", "| 30 ", "Those are the 15 nearest to level 31, of 31 reached."} {
		if !strings.Contains(text, want) || len(lines) > 18 {
			t.Errorf("want %q, in one screen:\n%s", want, text)
		}
	}
}
