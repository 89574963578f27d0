package store

import (
	"slices"
	"testing"

	"clew/world"
	"clew/world/maze"
)

func newAccount(t *testing.T, s *Store, name string, keys ...Key) Account {
	t.Helper()
	account, err := s.CreateAccount(Name{Text: name}, Password{}, keys...)
	check(t, err)
	return account
}

func TestNotesAreReplacedRemovedAndModerated(t *testing.T) {
	s := openAt(t, "")
	ada, bob := newAccount(t, s, "Ada"), newAccount(t, s, "bob")
	note := func(author Account, col int, text string) world.Note {
		return world.Note{Author: author.ID, Name: author.Name, Level: "town", Square: maze.Square{Row: 1, Col: col}, Day: "2030-01-01", Text: text}
	}
	expect := func(after string, want ...world.Note) {
		t.Helper()
		got, err := s.Notes()
		check(t, err)
		if !slices.Equal(got, want) {
			t.Errorf("after %s the notes are %v, want %v", after, got, want)
		}
	}
	bobs, rewritten := note(bob, 0, "'); DROP TABLE notes; --"), note(ada, 0, "second thoughts")

	check(t, s.Commit([]world.Change{note(ada, 0, "first"), bobs, note(ada, 1, "next door"), rewritten}))
	expect("writing", bobs, note(ada, 1, "next door"), rewritten)
	check(t, s.Commit([]world.Change{note(ada, 1, ""), note(bob, 1, "")}))
	expect("rubbing out", bobs, rewritten)

	for what, set := range map[string]func(int64, bool) error{"a mute": s.SetMuted, "a ban": s.SetBanned} {
		check(t, set(bob.ID, true))
		expect(what, rewritten)
		check(t, set(bob.ID, false))
		expect("lifting "+what, bobs, rewritten)
	}
	check(t, s.RenameAccount(bob, Name{Text: "Rob"}))
	bobs.Name = "Rob"
	expect("a new name", bobs, rewritten)

	if _, err := s.EraseNotes(ada.ID, "darts"); err == nil {
		t.Error("a board that does not exist was erased")
	}
	expect("an erasure that failed", bobs, rewritten)
	if count, err := s.EraseNotes(ada.ID); count != 1 || err != nil {
		t.Errorf("%d notes were erased: %v", count, err)
	}
	expect("an erasure", bobs)

	check(t, s.DeleteAccount(bob.ID))
	newAccount(t, s, "cy") // who is given the same ID
	expect("a deletion")
}
