package ssh

import (
	"net"
	"time"

	"golang.org/x/time/rate"
)

// throttledConn slows a client that sends far more than any player does. SSH's window counts
// only a session's data, but x/crypto keeps about 50 bytes for each packet of it, so a window
// filled a byte at a time would take 100 MB. Resizes and other requests have no window at all.
type throttledConn struct {
	net.Conn
	bytes *rate.Limiter
}

func throttle(raw net.Conn) net.Conn {
	return throttledConn{raw, rate.NewLimiter(wireRate, wireBurst)}
}

// Read waits for a second at most, so a connection that is closed meanwhile soon ends.
func (c throttledConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p[:min(len(p), wireRate)])
	reservation := c.bytes.ReserveN(time.Now(), n)
	time.Sleep(reservation.Delay())
	return n, err
}
