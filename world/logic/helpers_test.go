package logic_test

import (
	"iter"
	"strings"
	"testing"

	"clew/world/logic"
	"clew/world/mazefile"
	"clew/world/testdata/suite"
)

var difficulties = []logic.Difficulty{logic.Easy, logic.Medium, logic.Hard}

// read takes a puzzle's file, which may be indented.
// sweepStride is the step of the long sweeps. It shares no factor with the days of a week, or with the rules in a round of the Deep.
func sweepStride() int { return suite.Choose(53, 1) }

func read(t testing.TB, text string) *logic.Puzzle {
	t.Helper()
	text = strings.TrimSpace(strings.ReplaceAll(text, "\t", "")) + "\n"
	file, err := mazefile.Read("puzzle.txt", strings.NewReader(text), mazefile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return file.Puzzle
}

func solve(t testing.TB, p *logic.Puzzle) *logic.Solution {
	t.Helper()
	s, err := logic.Solve(p)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func lookup(t testing.TB, name string) *logic.Rule {
	t.Helper()
	rule, err := logic.Lookup(name)
	if err != nil {
		t.Fatal(err)
	}
	return rule
}

func generate(t testing.TB, o logic.Options) *logic.Solution {
	t.Helper()
	s, err := logic.Generate(o)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// everyGrade gives each rule at each difficulty, with a name for a subtest.
func everyGrade(t testing.TB) iter.Seq2[string, logic.Options] {
	return func(yield func(string, logic.Options) bool) {
		for _, name := range logic.Names() {
			for _, d := range difficulties {
				if !yield(name+"-"+string(d), logic.Options{Rule: lookup(t, name), Difficulty: d}) {
					return
				}
			}
		}
	}
}

// moves reads n, e, s and w, and a full stop for a wait.
func moves(letters string) (route []logic.Move) {
	for _, letter := range letters {
		route = append(route, logic.Move(strings.IndexRune("nesw.", letter)))
	}
	return route
}

func checkRouteWins(t *testing.T, s *logic.Solution, from logic.Position) {
	t.Helper()
	p := s.Puzzle()
	route := s.Route(from)
	at := from
	for _, m := range route {
		turn := p.Play(at, m)
		if !turn.Stands() {
			t.Fatalf("%v does not stand in %v, from\n%v", m, route, p.Board(from))
		}
		at = turn.End()
	}
	if !p.Solved(at) || len(route) != s.Left(from) {
		t.Fatalf("%v does not win in %d moves, from\n%v", route, s.Left(from), p.Board(from))
	}
}
