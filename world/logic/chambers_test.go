package logic_test

import (
	"fmt"
	"testing"

	"clew/data"
)

func TestShippedChambersRiseFromAboutFiveMoves(t *testing.T) {
	// Each list is one rule's puzzles, in the order that a player meets them.
	for rule, chambers := range map[string][]string{
		"currents": {"drains"},
		"ice":      {"grotto"},
		"no-left":  {"garden"},
		"minotaur": {"catacombs", "labyrinth"},
		"levers":   {"foundry"},
		"jumps":    {"palace"},
	} {
		lastPar := 0
		for _, chamber := range chambers {
			for number := 1; number <= 3; number++ {
				name := fmt.Sprintf("chambers/%s-%d.txt", chamber, number)
				s := solve(t, readFile(t, data.Files, name))
				p := s.Puzzle()
				checkFitsTheGame(t, s)
				walk, _ := p.Walls().Shortest() // par is checked below, and implies a walk
				beginsGently := lastPar > 0 || s.Par() <= 6
				if p.Rule().Name != rule || s.Par() <= max(lastPar, walk) || !beginsGently {
					t.Errorf("%s has %s with par %d and a walk of %d, after par %d", name, p.Rule().Name, s.Par(), walk, lastPar)
				}
				lastPar = s.Par()
			}
		}
	}
}
