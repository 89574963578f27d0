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

func TestEachPlayersLatestReceiptIsSavedWithOrWithoutAStep(t *testing.T) {
	s := openAt(t, "")
	newPlayer := func(name string) int64 {
		account, err := s.EnsureAccount(Name{Text: name})
		check(t, err)
		check(t, s.Commit([]world.Change{world.SheetChanged{Player: account.ID, Sheet: world.Sheet{Health: 1}}}))
		return account.ID
	}
	ada, bob := newPlayer("ada"), newPlayer("bob")
	step := func(id int64) world.Change { return world.Moved{Player: id} }
	receipt := func(id int64, text string) world.Change { return world.Receipted{Player: id, Receipt: text} }
	for _, c := range []struct {
		changes  []world.Change
		ada, bob string
	}{
		{[]world.Change{step(ada), receipt(ada, "a1"), step(bob)}, "a1", ""},
		{[]world.Change{step(ada), receipt(bob, "b1")}, "a1", "b1"},
		{[]world.Change{step(ada), receipt(ada, "a2"), receipt(bob, "b2"), receipt(ada, "a3"), step(bob)}, "a3", "b2"},
	} {
		check(t, s.Commit(c.changes))
		for id, want := range map[int64]string{ada: c.ada, bob: c.bob} {
			player, err := s.Player(id)
			check(t, err)
			if player.Receipt != want {
				t.Errorf("after %v, player %d has %q, want %q", c.changes, id, player.Receipt, want)
			}
		}
	}
}
