package ssh

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"net"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

const (
	software = "clew"
	greeting = "SSH-2.0-" + software + "\r\n"
	// maxOpening is the most that is read ahead of x/crypto. A client's version and proposal take under 4 KiB.
	maxOpening = 16 << 10
	// maxVersion is the longest version line (RFC 4253, section 4.2).
	maxVersion = 255
)

// greet sends the server's version, and reads ahead to learn which host keys the client can check.
// x/crypto would offer its own before hearing that. It is to be given the connection that comes back,
// on which nothing seems to have happened yet. For a client that waits for the server to go first,
// or says something else, the list is empty.
func greet(conn net.Conn, wait time.Duration) (rewound net.Conn, hostKeys []string, err error) {
	if _, err := io.WriteString(conn, greeting); err != nil {
		return nil, nil, err
	}
	if err := conn.SetReadDeadline(time.Now().Add(wait)); err != nil {
		return nil, nil, err
	}
	var heard bytes.Buffer
	hostKeys = readProposal(bufio.NewReaderSize(io.TeeReader(io.LimitReader(conn, maxOpening), &heard), maxVersion))
	return &greetedConn{Conn: conn, heard: heard.Bytes()}, hostKeys, conn.SetReadDeadline(time.Time{})
}

// readProposal reads a version line, and the packet that follows it (RFC 4253, sections 4.2, 6 and 7.1).
// It gives nil for anything amiss, which x/crypto will then find for itself.
func readProposal(in *bufio.Reader) (hostKeys []string) {
	if _, err := in.ReadSlice('\n'); err != nil {
		return nil
	}
	var header struct {
		Length  uint32
		Padding uint8
	}
	if err := binary.Read(in, binary.BigEndian, &header); err != nil || header.Length == 0 || header.Length > maxOpening {
		return nil
	}
	payload := make([]byte, header.Length-1)
	if _, err := io.ReadFull(in, payload); err != nil {
		return nil
	}
	var proposal struct {
		Cookie       [16]byte `sshtype:"20"`
		KeyExchanges []string
		HostKeys     []string
		Rest         []byte `ssh:"rest"`
	}
	if err := gossh.Unmarshal(payload, &proposal); err != nil {
		return nil
	}
	return proposal.HostKeys
}

// greetedConn repeats what greet heard, and drops the greeting that it has already sent.
type greetedConn struct {
	net.Conn
	heard   []byte
	greeted bool
}

func (c *greetedConn) Read(p []byte) (int, error) {
	if len(c.heard) == 0 {
		c.heard = nil // so that it can be collected
		return c.Conn.Read(p)
	}
	n := copy(p, c.heard)
	c.heard = c.heard[n:]
	return n, nil
}

// Write relies on x/crypto's first write being the version, whole.
func (c *greetedConn) Write(p []byte) (int, error) {
	if c.greeted {
		return c.Conn.Write(p)
	}
	c.greeted = true
	return len(p), nil
}
