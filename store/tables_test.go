package store

import (
	"maps"
	"testing"

	"clew/world"
)

func TestFactsAreSavedChangedAndRemoved(t *testing.T) {
	s := openAt(t, "")
	account, err := s.EnsureAccount(Name{Text: "ada"})
	if err != nil {
		t.Fatal(err)
	}
	player := &world.Player{ID: account.ID, Sheet: world.Sheet{Health: 1}}
	boat, answer := world.Named("boat"), world.Named("answer")
	for _, want := range []map[world.Slot]world.Fact{
		{boat: "holed", answer: "007"},
		{boat: "mended", answer: "007"},
		{boat: "mended"},
	} {
		player.Facts.Set(boat, want[boat])
		player.Facts.Set(answer, want[answer])
		if err := s.Commit(player.Changes(nil)); err != nil {
			t.Fatal(err)
		}
		player, err = s.Player(account.ID)
		if err != nil {
			t.Fatal(err)
		}
		if got := maps.Collect(player.Facts.All()); !maps.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}
