package ssh

import (
	"io"
	"slices"
	"sync"

	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/lobby"
)

const (
	// maxBacklog is the bytes on the wire that a session's unread input may have taken. x/crypto keeps at
	// most 1.4 times that. It has room for SSH's whole window of 2 MiB, in packets of any usual size.
	maxBacklog = 3 << 20
	// quietBytes is what a connection may send before its sessions' other stream is worth a goroutine to empty.
	quietBytes = 64 << 10
)

// backlog caps the memory of a connection's unread input. SSH's window counts only a session's data, but
// x/crypto keeps about 50 bytes for each packet of it, so a window filled a byte at a time would take 100 MB.
//
// Neither the packets nor their session can be seen from here. So all that arrives is put down to every
// session that is not waiting for input, until it has read as much, or has read all that there is.
type backlog struct {
	mu       sync.Mutex
	sessions []*countedChannel
	received int
	overflow bool
}

// countedChannel is a session's channel, whose reading is followed. Its counts are guarded by the backlog's lock.
type countedChannel struct {
	gossh.Channel
	backlog *backlog
	// refuse must end the connection. It is run on a goroutine of its own.
	refuse              func()
	unread              int
	waiting, discarding bool
}

func (b *backlog) follow(channel gossh.Channel, refuse func()) *countedChannel {
	c := &countedChannel{Channel: channel, backlog: b, refuse: refuse}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.sessions = append(b.sessions, c)
	return c
}

func (b *backlog) forget(ended *countedChannel) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.sessions = slices.DeleteFunc(b.sessions, func(c *countedChannel) bool { return c == ended })
}

// arrived counts bytes from the wire.
func (b *backlog) arrived(bytes int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.received += bytes
	allowed := 0
	for _, c := range b.sessions {
		if b.received > quietBytes {
			c.discardErrorStream()
		}
		if !c.waiting {
			c.unread += bytes
			allowed += maxBacklog // since each is also charged for the others
		}
	}
	for _, c := range b.sessions {
		if !c.waiting && c.unread > allowed && !b.overflow {
			b.overflow = true
			go c.refuse()
		}
	}
}

// discardErrorStream empties what no real client sends, and x/crypto would keep. Its goroutine ends with the channel.
func (c *countedChannel) discardErrorStream() {
	if !c.discarding {
		c.discarding = true
		go io.Copy(io.Discard, c.Stderr()) //nolint:errcheck // it fails only when the connection has
	}
}

func (c *countedChannel) Read(p []byte) (int, error) {
	c.backlog.mu.Lock()
	c.waiting = true
	c.backlog.mu.Unlock()

	n, err := c.Channel.Read(p)

	c.backlog.mu.Lock()
	defer c.backlog.mu.Unlock()
	c.waiting = false
	c.unread = max(0, c.unread-n)
	if n < len(p) {
		c.unread = 0 // x/crypto gave all that it had
	}
	return n, err
}

// refuseFlood tells a client why its connection is closed, if it is still reading.
func (s *session) refuseFlood(channel gossh.Channel) {
	const why = "\r\nToo much input is waiting to be played, so the connection is closed. All that was answered is saved. " +
		"Wait for replies before sending more.\r\n"
	defer s.conn.close()
	s.conn.caller.NoteRefusal("", lobby.TooMuchInput)
	_, _ = io.WriteString(s.conn.withWriteTimeout(channel.Stderr()), why)
}
