package pace

import (
	"context"
	"time"

	"golang.org/x/time/rate"
)

// longestStretch is the most that is charged for one run of a meter. The clock cannot tell work from
// waiting, and a longer stretch is most likely a wait: for the disk, for a lock, or for the whole machine.
const longestStretch = 250 * time.Millisecond

// Meter charges one session's lines and work to its account. It is a stopwatch, which should run while
// the session works for its player and not while it waits. One goroutine at a time uses it. A nil one limits nothing.
type Meter struct {
	pacer  *Pacer
	ledger *ledger
	// started is zero while the meter is stopped.
	started time.Time
	// uncharged is the time that it has run since the last Stop, up to started.
	uncharged time.Duration
	// inSingleFile means that it holds the pacer's token.
	inSingleFile bool
}

// Start begins to count time as work.
func (m *Meter) Start() {
	if m != nil && m.started.IsZero() {
		m.started = time.Now()
	}
}

// Pause leaves a wait out of the count. If the meter was running, resume starts it again.
func (m *Meter) Pause() (resume func()) {
	if m == nil || m.started.IsZero() {
		return func() {}
	}
	m.uncharged += min(time.Since(m.started), longestStretch)
	m.started = time.Time{}
	return m.Start
}

// Stop charges the time since Start, if any, and gives how long the session must rest before more work.
func (m *Meter) Stop() time.Duration {
	if m == nil {
		return 0
	}
	m.Pause()
	work := m.uncharged
	m.uncharged = 0
	now := time.Now()
	return m.pacer.spend(m.ledger, work, now).Sub(now)
}

// Rest stops the meter, waits as long as that asks or until ctx ends, and starts it. Long work calls it often.
func (m *Meter) Rest(ctx context.Context) {
	if wait := m.Stop(); wait > 0 {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
	m.Start()
}

// Charge counts work that was done for the session and that the meter did not time, such as the loop's.
func (m *Meter) Charge(work time.Duration) {
	if m == nil {
		return
	}
	restEnds := m.pacer.spend(m.ledger, work, time.Now())
	if work >= costlyLine {
		m.pacer.mu.Lock()
		defer m.pacer.mu.Unlock()
		m.ledger.costlyUntil = restEnds.Add(costlyFor)
	}
}

// BeginLine stops the meter, waits for the account's other lines, and counts one command. It gives how
// long to wait before playing the line. EndLine must follow, unless ctx has ended and it fails.
//
// Lines take turns because only the reply says what one cost. Otherwise many could be sent before any was paid for.
func (m *Meter) BeginLine(ctx context.Context) (time.Duration, error) {
	if m == nil {
		return 0, nil
	}
	m.Stop()
	select {
	case m.ledger.turn <- struct{}{}:
	case <-ctx.Done():
		return 0, context.Cause(ctx)
	}
	m.count(m.ledger.commands, 1)
	m.pacer.mu.Lock()
	defer m.pacer.mu.Unlock()
	return time.Until(later(m.ledger.nextLine, m.ledger.restEnds)), nil
}

// AwaitLoop comes just before the line is sent. Accounts that have sent costly lines go one at a
// time, so that even if they all send at once, nobody else's line queues behind them all.
func (m *Meter) AwaitLoop() {
	if m == nil {
		return
	}
	m.pacer.mu.Lock()
	m.inSingleFile = time.Now().Before(m.ledger.costlyUntil)
	m.pacer.mu.Unlock()
	if m.inSingleFile {
		m.pacer.singleFile <- struct{}{}
	}
}

// CountLine takes what the reply says of the line: how many commands it held, and whether it reached other players.
func (m *Meter) CountLine(commands int, spoke bool) {
	if m == nil {
		return
	}
	m.count(m.ledger.commands, commands-1)
	if spoke {
		m.count(m.ledger.chat, 1)
	}
}

// EndLine lets the account's next line begin.
func (m *Meter) EndLine() {
	if m == nil {
		return
	}
	if m.inSingleFile {
		m.inSingleFile = false
		<-m.pacer.singleFile
	}
	<-m.ledger.turn
}

// count puts the next line off until a limit has allowed so many actions.
func (m *Meter) count(limit *rate.Limiter, actions int) {
	m.pacer.mu.Lock()
	defer m.pacer.mu.Unlock()
	now := time.Now()
	// One at a time, because a limiter refuses more than its burst at once.
	for range actions {
		allowed := now.Add(limit.ReserveN(now, 1).DelayFrom(now))
		m.ledger.nextLine = later(m.ledger.nextLine, allowed)
	}
}

// Close charges the last of the session's work. What the account owes is left for its next session.
func (m *Meter) Close() {
	if m == nil {
		return
	}
	m.Stop()
	m.pacer.mu.Lock()
	defer m.pacer.mu.Unlock()
	m.ledger.meters--
	m.ledger.closed = time.Now()
}

type meterKey struct{}

// WithMeter hands a meter to the long work that is done under a context, on the meter's own goroutine.
func WithMeter(ctx context.Context, m *Meter) context.Context {
	return context.WithValue(ctx, meterKey{}, m)
}

// MeterOf is nil for work that is not paced.
func MeterOf(ctx context.Context) *Meter {
	m, _ := ctx.Value(meterKey{}).(*Meter)
	return m
}
