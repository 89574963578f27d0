package host

import (
	"slices"

	"clew/game"
	"clew/world"
)

// playInParts plays a batch so that a commit that fails takes few inputs with it. An admin's input shares
// its commit with no other. While commits are failing nobody's does, so all that needs no saving goes on.
func (l *loop) playInParts(batch []input) {
	l.batchFailed = false
	for len(batch) > 0 {
		shared := slices.IndexFunc(batch, input.isAdmins)
		if shared < 0 {
			shared = len(batch)
		}
		if shared == 0 || l.failing {
			l.playAlone(batch[0])
			batch = batch[1:]
		} else {
			l.play(batch[:shared])
			batch = batch[shared:]
		}
	}
}

func (in input) isAdmins() bool { return in.seat != nil && in.seat.guest.Admin }

// playAlone is play for one input, which stands without its commit if it needs none.
func (l *loop) playAlone(in input) {
	batch := []input{in}
	if in.kind != joinInput && in.kind != lineInput {
		l.play(batch) // it has no answer to lose
		return
	}
	defer refuseUnansweredJoins(batch)
	var earlier []world.Change
	if in.kind == lineInput && l.dm != nil {
		earlier = l.dm.TakeUnsaved(in.seat.id)
	}
	broken := l.applyAll(batch)
	if l.dm == nil {
		return
	}
	outcome := l.outcome()
	if broken != nil {
		l.rollBack(batch, outcome)
		return
	}
	if err := l.commitFor(in.seat, append(earlier, outcome.Changes...)); err != nil {
		if l.needsSaving(in, outcome.Changes) {
			l.rollBack(batch, outcome)
			return
		}
		// Memory goes back to what is on disk, but the input is answered.
		l.rollBack(nil, game.Outcome{Touched: outcome.Touched})
	}
	for _, delivery := range outcome.Views {
		l.deliver(delivery.To, delivery.View)
	}
}

func (l *loop) commitFor(seat *Seat, changes []world.Change) error {
	if !seat.hasAccount() {
		return errUnsaved
	}
	return l.commit(changes, 1)
}

// hasAccount is false for an admin whose new name could not be saved.
func (s *Seat) hasAccount() bool { return s.guest.ID >= 0 }

// needsSaving is false for changes that would only be made again if they were lost: that a
// tip was given, or that a character who joined was fitted to the world's edits. Nor does speech wait for its receipt.
func (l *loop) needsSaving(in input, changes []world.Change) bool {
	if in.kind != joinInput {
		return slices.ContainsFunc(changes, isEssential)
	}
	if in.isAdmins() {
		return false // even one who has never played must be able to moderate
	}
	level, err := l.saves.LevelOf(in.seat.guest.ID)
	isNew := level == ""
	return err != nil || isNew
}

func isEssential(change world.Change) bool {
	switch change.(type) {
	case world.RowChanged[world.Told], world.Receipted:
		return false
	}
	return true
}

// noteCommit logs a failure, and the first success after one.
func (l *loop) noteCommit(inputs int, err error) {
	if err != nil {
		l.Log.Error("cannot save", "inputs", inputs, "error", err)
		l.batchFailed = true
	} else if l.failing {
		l.Log.Warn("saving works again")
		l.dismissUnregistered()
	}
	l.failing = err != nil
}

// dismissUnregistered ends the seats that have no account, since a gift to one would fail its whole batch.
func (l *loop) dismissUnregistered() {
	last := game.Notice("kick", "The server can save again. Log in once more to claim your name.")
	last.Last = true
	for id, seat := range l.seats {
		// A seat for one line can be given nothing, and its line may be on its way.
		if !seat.hasAccount() && !seat.guest.OneLine {
			l.dm.Leave(id)
			l.deliver(id, last)
		}
	}
}
