package store

import (
	"fmt"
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

func TestTheBoardsTakeTheBetterOfThisGameAndThePastOnes(t *testing.T) {
	s := openAt(t, "")
	for _, c := range []struct {
		name                 string
		sheet                world.Sheet
		win, deepest, riches int
	}{
		{"fresh", world.Sheet{Coins: 5}, 0, 0, 0},
		{"first", world.Sheet{Won: true, WonIn: 300, Deepest: 8, Coins: 1}, 0, 0, 0},
		{"restarted", world.Sheet{Coins: 5}, 200, 8, 0},
		{"slower", world.Sheet{Won: true, WonIn: 900, Deepest: 8, Coins: 7}, 100, 8, 60},
		{"faster", world.Sheet{Won: true, WonIn: 150, Deepest: 8, Coins: 30, Banked: 40}, 800, 8, 60},
		{"deeper", world.Sheet{Deepest: 3, Coins: 2}, 0, 2, 500},
	} {
		account, err := s.EnsureAccount(Name{Text: c.name})
		if err != nil {
			t.Fatal(err)
		}
		player := &world.Player{ID: account.ID, Sheet: c.sheet}
		player.Health = 1
		past := world.Sheet{Won: c.win > 0, WonIn: c.win, Deepest: c.deepest}
		worse := world.Sheet{Won: c.win > 0, WonIn: c.win + 1, Deepest: c.deepest - 1}
		ended := []world.Change{
			world.GameEnded{Player: account.ID, Sheet: worse, Riches: 999},
			world.GameEnded{Player: account.ID, Sheet: past, Riches: c.riches},
			world.GameEnded{Player: account.ID, Sheet: worse, Riches: 999},
		}
		if err := s.Commit(player.Changes(ended)); err != nil {
			t.Fatal(err)
		}
	}
	boards, err := s.Scores("", 10)
	if err != nil {
		t.Fatal(err)
	}
	var winners, explorers string
	for _, score := range boards.Winners {
		winners += fmt.Sprintf("%s %d, ", score.Name, score.Moves)
	}
	for _, score := range boards.Explorers {
		explorers += fmt.Sprintf("%s %d %d, ", score.Name, score.Deepest, score.Coins)
	}
	if winners != "slower 100, faster 150, restarted 200, first 300, " {
		t.Errorf("the winners are %s", winners)
	}
	if explorers != "faster 8 70, slower 8 60, first 8 1, restarted 8 0, deeper 3 2, " {
		t.Errorf("the explorers are %s", explorers)
	}
}
