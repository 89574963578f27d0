package host

import (
	"slices"

	"clew/world"
)

// RereadNotes has the game read the notes on its walls afresh, after a change to them or to their authors' accounts.
func (h *Host) RereadNotes() {
	h.await(input{kind: notesInput})
}

// rereadNotes must come between batches, when every note in memory has been saved.
func (l *loop) rereadNotes() error {
	notes, err := l.saves.Notes()
	if err != nil {
		return err
	}
	l.dm.SetNotes(notes)
	return nil
}

func (l *loop) rereadNotesIfAsked(batch []input) {
	isAsked := slices.ContainsFunc(batch, func(in input) bool { return in.kind == notesInput })
	if !isAsked || l.dm == nil {
		return
	}
	if err := l.rereadNotes(); err != nil {
		l.Log.Error("cannot read the notes", "error", err)
	}
}

func isNote(change world.Change) bool {
	_, is := change.(world.Note)
	return is
}
