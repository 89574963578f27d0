package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"clew/world"
	"clew/world/maze"
)

const runDay = "2030-01-10"

// runner makes the changes of one character's run.
type runner struct {
	id    int64
	level *world.Level
}

func dailyMaze(day string) *world.Level { return &world.Level{ID: world.DailyID(day), Layout: 7} }

func (r runner) arrive(row, col int) []world.Change {
	square := maze.Square{Row: row, Col: col}
	return []world.Change{world.RunStepped{Player: r.id, Level: r.level.ID, Layout: r.level.Layout, Arrival: true, Square: square}}
}

func (r runner) walk(letters string) (steps []world.Change) {
	for _, letter := range letters {
		way := maze.Direction(strings.IndexRune("nesw", letter))
		steps = append(steps, world.RunStepped{Player: r.id, Level: r.level.ID, Layout: r.level.Layout, Way: way})
	}
	return steps
}

func (r runner) finish(moves int, assisted bool) []world.Change {
	return []world.Change{world.RunFinished{Player: r.id, Level: r.level.ID, Day: world.DayOf(r.level.ID), Layout: r.level.Layout, Moves: moves, Assisted: assisted}}
}

func (r runner) whole(moves int, assisted bool) []world.Change {
	return slices.Concat(r.arrive(0, 0), r.walk("e"), r.finish(moves, assisted))
}

func TestARunIsTheSameHoweverItIsCutIntoCommits(t *testing.T) {
	for size := 1; size <= 15; size++ {
		s := openAt(t, "")
		ada, bob := runner{newAccount(t, s, "Ada").ID, dailyMaze(runDay)}, runner{newAccount(t, s, "bob").ID, dailyMaze(runDay)}
		changes := slices.Concat(ada.arrive(0, 0), bob.arrive(0, 0), ada.walk("ees"), bob.walk("ss"), ada.arrive(12, 3), ada.walk("wn"),
			ada.finish(5, true), ada.whole(1, false))
		for batch := range slices.Chunk(changes, size) {
			check(t, s.Commit(batch))
		}
		run, err := s.Run(Name{Text: "ADA"}, ada.level.ID)
		check(t, err)
		const want = "{Ada 7 5 true [{0,0 [east east south]} {12,3 [west north]}] []}"
		if got := fmt.Sprint(run); got != want {
			t.Errorf("in commits of %d the run is %s, want %s", size, got, want)
		}
		if _, err := s.Run(Name{Text: "bob"}, bob.level.ID); !errors.Is(err, ErrNoRun) {
			t.Errorf("a run that is under way gives %v", err)
		}
	}
}

func TestOnlyAWholeRunHasAReplay(t *testing.T) {
	s := openAt(t, "")
	level, rebuilt := dailyMaze(runDay), dailyMaze(runDay)
	rebuilt.Layout++
	var r runner
	for name, c := range map[string]struct {
		commits func() [][]world.Change
		want    error
	}{
		"longest": {func() [][]world.Change {
			return [][]world.Change{r.arrive(0, 0), r.walk(strings.Repeat("e", maxRunSteps-1))}
		}, nil},
		"longer": {func() [][]world.Change {
			return [][]world.Change{r.arrive(0, 0), r.walk(strings.Repeat("e", maxRunSteps-1)), r.walk("e"), r.walk("e")}
		}, ErrPartialRun},
		"midway":   {func() [][]world.Change { return [][]world.Change{r.walk("e"), r.arrive(0, 0), r.walk("e")} }, ErrPartialRun},
		"unwalked": {func() [][]world.Change { return nil }, ErrNoRun},
		"afresh": {func() [][]world.Change {
			return [][]world.Change{runner{r.id, rebuilt}.walk("s"), r.arrive(0, 0), r.walk("e")}
		}, nil},
		"carried": {func() [][]world.Change { return [][]world.Change{runner{r.id, rebuilt}.arrive(0, 0), r.walk("e")} }, ErrPartialRun},
	} {
		r = runner{newAccount(t, s, name).ID, level}
		for _, changes := range append(c.commits(), r.finish(9, false)) {
			check(t, s.Commit(changes))
		}
		if _, err := s.Run(Name{Text: name}, level.ID); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
		if isListed := slices.Contains(bestNames(t, s, level), name); isListed != (c.want == nil) {
			t.Errorf("%s: listed = %v", name, isListed)
		}
	}
}

func bestNames(t *testing.T, s *Store, level *world.Level) (names []string) {
	t.Helper()
	runs, err := s.BestRuns(level, 10)
	check(t, err)
	for _, run := range runs {
		names = append(names, run.Name)
	}
	return names
}

func TestRunsAreRankedAsOnTheBoard(t *testing.T) {
	s := openAt(t, "")
	level := dailyMaze(runDay)
	shared := Key{Fingerprint: "SHA256:shared", Signed: true}
	ids := map[string]int64{}
	for _, c := range []struct {
		name     string
		moves    int
		assisted bool
		keys     []Key
	}{
		{"helped", 1, true, nil}, {"scout", 40, false, []Key{shared}}, {"scouted", 2, false, []Key{shared}},
		{"banned", 3, false, nil}, {"erased", 4, false, nil}, {"ada", 30, false, nil}, {"bob", 30, false, nil},
	} {
		r := runner{newAccount(t, s, c.name, c.keys...).ID, level}
		ids[c.name] = r.id
		entry := world.DailyPlayed{Player: r.id, Level: level.ID, Day: runDay}
		result := entry
		result.Scored = true
		check(t, s.Commit(append(r.whole(c.moves, c.assisted), entry, result)))
	}
	check(t, s.SetBanned(ids["banned"], true))
	check(t, s.EraseScores(ids["erased"], mazeBoard))
	check(t, s.EraseScores(ids["ada"], puzzleBoard, winsBoard))
	if got, want := bestNames(t, s, level), []string{"ada", "bob", "scout", "helped"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for _, name := range []string{"banned", "erased"} {
		if _, err := s.Run(Name{Text: name}, level.ID); !errors.Is(err, ErrNoRun) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestRunsAreKeptForAWeek(t *testing.T) {
	s := openAt(t, "")
	ada, bob := newAccount(t, s, "ada").ID, newAccount(t, s, "bob").ID
	for _, day := range []string{"2030-01-02", "2030-01-03"} {
		puzzle := world.RunFinished{Player: ada, Level: world.DailyPuzzleID(day), Day: day, Route: "nz", Moves: 2}
		check(t, s.Commit(slices.Concat(runner{ada, dailyMaze(day)}.whole(1, false), runner{bob, dailyMaze(day)}.arrive(0, 0), []world.Change{puzzle})))
	}
	check(t, s.Commit([]world.Change{world.DailyPlayed{Player: bob, Level: world.DailyID(runDay), Day: runDay}}))
	var days string
	check(t, s.read.QueryRow("SELECT group_concat(day, ' ') FROM runs").Scan(&days))
	if days != "2030-01-03 2030-01-03 2030-01-03" {
		t.Errorf("on %s there are runs of %s", runDay, days)
	}
}
