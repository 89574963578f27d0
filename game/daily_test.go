package game

import (
	"fmt"
	"testing"

	"clew/world"
)

func TestYesterdaysDailyMazeStaysOnItsBoard(t *testing.T) {
	t.Parallel()
	s := newScript(t)
	s.setUp("new ada")
	s.line("ada", "go to daily")
	level := s.state("ada").Here.Level
	s.place("ada", level.At(level.Maze.Ends().Goals[0]))
	s.line("ada", "down")
	for i, want := range []int{1, 1, 0} {
		s.day = fmt.Sprintf("2030-01-%02d", i+1)
		s.line("ada", "go home, go to daily")
		scores, err := s.saves.Scores(world.DailyID("2030-01-01"), 5)
		s.check(err)
		if len(scores.Daily) != want {
			t.Errorf("on %s the first day's board is %+v", s.day, scores.Daily)
		}
	}
}

func TestHelpAfterAResultCannotImproveIt(t *testing.T) {
	t.Parallel()
	s := newScript(t)
	s.setUp("new ada")
	s.line("ada", "enter daily puzzle")
	id, par := s.state("ada").Level, s.state("ada").Here.Level.Par.Fewest
	s.solve("ada")
	setBest := func() { s.state("ada").Attempts.Set(world.Named(id), world.Attempt{Best: par + 5}) }

	setBest()
	s.line("ada", "enter, mouse")
	s.line("ada", "reset")
	s.solve("ada")
	if got := s.state("ada").Attempt(id); got.Best != par+5 || got.Assisted {
		t.Errorf("after the mouse showed the way, the result is %+v", got)
	}

	setBest()
	s.line("ada", "enter")
	s.solve("ada")
	if ada := s.state("ada"); ada.Attempt(id).Best != par || ada.Streak() != 1 {
		t.Errorf("after a better try, the result is %+v, with a streak of %d", ada.Attempt(id), ada.Streak())
	}
}
