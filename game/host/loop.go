package host

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"time"

	"clew/game"
	"clew/game/view"
	"clew/store"
	"clew/world"
)

type inputKind uint8

const (
	joinInput inputKind = iota
	lineInput
	leaveInput
	orderInput
	settleInput
	notesInput
	stopInput
)

type input struct {
	kind inputKind
	seat *Seat
	// line is what was typed, or the farewell of a stopInput.
	line    string
	receipt string
	sent    time.Time
	order   func(*game.DungeonMaster)
	// done is closed after the batch of an input that is awaited.
	done chan struct{}
}

// loop is the state of the one goroutine that touches the DungeonMaster.
type loop struct {
	Options
	host  *Host
	clock clock
	world *world.World
	saves *store.Store
	// dm is nil while the database cannot be read.
	dm     *game.DungeonMaster
	seats  map[game.SeatID]*Seat
	lastID game.SeatID
	slow   slowLog
	// neighboursDue is when the latest timer for the drawn maps fires.
	neighboursDue time.Time
	// failing means that the latest commit failed, and batchFailed that it was for the batch in hand.
	failing, batchFailed bool
}

func (l *loop) open() error {
	shelves, err := l.saves.Shelves()
	if err != nil {
		return err
	}
	l.dm = game.New(l.world, shelves)
	l.dm.CheckRequestsWith(l.canShow)
	if err := l.rereadNotes(); err != nil {
		l.dm = nil
		return err
	}
	return nil
}

func (l *loop) run() {
	var batch []input
	for {
		clear(batch)
		batch = nextBatch(l.host.inbox, batch[:0])
		l.advance()
		l.playInParts(batch)
		l.rereadNotesIfAsked(batch)
		endAwaiting(batch)
		if last := batch[len(batch)-1]; last.kind == stopInput {
			l.dismissAll(last.line)
			return
		}
		l.planNeighbours()
		l.planWaking()
	}
}

// nextBatch waits for an input, and takes whatever else has queued up. So the busier it is, the more share each commit.
func nextBatch(inbox <-chan input, batch []input) []input {
	batch = append(batch, <-inbox)
	// Go runs a woken goroutine ahead of the others that are ready. Letting them hand their
	// lines in first costs no waiting, and without it one core would commit each line alone.
	runtime.Gosched()
	for len(inbox) > 0 && len(batch) < maxBatch {
		if batch[len(batch)-1].kind == stopInput {
			break
		}
		batch = append(batch, <-inbox)
	}
	return batch
}

func (l *loop) play(batch []input) {
	defer refuseUnansweredJoins(batch)
	err := l.applyAll(batch)
	if l.dm == nil {
		return
	}
	outcome := l.outcome()
	if err == nil {
		err = l.commit(outcome.Changes, len(batch))
	}
	if err != nil {
		l.rollBack(batch, outcome)
		return
	}
	for _, delivery := range outcome.Views {
		l.deliver(delivery.To, delivery.View)
	}
}

// applyAll goes on after a broken rule, and returns the error of the last.
func (l *loop) applyAll(batch []input) (err error) {
	day := today()
	apply := func(in input) {
		began := time.Now()
		broken := l.catchPanic(func() error {
			l.apply(in, day)
			return nil
		})
		in.noteWork(time.Since(began))
		if broken != nil {
			err = broken
		}
	}
	// Joins go first. After a leave in the same batch, one would read rows that are not yet saved.
	for _, in := range batch {
		if in.kind == joinInput {
			apply(in)
		}
	}
	for _, in := range batch {
		if in.kind != joinInput {
			apply(in)
		}
	}
	return err
}

// refuseUnansweredJoins leaves no Join waiting, whatever became of the batch.
func refuseUnansweredJoins(batch []input) {
	for _, in := range batch {
		if in.kind == joinInput {
			in.seat.answerJoin(errUnsaved)
		}
	}
}

// catchPanic turns a rule's panic into an error.
func (l *loop) catchPanic(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
			// The line is left out, because it may hold a password.
			l.Log.Error("a rule of the game broke", "cause", cause, "stack", string(debug.Stack()))
		}
	}()
	return work()
}

func (l *loop) apply(in input, day string) {
	if in.kind == joinInput {
		l.join(in.seat, day)
		return
	}
	if l.dm == nil {
		return // everyone has been put out, and only a join can start the game again
	}
	switch in.kind {
	case lineInput:
		l.dm.LineWithReceipt(in.seat.id, in.line, in.receipt, day)
	case leaveInput:
		l.dm.Leave(in.seat.id)
		l.close(in.seat.id)
	case orderInput:
		in.order(l.dm)
	}
}

func (l *loop) join(seat *Seat, day string) {
	saved, err := l.load(seat.guest.ID)
	if err != nil {
		l.Log.Error("cannot load a character", "name", seat.guest.Name, "error", err)
		seat.answerJoin(fmt.Errorf("the saved game cannot be read: %w", err))
		return
	}
	arrival := game.Arrival{Guest: seat.guest, Saved: saved, Day: day, Seed: rand.Uint64()}
	if l.Seed != nil {
		arrival.Seed = *l.Seed
		arrival.SeedChosen = true
	}
	l.lastID++
	seat.id = l.lastID
	l.seats[seat.id] = seat
	l.dm.Join(seat.id, arrival)
}

// load reads a character. It gives nil for one that is new, or is in memory already.
func (l *loop) load(id int64) (*world.Player, error) {
	if l.dm == nil {
		if err := l.open(); err != nil {
			return nil, err
		}
	}
	if l.dm.Holds(id) {
		return nil, nil
	}
	return l.saves.Player(id)
}

func (l *loop) commit(changes []world.Change, inputs int) error {
	if len(changes) == 0 {
		return nil
	}
	if l.batchFailed {
		return errUnsaved // a failing disk may be slow to say so, and is asked once a batch
	}
	began := time.Now()
	err := l.saves.Commit(changes)
	if l.Committed != nil {
		l.Committed(inputs, time.Since(began), err)
	}
	l.noteCommit(inputs, err)
	return err
}

func (l *loop) deliver(id game.SeatID, v *view.View) {
	seat := l.seats[id]
	if seat == nil {
		return
	}
	if v.Kind == view.Reply {
		l.reportLine(seat, v)
	}
	kind, isLast := v.Kind, v.Last // once offered, it is the reader's
	taken := seat.offer(v)
	if !taken || isLast {
		l.close(id)
	}
	if kind == view.Welcome {
		seat.answerJoin(nil)
	}
}

func (l *loop) close(id game.SeatID) {
	if seat := l.seats[id]; seat != nil {
		close(seat.views)
		seat.notify()
		delete(l.seats, id)
	}
}

func (l *loop) dismissAll(farewell string) {
	last := game.Notice("shutdown", farewell)
	last.Last = true
	for id := range l.seats {
		l.deliver(id, last)
	}
}
