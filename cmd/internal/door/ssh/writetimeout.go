package ssh

import (
	"io"
	"time"
)

// timedWriter closes the connection of a client that stops reading. One goroutine at a time writes to it.
type timedWriter struct {
	out     io.Writer
	timeout time.Duration
	timer   *time.Timer
}

func (c *connection) withWriteTimeout(out io.Writer) io.Writer {
	timeout := c.server.timeouts.write
	timer := time.AfterFunc(timeout, c.close)
	timer.Stop() // it runs only during a write
	return timedWriter{out: out, timeout: timeout, timer: timer}
}

func (w timedWriter) Write(text []byte) (int, error) {
	w.timer.Reset(w.timeout)
	defer w.timer.Stop()
	return w.out.Write(text)
}
