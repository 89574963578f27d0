package host

import (
	"errors"

	"clew/game"
	"clew/game/view"
)

var errUnsaved = errors.New("the game cannot be saved just now, so try again in a moment")

// rollBack undoes a batch that could not be saved. Its output is dropped, what it touched
// is reloaded, and those who are waiting for an answer are told.
func (l *loop) rollBack(batch []input, outcome game.Outcome) {
	for _, in := range batch {
		if in.kind == join && l.seats[in.seat.id] != nil {
			l.dm.Leave(in.seat.id)
			l.close(in.seat.id)
			in.seat.joined <- errUnsaved
		}
	}
	l.dm.Outcome() // nobody heard them arrive, so nobody hears them leave
	if err := l.reload(outcome.Touched); err != nil {
		l.Log.Error("cannot reload the game", "error", err)
		l.dismissAll("The saved games cannot be read just now. All that you were shown is safe. Try again later.")
		l.dm = nil
		return
	}
	for _, in := range batch {
		if in.kind == line {
			l.deliver(in.seat.id, l.dm.Unsaved(in.seat.id))
		}
	}
	// What the server itself said still holds.
	for _, delivery := range outcome.Views {
		if v := delivery.View; v.Kind == view.Event && v.From == "" {
			l.deliver(delivery.To, v)
		}
	}
}

func (l *loop) reload(touched []int64) error {
	shelves, err := l.saves.Shelves()
	if err != nil {
		return err
	}
	l.dm.Restock(shelves)
	for _, id := range touched {
		if !l.dm.Holds(id) {
			continue
		}
		saved, err := l.saves.Player(id)
		if err != nil {
			return err
		}
		if saved == nil {
			return errors.New("a connected character is missing from the database")
		}
		l.dm.Reload(saved)
	}
	return nil
}
