package host

import (
	"errors"
	"slices"

	"clew/game"
	"clew/game/view"
)

var errUnsaved = errors.New("the game cannot be saved just now, so try again in a moment")

// rollBack undoes a batch that could not be saved. Its output is dropped, what it touched
// is reloaded, and those who are waiting for an answer are told. If even that fails,
// everyone is put out, and the next to join starts the game afresh from the database.
func (l *loop) rollBack(batch []input, outcome game.Outcome) {
	err := l.catchPanic(func() error { return l.undo(batch, outcome) })
	if err != nil {
		l.Log.Error("cannot reload the game", "error", err)
		l.dismissAll("The saved games cannot be read just now. All that you were shown is safe. Try again later.")
		l.dm = nil
	}
}

func (l *loop) undo(batch []input, outcome game.Outcome) error {
	for _, in := range batch {
		if in.kind == joinInput {
			l.dm.Leave(in.seat.id)
			l.close(in.seat.id)
		}
	}
	l.dm.Outcome() // nobody heard them arrive, so nobody hears them leave
	if err := l.reload(outcome.Touched); err != nil {
		return err
	}
	if slices.ContainsFunc(outcome.Changes, isNote) {
		if err := l.rereadNotes(); err != nil {
			return err
		}
	}
	dropped := map[game.SeatID]*view.View{}
	answered := map[game.SeatID]bool{}
	for _, delivery := range outcome.Views {
		v := delivery.View
		switch {
		case delivery.Stands:
			answered[delivery.To] = answered[delivery.To] || v.Kind == view.Reply
			l.deliver(delivery.To, v)
		case v.Kind == view.Reply:
			dropped[delivery.To] = v
		case v.Kind == view.Event && v.Last: // a kick or a takeover still holds
			l.deliver(delivery.To, v)
		}
	}
	for _, in := range batch {
		if in.kind != lineInput || answered[in.seat.id] {
			continue
		}
		reply := l.dm.Unsaved(in.seat.id)
		if was := dropped[in.seat.id]; was != nil {
			reply.Verb = was.Verb
			reply.Direction = was.Direction
			reply.Secret = was.Secret
		}
		l.deliver(in.seat.id, reply)
	}
	return nil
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
		switch {
		case saved != nil:
			l.dm.Reload(saved)
		case l.isAdmin(id): // who was let in without being saved
			l.dm.Renew(id)
		default:
			return errors.New("a connected character is missing from the database")
		}
	}
	return nil
}

func (l *loop) isAdmin(id int64) bool {
	for _, seat := range l.seats {
		if seat.guest.ID == id && seat.guest.Admin {
			return true
		}
	}
	return false
}
