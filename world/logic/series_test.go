package logic_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"clew/world/logic"
)

func daily(t testing.TB, day string) *logic.Solution {
	t.Helper()
	s, err := logic.Daily(day)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func deep(t testing.TB, depth int) *logic.Solution {
	t.Helper()
	s, err := logic.Deep(depth)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAYearOfDailyPuzzles(t *testing.T) {
	week := [...]string{
		time.Monday: "minotaur easy", time.Tuesday: "currents medium", time.Wednesday: "no-left medium",
		time.Thursday: "jumps medium", time.Friday: "levers medium", time.Saturday: "ice hard", time.Sunday: "minotaur hard",
	}
	for days := 0; days < 366; days += sweepStride() {
		date := time.Date(2028, time.January, 1+days, 0, 0, 0, 0, time.UTC)
		day := date.Format(time.DateOnly)
		t.Run(day, func(t *testing.T) {
			t.Parallel()
			s := daily(t, day)
			rule, difficulty, _ := strings.Cut(week[date.Weekday()], " ")
			if got := s.Puzzle().Rule().Name; got != rule {
				t.Errorf("%v has %s", date.Weekday(), got)
			}
			checkGood(t, s, logic.Difficulty(difficulty))
			checkFitsTheGame(t, s)
		})
	}
}

func TestDailyRefusesWhatIsNotADay(t *testing.T) {
	for _, day := range []string{"", "today", "2027-02-29", "2027-1-5", "2027-01-05 "} {
		if _, err := logic.Daily(day); err == nil {
			t.Errorf("%q is a day", day)
		}
	}
}

func TestTheDeepGetsHarder(t *testing.T) {
	rotation := []string{"ice", "currents", "jumps", "levers", "no-left", "minotaur"}
	rounds := []logic.Difficulty{logic.Easy, logic.Easy, logic.Medium, logic.Medium}
	rounds = append(rounds, slices.Repeat([]logic.Difficulty{logic.Hard}, 6)...)
	for turn, name := range rotation {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			lastPar := 0
			for round := 0; round < len(rounds); round += sweepStride() {
				s := deep(t, round*len(rotation)+turn+1)
				checkGood(t, s, rounds[round])
				checkFitsTheGame(t, s)
				beginsGently := round > 0 || s.Par() <= 7
				if rule := s.Puzzle().Rule().Name; rule != name || s.Par() <= lastPar || !beginsGently {
					t.Errorf("round %d has %s with par %d, after par %d", round, rule, s.Par(), lastPar)
				}
				lastPar = s.Par()
			}
		})
	}
}

func TestTheDeepHasATopAndNoBottom(t *testing.T) {
	if _, err := logic.Deep(0); err == nil {
		t.Error("there is a depth 0")
	}
	checkGood(t, deep(t, math.MaxInt32), logic.Hard)
}

// BenchmarkDeep goes on down from where the Deep is at its hardest.
func BenchmarkDeep(b *testing.B) {
	depth := 55
	var slowest time.Duration
	for b.Loop() {
		began := time.Now()
		deep(b, depth)
		slowest = max(slowest, time.Since(began))
		depth++
	}
	b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
}
