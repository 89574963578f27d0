package web

import (
	"net"
	"time"

	"golang.org/x/time/rate"
)

// A socket may send spareBytes a second, and bytesPerCommand more for each command of the rate, after burstBytes.
const (
	spareBytes      = 16 << 10
	bytesPerCommand = 1 << 10
	burstBytes      = 256 << 10
	// wakeBytes is what each read, message and ping counts for besides, so that tiny ones are not free.
	wakeBytes = 256
)

// throttle slows a socket that sends far more than any page does, and loses nothing. Probes and pings are
// not charged to an account. The zero value limits nothing.
type throttle struct{ bytes *rate.Limiter }

func newThrottle(commandsPerSecond int) throttle {
	if commandsPerSecond == 0 {
		return throttle{}
	}
	return throttle{rate.NewLimiter(spareBytes+bytesPerCommand*rate.Limit(commandsPerSecond), burstBytes)}
}

// pay waits until the socket can afford one more wake-up, with so many bytes.
func (t throttle) pay(bytes int) {
	if t.bytes != nil {
		now := time.Now()
		time.Sleep(t.bytes.ReserveN(now, wakeBytes+bytes).DelayFrom(now))
	}
}

type throttledConn struct {
	net.Conn
	throttle throttle
}

// Read waits for a second at most, so a connection that is closed meanwhile soon ends.
func (c throttledConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p[:min(len(p), spareBytes)])
	c.throttle.pay(n)
	return n, err
}
