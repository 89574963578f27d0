package logic_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"clew/world/logic"
	"clew/world/maze"
)

// bands gives each rule's least par for easy, medium and hard, as the manual does.
var bands = map[string][]int{
	"currents": {1, 16, 26},
	"ice":      {1, 12, 20},
	"jumps":    {1, 12, 20},
	"levers":   {1, 18, 28},
	"minotaur": {1, 16, 28},
	"no-left":  {1, 16, 28},
}

// checkGood holds a puzzle to all that Generate promises, by way of exported names alone.
func checkGood(t *testing.T, s *logic.Solution, want logic.Difficulty) {
	t.Helper()
	p := s.Puzzle()
	checkRouteWins(t, s, p.Start())
	// steps is how far each room is from the goal with no rule.
	steps := maps.Collect(p.Walls().Reach(p.Walls().Ends().Goals[0]))
	for fault, found := range map[string]bool{
		"it is not " + string(want):       s.Difficulty() != want || !isInBand(s, want),
		"its file has another par":        naiveLeft(read(t, p.String()), p.Start()) != s.Par(),
		"a room is sealed":                len(steps) != p.Walls().Rows()*p.Walls().Cols(),
		"the rule hardly matters":         2*s.Par() < 3*steps[p.Where(p.Start())],
		"no wrong turn tempts":            !tempts(s, steps),
		"it has over two best routes":     countBestRoutes(s, p.Start()) > 2,
		"a switch or a gate stands alone": !isPaired(p),
	} {
		if found {
			t.Errorf("%s: par %d\n%v", fault, s.Par(), p)
		}
	}
}

func isInBand(s *logic.Solution, d logic.Difficulty) bool {
	if d == logic.Hard && s.Par() < 20 {
		return false
	}
	least, stated := bands[s.Puzzle().Rule().Name]
	if !stated {
		return true
	}
	rank := slices.Index(difficulties, d)
	return s.Par() >= least[rank] && (d == logic.Hard || s.Par() < least[rank+1])
}

// tempts reports whether some move off the best route heads for the goal, and loses by it.
func tempts(s *logic.Solution, steps map[maze.Square]int) bool {
	p := s.Puzzle()
	at := p.Start()
	for _, best := range s.Route(at) {
		for _, m := range p.Rule().Moves() {
			turn := p.Play(at, m)
			isWrong := turn.Stands() && s.Left(turn.End()) != s.Left(at)-1
			if isWrong && steps[p.Where(turn.End())] < steps[p.Where(at)] {
				return true
			}
		}
		at = p.Play(at, best).End()
	}
	return false
}

func countBestRoutes(s *logic.Solution, from logic.Position) (routes int) {
	p := s.Puzzle()
	if p.Solved(from) {
		return 1
	}
	for _, m := range p.Rule().Moves() {
		if turn := p.Play(from, m); turn.Stands() && s.Left(turn.End()) == s.Left(from)-1 {
			routes += countBestRoutes(s, turn.End())
		}
	}
	return routes
}

// isPaired reports whether every group has both a switch and something for it to move.
func isPaired(p *logic.Puzzle) bool {
	if p.Rule().Switched == "" {
		return true
	}
	switches, moved := map[int]bool{}, map[int]bool{}
	for _, piece := range p.Board(p.Start()).Pieces {
		if piece.Look == logic.Switch {
			switches[piece.Group] = true
		} else {
			moved[piece.Group] = true
		}
	}
	return len(switches) > 0 && maps.Equal(switches, moved)
}

func checkFitsTheGame(t *testing.T, s *logic.Solution) {
	t.Helper()
	if walls := s.Puzzle().Walls(); walls.Rows() > 8 || walls.Cols() > 9 {
		t.Errorf("it has %d x %d rooms", walls.Rows(), walls.Cols())
	}
}

func TestGeneratedPuzzlesAreGood(t *testing.T) {
	for name, o := range everyGrade(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			seen := map[string]bool{}
			for seed := 0; seed < 3; seed += sweepStride() {
				o.Seed = math.MaxUint64 - uint64(seed)
				s := generate(t, o)
				checkGood(t, s, o.Difficulty)
				checkFitsTheGame(t, s)
				if seen[s.Puzzle().String()] {
					t.Errorf("two seeds give\n%v", s.Puzzle())
				}
				seen[s.Puzzle().String()] = true
			}
		})
	}
}

func TestGenerateAtAGivenSize(t *testing.T) {
	for _, name := range logic.Names() {
		for _, size := range [][2]int{{5, 5}, {3, 16}} {
			t.Run(fmt.Sprint(name, size), func(t *testing.T) {
				t.Parallel()
				s := generate(t, logic.Options{Rule: lookup(t, name), Difficulty: logic.Easy, Rows: size[0], Cols: size[1]})
				checkGood(t, s, logic.Easy)
				if walls := s.Puzzle().Walls(); [2]int{walls.Rows(), walls.Cols()} != size {
					t.Errorf("it has %d x %d rooms", walls.Rows(), walls.Cols())
				}
			})
		}
	}
}

func TestGenerateRefuses(t *testing.T) {
	ice := lookup(t, "ice")
	for want, o := range map[string]logic.Options{
		"needs one of the rules":                      {},
		`no difficulty is called "fiendish"`:          {Rule: ice, Difficulty: "fiendish"},
		"from 3 to 16 rooms each way, and not 17 x 7": {Rule: ice, Rows: 17},
		"and not 2 x 16":                              {Rule: ice, Rows: 2, Cols: 16},
		"and not -5 x -5":                             {Rule: ice, Rows: -5, Cols: -5},
		"4 x 4 rooms is too small for hard ice mazes": {Rule: ice, Difficulty: logic.Hard, Rows: 4, Cols: 4},
	} {
		if _, err := logic.Generate(o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestParseDifficultyTakesAnyCase(t *testing.T) {
	if d, err := logic.ParseDifficulty(" HARD "); d != logic.Hard || err != nil {
		t.Errorf("got %q, %v", d, err)
	}
}

// BenchmarkGenerate takes a new seed each time, and reports the slowest too.
func BenchmarkGenerate(b *testing.B) {
	for name, o := range everyGrade(b) {
		b.Run(name, func(b *testing.B) {
			var slowest time.Duration
			for b.Loop() {
				began := time.Now()
				generate(b, o)
				slowest = max(slowest, time.Since(began))
				o.Seed++
			}
			b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
		})
	}
}
