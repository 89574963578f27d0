// Package pace shares a server among its players, so that nobody can slow another.
//
// An account is limited in its commands, its speech, its new sessions and the time that the server
// spends on it. All its sessions share those limits, through any door. Nothing is refused: what a
// line costs is known only afterwards, so the account pays by waiting before it does more.
package pace

import (
	"context"
	"maps"
	"math"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// burstSeconds is how many seconds' worth of commands, or of new sessions, may come at once.
	burstSeconds = 2
	chatEvery    = time.Second
	chatBurst    = 10
	// forgetAfter is long enough for every limit of an unused account to be as new.
	forgetAfter = time.Minute
)

// Pacer holds the pace of every account on one server. A nil one limits nothing.
type Pacer struct {
	limit rate.Limit
	burst int
	// singleFile holds a token while the loop has a line from an account that has sent a costly one.
	singleFile chan struct{}

	// mu guards these, and each ledger's plain fields.
	mu      sync.Mutex
	ledgers map[int64]*ledger
	// resting holds every ledger that is waiting off its work, and some that have finished.
	resting map[*ledger]struct{}
	swept   time.Time
}

// ledger is what one account has used of late.
type ledger struct {
	commands, chat, joins *rate.Limiter
	// turn holds a token while one of the account's lines is waiting or being played.
	turn chan struct{}

	// nextLine is when the limits on commands and chat allow another line.
	nextLine time.Time
	// credit is the work that the account could do without resting, as of restEnds.
	credit   time.Duration
	restEnds time.Time
	// costlyUntil is how long the account's lines go in single file.
	costlyUntil time.Time
	// meters counts those that are open, and closed is when the last one was closed.
	meters int
	closed time.Time
}

// New allows each account so many commands a second. For 0 it gives nil, which lifts every limit.
func New(commandsPerSecond int) *Pacer {
	if commandsPerSecond <= 0 {
		return nil
	}
	return &Pacer{
		limit:      rate.Limit(commandsPerSecond),
		burst:      burstSeconds * min(commandsPerSecond, math.MaxInt/burstSeconds), // without overflowing
		singleFile: make(chan struct{}, 1),
		ledgers:    map[int64]*ledger{},
		resting:    map[*ledger]struct{}{},
	}
}

// Account is one account's pace, which outlasts its connections. The zero value limits nothing.
type Account struct {
	pacer *Pacer
	id    int64
}

// Of gives an account's pace.
func (p *Pacer) Of(id int64) Account { return Account{p, id} }

// AwaitJoin returns when the account may start another session. It fails only if ctx ends first.
func (a Account) AwaitJoin(ctx context.Context) error {
	m := a.Open()
	if m == nil {
		return nil
	}
	defer m.Close()
	if err := m.ledger.joins.Wait(ctx); err != nil {
		return err
	}
	m.Rest(ctx)
	return ctx.Err()
}

// Open gives a stopped meter for one session, to be closed when that ends.
func (a Account) Open() *Meter {
	p := a.pacer
	if p == nil {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.forgetUnused(time.Now())
	l := p.ledgers[a.id]
	if l == nil {
		l = p.newLedger()
		p.ledgers[a.id] = l
	}
	l.meters++
	return &Meter{pacer: p, ledger: l}
}

func (p *Pacer) newLedger() *ledger {
	return &ledger{
		commands: rate.NewLimiter(p.limit, p.burst),
		joins:    rate.NewLimiter(p.limit, p.burst),
		chat:     rate.NewLimiter(rate.Every(chatEvery), chatBurst),
		turn:     make(chan struct{}, 1),
		credit:   mostCredit,
		restEnds: time.Now(),
	}
}

func (p *Pacer) forgetUnused(now time.Time) {
	if now.Sub(p.swept) < forgetAfter {
		return
	}
	p.swept = now
	maps.DeleteFunc(p.ledgers, func(_ int64, l *ledger) bool {
		lastUsed := later(l.closed, later(l.nextLine, l.restEnds))
		return l.meters == 0 && now.Sub(lastUsed) > forgetAfter
	})
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
