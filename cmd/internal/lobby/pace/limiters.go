package pace

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Limiters is a rate limit for each key. It outlasts connections, so that reconnecting
// gains nothing, but holds only the keys that were busy of late. A nil one limits nothing.
type Limiters[K comparable] struct {
	limit rate.Limit
	burst int

	mu    sync.Mutex
	byKey map[K]*rate.Limiter
	swept time.Time
}

// NewLimiters gives each key the same rate and burst.
func NewLimiters[K comparable](limit rate.Limit, burst int) *Limiters[K] {
	return &Limiters[K]{limit: limit, burst: burst, byKey: map[K]*rate.Limiter{}}
}

// Of gives a key's limiter, which is nil for no limit. Ask afresh for each use, since a quiet one is forgotten.
func (l *Limiters[K]) Of(key K) *rate.Limiter {
	if l == nil {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if now := time.Now(); now.Sub(l.swept) > time.Minute {
		l.swept = now
		// A limiter that has filled up again is the same as a new one.
		maps.DeleteFunc(l.byKey, func(_ K, limiter *rate.Limiter) bool {
			return limiter.TokensAt(now) >= float64(l.burst)
		})
	}
	if l.byKey[key] == nil {
		l.byKey[key] = rate.NewLimiter(l.limit, l.burst)
	}
	return l.byKey[key]
}

// Reserve takes one of a key's turns. It gives the wait until that turn, and a way to give the turn back.
func (l *Limiters[K]) Reserve(key K) (wait time.Duration, refund func()) {
	if l == nil {
		return 0, func() {}
	}
	limiter := l.Of(key)
	now := time.Now()
	turn := limiter.ReserveN(now, 1)
	return turn.DelayFrom(now), func() { turn.CancelAt(now) }
}

// Take takes one of a key's turns, if one is free now, and reports whether it did.
func (l *Limiters[K]) Take(key K) bool { return l == nil || l.Of(key).Allow() }
