package lobby

import (
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"clew/cmd/internal/lobby/pace"
	"clew/store"
)

// Limits are the bounds that a host may set. 0 lifts each.
type Limits struct {
	// Players is how many characters may be connected.
	Players int
	// PerAddress is how many connections one address may hold, and how many characters
	// it may make in an hour. 0 also lifts the limit on its password guesses.
	PerAddress int
	// Rate is a character's commands a second. 0 also lifts the limits on work, chat and bytes.
	Rate int
	// Idle is how long a player may go without pressing a key.
	Idle time.Duration
	// WrongPasswordDelay is the wait before a password is said to be wrong.
	WrongPasswordDelay time.Duration
}

// The bounds that a host has no reason to change.
const (
	maxKeys = 20
	// callersToldOfLimit is how many past an address's limit are let in far enough to be told so.
	callersToldOfLimit = 16

	reportEvery       = time.Minute
	reportBurst       = 5
	nameGuessEvery    = 5 * time.Second
	nameGuessBurst    = 5
	addressGuessEvery = time.Second
	addressGuessBurst = 120
	// longestGuessWait is how long a password may queue behind others before it is refused.
	longestGuessWait = 15 * time.Second
)

// setLimits makes what is needed to keep to l.Limits.
func (l *Lobby) setLimits() {
	l.pacer = pace.New(l.Limits.Rate)
	l.nameGuesses = pace.NewLimiters[int64](rate.Every(nameGuessEvery), nameGuessBurst)
	l.reports = pace.NewLimiters[int64](rate.Every(reportEvery), reportBurst)
	if perHour := l.Limits.PerAddress; perHour > 0 {
		l.newNames = pace.NewLimiters[netip.Addr](rate.Limit(perHour)*rate.Every(time.Hour), perHour)
		l.addressGuesses = pace.NewLimiters[netip.Addr](rate.Every(addressGuessEvery), addressGuessBurst)
	}
}

// addPlayer counts a character against the limit. A full server still has room for an admin,
// and for a second login of a character that is already in.
func (l *Lobby) addPlayer(name store.Name, admin bool) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	full := l.Limits.Players > 0 && len(l.playing) >= l.Limits.Players
	alreadyIn := l.playing[name.Folded] > 0
	if full && !alreadyIn && !admin {
		return false
	}
	l.playing[name.Folded]++
	return true
}

func (l *Lobby) dropPlayer(name store.Name) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.playing.drop(name.Folded)
}

// CountedAs is what limits by address count by. One IPv6 customer has a whole /64.
func CountedAs(remote netip.Addr) netip.Addr {
	address := remote.Unmap()
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}

// tally counts holders by key, and forgets a key that has none.
type tally[K comparable] map[K]int

func (t tally[K]) drop(key K) {
	t[key]--
	if t[key] == 0 {
		delete(t, key)
	}
}
