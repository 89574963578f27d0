package ssh

import (
	"net"
	"time"

	"golang.org/x/time/rate"
)

const (
	// A connection is read spareReads times a second, and readsPerCommand more for each command of the
	// rate, after readBurst. A faster sender loses nothing: its packets gather, and share a read.
	spareReads      = 20
	readsPerCommand = 2
	readBurst       = 500
)

// throttledConn slows a client that sends far more than any player does. Decrypting is not charged to
// an account, nor is waking for each packet, and resizes and other requests have no window at all.
type throttledConn struct {
	net.Conn
	bytes, reads *rate.Limiter
	backlog      *backlog
}

func throttle(raw net.Conn, commandsPerSecond int, unread *backlog) net.Conn {
	readRate := spareReads + readsPerCommand*rate.Limit(commandsPerSecond)
	return throttledConn{
		Conn:    raw,
		bytes:   rate.NewLimiter(wireRate, wireBurst),
		reads:   rate.NewLimiter(readRate, readBurst),
		backlog: unread,
	}
}

// Read waits for a second at most, so a connection that is closed meanwhile soon ends.
func (c throttledConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p[:min(len(p), wireRate)])
	c.backlog.arrived(n)
	now := time.Now()
	wait := c.bytes.ReserveN(now, n).DelayFrom(now)
	// A read that fills the buffer was not woken for.
	if n < len(p) {
		wait = max(wait, c.reads.ReserveN(now, 1).DelayFrom(now))
	}
	time.Sleep(wait)
	return n, err
}
