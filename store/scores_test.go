package store

import (
	"slices"
	"testing"

	"clew/world"
)

// addWinner saves a character who is on every board, and returns their account's ID.
func addWinner(t *testing.T, s *Store, name, daily string, moves int) int64 {
	t.Helper()
	account, err := s.EnsureAccount(Name{Text: name})
	if err != nil {
		t.Fatal(err)
	}
	player := &world.Player{ID: account.ID, Sheet: world.Sheet{Health: 1, Deepest: 1, Won: true, WonIn: moves}}
	player.Begin(daily).Progress = world.Progress{Moves: moves, Finished: true}
	if err := s.Commit(player.Changes(nil)); err != nil {
		t.Fatal(err)
	}
	return account.ID
}

func TestABanKeepsAPlayerOffEveryBoardUntilItIsLifted(t *testing.T) {
	s := openAt(t, "")
	daily := world.DailyID("2030-01-01")
	cheat := addWinner(t, s, "cheat", daily, 1)
	addWinner(t, s, "ada", daily, 50)

	for _, c := range []struct {
		banned bool
		want   []string
	}{
		{true, []string{"ada"}},
		{false, []string{"cheat", "ada"}},
	} {
		if err := s.SetBanned(cheat, c.banned); err != nil {
			t.Fatal(err)
		}
		boards, err := s.Scores(daily, 5)
		if err != nil {
			t.Fatal(err)
		}
		for title, board := range map[string][]Score{"winners": boards.Winners, "explorers": boards.Explorers, "daily": boards.Daily} {
			var names []string
			for _, score := range board {
				names = append(names, score.Name)
			}
			if !slices.Equal(names, c.want) {
				t.Errorf("with banned = %v, the %s board is %v, want %v", c.banned, title, names, c.want)
			}
		}
	}
}
