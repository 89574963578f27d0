package host

import (
	"sync/atomic"
	"time"

	"clew/game"
	"clew/game/view"
)

const (
	outboxSize = 64
	// reservedViews keeps room in the outbox for the one reply that can be due, and a Last view.
	reservedViews = 2
)

// Seat is one connection's place in the game.
type Seat struct {
	host   *Host
	guest  Guest
	views  chan *view.View
	joined chan error
	// depth is the Deep's puzzles solved, as of the last reply.
	depth atomic.Int64
	// work is the nanoseconds spent on the seat, and not yet reported by Work.
	work atomic.Int64
	wake atomic.Pointer[func()]
	// These belong to the loop.
	id       game.SeatID
	answered bool
	// sent is when the latest line was handed in, and onLoop how long it took to play.
	sent   time.Time
	onLoop time.Duration
}

// Send hands in a line. Wait for its Reply before sending another. The game refuses a line of
// over view.MaxLine characters, so a reader need keep only one more than that.
func (s *Seat) Send(text string) { s.SendWithReceipt(text, "") }

// SendWithReceipt is Send for a line that has a name, as DungeonMaster.LineWithReceipt describes.
func (s *Seat) SendWithReceipt(text, receipt string) {
	sent := time.Now()
	s.host.prepareLine(int(s.depth.Load()))
	s.host.send(input{kind: lineInput, seat: s, line: text, receipt: receipt, sent: sent})
}

// Work is the time that the game has spent on this seat since the last call: on the loop, and making puzzles.
func (s *Seat) Work() time.Duration { return time.Duration(s.work.Swap(0)) }

// Views is closed after a Last view, or Leave. When it is full, events are dropped; replies never are.
func (s *Seat) Views() <-chan *view.View { return s.views }

// Notify has wake called whenever Views has something new, or is closed. The loop calls it, so it must not wait.
func (s *Seat) Notify(wake func()) { s.wake.Store(&wake) }

func (s *Seat) notify() {
	if wake := s.wake.Load(); wake != nil {
		(*wake)()
	}
}

// Leave gives up the seat. It is safe after a Last view.
func (s *Seat) Leave() { s.host.send(input{kind: leaveInput, seat: s}) }

// answerJoin gives Join its result. Only the first counts.
func (s *Seat) answerJoin(err error) {
	if !s.answered {
		s.answered = true
		s.joined <- err
	}
}

// offer never waits. It fails only for a connection that sends lines and takes no replies.
func (s *Seat) offer(v *view.View) bool {
	s.noteDepth(v)
	mayBeDropped := v.Kind == view.Event && !v.Last
	if mayBeDropped && len(s.views) >= roomFor(v) {
		return true
	}
	select {
	case s.views <- v:
		s.notify()
		return true
	default:
		return false
	}
}

// roomFor is how full the outbox may be for an event. The kinds that come in a stream must not crowd out a tell, or a race's result.
func roomFor(event *view.View) int {
	if event.Event == view.WatchEvent || len(event.Blocks) == 0 && event.Event == view.RaceEvent {
		return outboxSize / 4
	}
	return outboxSize - reservedViews
}
