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
	join inputKind = iota
	line
	leave
	admin
	stop
)

type input struct {
	kind  inputKind
	seat  *Seat
	line  string
	order func(*game.DungeonMaster)
}

// loop is the state of the one goroutine that touches the DungeonMaster.
type loop struct {
	Options
	world *world.World
	saves *store.Store
	// dm is nil while the database cannot be read.
	dm     *game.DungeonMaster
	seats  map[game.SeatID]*Seat
	lastID game.SeatID
}

func (l *loop) open() error {
	shelves, err := l.saves.Shelves()
	if err == nil {
		l.dm = game.New(l.world, shelves)
	}
	return err
}

// run takes whatever has queued up as one batch, so the busier it is, the more share each commit.
func (l *loop) run(inbox <-chan input) {
	var batch []input
	for {
		clear(batch)
		batch = append(batch[:0], <-inbox)
		// Go runs a woken goroutine ahead of the others that are ready. Letting them hand their
		// lines in first costs no waiting, and without it one core would commit each line alone.
		runtime.Gosched()
		for len(inbox) > 0 && len(batch) < maxBatch && batch[len(batch)-1].kind != stop {
			batch = append(batch, <-inbox)
		}
		l.play(batch)
		if last := batch[len(batch)-1]; last.kind == stop {
			l.dismissAll(last.line)
			return
		}
	}
}

func (l *loop) play(batch []input) {
	day := today()
	defer turnAwayUnwelcomed(batch)
	var err error
	// Joins go first. After a leave in the same batch, one would read rows that are not yet saved.
	for _, joins := range []bool{true, false} {
		for _, in := range batch {
			if (in.kind == join) != joins {
				continue
			}
			if broken := l.guard(func() error { l.apply(in, day); return nil }); broken != nil {
				err = broken
			}
		}
	}
	if l.dm == nil {
		return
	}
	outcome := l.dm.Outcome()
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

// turnAwayUnwelcomed leaves no Join waiting, whatever became of the batch.
func turnAwayUnwelcomed(batch []input) {
	for _, in := range batch {
		if in.kind == join {
			in.seat.answerJoin(errUnsaved)
		}
	}
}

// guard turns a rule's panic into an error.
func (l *loop) guard(work func() error) (err error) {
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
	switch {
	case in.kind == join:
		l.join(in.seat, day)
	case l.dm == nil:
	case in.kind == line:
		l.dm.Line(in.seat.id, in.line, day)
	case in.kind == leave:
		l.dm.Leave(in.seat.id)
		l.close(in.seat.id)
	case in.kind == admin:
		in.order(l.dm)
	}
}

func (l *loop) join(seat *Seat, day string) {
	arrival := game.Arrival{Guest: seat.guest, Day: day, Seed: rand.Uint64()}
	if l.Seed != nil {
		arrival.Seed, arrival.SeedChosen = *l.Seed, true
	}
	var err error
	if l.dm == nil {
		err = l.open()
	}
	if err == nil && !l.dm.Holds(seat.guest.ID) {
		arrival.Saved, err = l.saves.Player(seat.guest.ID)
	}
	if err != nil {
		l.Log.Error("cannot load a character", "name", seat.guest.Name, "error", err)
		seat.answerJoin(fmt.Errorf("the saved game cannot be read: %w", err))
		return
	}
	l.lastID++
	seat.id, l.seats[l.lastID] = l.lastID, seat
	l.dm.Join(seat.id, arrival)
}

func (l *loop) commit(changes []world.Change, inputs int) error {
	if len(changes) == 0 {
		return nil
	}
	began := time.Now()
	err := l.saves.Commit(changes)
	if l.Committed != nil {
		l.Committed(inputs, time.Since(began), err)
	}
	if err != nil {
		l.Log.Error("cannot save", "inputs", inputs, "error", err)
	}
	return err
}

func (l *loop) deliver(id game.SeatID, v *view.View) {
	seat := l.seats[id]
	if seat == nil {
		return
	}
	if taken := seat.offer(v); !taken || v.Last {
		l.close(id)
	}
	if v.Kind == view.Welcome {
		seat.answerJoin(nil)
	}
}

func (l *loop) close(id game.SeatID) {
	if seat := l.seats[id]; seat != nil {
		close(seat.views)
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
