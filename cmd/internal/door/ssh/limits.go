package ssh

import (
	"maps"
	"net"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Limits are the bounds that a host may set. 0 lifts each.
type Limits struct {
	// Players is how many characters may be connected.
	Players int
	// PerAddress is how many connections one address may hold, and how many characters
	// it may make in an hour. 0 also lifts the limit on its password guesses.
	PerAddress int
	// Rate is a character's commands a second. 0 also lifts the limits on chat and on bytes.
	Rate int
	// Handshakes is how many connections may be waiting to log in. More wait to be accepted.
	Handshakes int
	// Idle is how long a player may go without pressing a key.
	Idle time.Duration
}

// The bounds that a host has no reason to change.
const (
	maxSessions     = 10 // on one connection, as OpenSSH has it
	maxEnvBytes     = 8 << 10
	maxAuthTries    = 32 // an agent may hold many keys
	maxKeylessTries = 3  // as many as OpenSSH makes
	maxKeys         = 20
	// courtesyConnections past an address's limit are let in far enough to be told so.
	courtesyConnections = 16
	// commandBurst is in seconds' worth of commands.
	commandBurst = 2
	// wireRate is the bytes a second that a client may send, after wireBurst of them.
	wireRate, wireBurst = 32 << 10, 4 << 20

	chatEvery, chatBurst                 = time.Second, 10
	nameGuessEvery, nameGuessBurst       = 5 * time.Second, 5
	addressGuessEvery, addressGuessBurst = time.Second, 120
	// longestGuessWait is how long a password may queue behind others before it is refused.
	longestGuessWait = 15 * time.Second
)

// patience is how long the server waits for things.
type patience struct {
	login      time.Duration // for a connection to start a game, or answer a password prompt
	write      time.Duration // for a client to take what is written
	goodbye    time.Duration // for clients to hang up when the server stops
	wrongGuess time.Duration // before saying that a password is wrong
}

func defaultPatience() patience {
	return patience{login: time.Minute, write: 30 * time.Second, goodbye: 2 * time.Second, wrongGuess: time.Second}
}

// addressOf is what limits by address count by. One IPv6 customer has a whole /64.
func addressOf(remote net.Addr) netip.Addr {
	tcp, ok := remote.(*net.TCPAddr)
	if !ok {
		return netip.Addr{}
	}
	address := tcp.AddrPort().Addr().Unmap()
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}

// tally counts holders by key, and forgets a key that has none.
type tally[K comparable] map[K]int

func (t tally[K]) drop(key K) {
	if t[key]--; t[key] == 0 {
		delete(t, key)
	}
}

// limiters is a rate limit for each key. It outlasts connections, so that reconnecting
// gains nothing, but holds only the keys that were busy of late.
type limiters[K comparable] struct {
	limit rate.Limit
	burst int

	mu    sync.Mutex
	byKey map[K]*rate.Limiter
	swept time.Time
}

// newLimiters gives nil, which limits nothing, unless wanted.
func newLimiters[K comparable](wanted bool, limit rate.Limit, burst int) *limiters[K] {
	if !wanted {
		return nil
	}
	return &limiters[K]{limit: limit, burst: burst, byKey: map[K]*rate.Limiter{}}
}

// of gives a key's limiter, which is nil for no limit.
func (l *limiters[K]) of(key K) *rate.Limiter {
	if l == nil {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if now := time.Now(); now.Sub(l.swept) > time.Minute {
		l.swept = now
		maps.DeleteFunc(l.byKey, func(_ K, limiter *rate.Limiter) bool { return limiter.TokensAt(now) >= float64(l.burst) })
	}
	if l.byKey[key] == nil {
		l.byKey[key] = rate.NewLimiter(l.limit, l.burst)
	}
	return l.byKey[key]
}

// reserve takes one of a key's turns. It gives the wait until that turn, and a way to give the turn back.
func (l *limiters[K]) reserve(key K) (wait time.Duration, refund func()) {
	if l == nil {
		return 0, func() {}
	}
	limiter, now := l.of(key), time.Now()
	turn := limiter.ReserveN(now, 1)
	return turn.DelayFrom(now), func() { turn.CancelAt(now) }
}
