package ssh

import (
	"net"
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"clew/cmd/internal/lobby/pace"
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
	// connectionsToldOfLimit is how many past an address's limit are let in far enough to be told so.
	connectionsToldOfLimit = 16
	// wireRate is the bytes a second that a client may send, after wireBurst of them.
	wireRate  = 32 << 10
	wireBurst = 4 << 20

	nameGuessEvery    = 5 * time.Second
	nameGuessBurst    = 5
	addressGuessEvery = time.Second
	addressGuessBurst = 120
	// longestGuessWait is how long a password may queue behind others before it is refused.
	longestGuessWait = 15 * time.Second
)

// setLimits makes what is needed to keep to s.Limits.
func (s *Server) setLimits() {
	s.nameGuesses = newLimiters[int64](rate.Every(nameGuessEvery), nameGuessBurst)
	s.pacer = pace.New(s.Limits.Rate)
	if perHour := s.Limits.PerAddress; perHour > 0 {
		s.newNames = newLimiters[netip.Addr](rate.Limit(perHour)*rate.Every(time.Hour), perHour)
		s.addressGuesses = newLimiters[netip.Addr](rate.Every(addressGuessEvery), addressGuessBurst)
	}
	if s.Limits.Handshakes > 0 {
		s.handshakes = make(chan struct{}, s.Limits.Handshakes)
	}
}

// timeouts are how long the server waits for things.
type timeouts struct {
	login           time.Duration // for a connection to start a game, or answer a password prompt
	write           time.Duration // for a client to take what is written
	goodbye         time.Duration // for clients to hang up when the server stops
	wrongGuessDelay time.Duration // before saying that a password is wrong
}

func defaultTimeouts() timeouts {
	return timeouts{login: time.Minute, write: 30 * time.Second, goodbye: 2 * time.Second, wrongGuessDelay: time.Second}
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
	t[key]--
	if t[key] == 0 {
		delete(t, key)
	}
}
