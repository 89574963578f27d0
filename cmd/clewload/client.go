package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/sync/errgroup"
)

// endOfReply is a blank line and the prompt. The prompt drawn again under an event has no blank line.
const endOfReply = "\r\n\r\n> "

// stuckAfter is how long past the end of a measurement a client waits, before it counts as dropped.
const stuckAfter = time.Minute

// The size of each client's terminal.
const screenRows, screenCols = 24, 80

// client is one player at a real SSH connection with a PTY, or else at a page.
type client struct {
	socket   net.Conn
	page     *page
	keyboard io.Writer
	screen   io.Reader
	buffer   []byte
	// moves are a step and the step back, and made counts them.
	moves   [2]string
	made    int
	dropped bool
	// reads and received count the output, in pieces and in bytes.
	reads, received int
}

// join connects as a character, and waits for the first prompt.
func (s *server) join(who character) (*client, error) {
	if s.web != nil {
		return s.joinByPage(who)
	}
	return s.joinBySSH(who)
}

func (s *server) joinByPage(who character) (*client, error) {
	socket, err := net.Dial("tcp", s.webAddress)
	if err != nil {
		return nil, err
	}
	c := &client{socket: socket, moves: who.moves}
	c.setDeadline(0)
	c.page, err = openPage(socket, s.web, who.name)
	if err != nil {
		c.close()
		return nil, fmt.Errorf("%s cannot join: %w", who.name, err)
	}
	return c, nil
}

func (s *server) joinBySSH(who character) (*client, error) {
	socket, err := net.Dial("tcp", s.address)
	if err != nil {
		return nil, err
	}
	c := &client{socket: socket, buffer: make([]byte, 4096), moves: who.moves}
	c.setDeadline(0)
	if err := c.openTerminal(who.name, s.keys); err != nil {
		c.close()
		return nil, fmt.Errorf("%s cannot join: %w", who.name, err)
	}
	return c, nil
}

func logIn(socket net.Conn, name string, keys keys) (*ssh.Client, error) {
	conn, channels, requests, err := ssh.NewClientConn(socket, "", &ssh.ClientConfig{
		User:            name,
		Auth:            []ssh.AuthMethod{ssh.PublicKeys(keys.player)},
		HostKeyCallback: ssh.FixedHostKey(keys.host.PublicKey()),
	})
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(conn, channels, requests), nil
}

// openSession logs in, and connects the keyboard and the screen to a session that is yet to be started.
func (c *client) openSession(name string, keys keys) (*ssh.Session, error) {
	conn, err := logIn(c.socket, name, keys)
	if err != nil {
		return nil, err
	}
	session, err := conn.NewSession()
	if err != nil {
		return nil, err
	}
	c.keyboard, err = session.StdinPipe()
	if err != nil {
		return nil, err
	}
	c.screen, err = session.StdoutPipe()
	return session, err
}

func (c *client) openTerminal(name string, keys keys) error {
	session, err := c.openSession(name, keys)
	if err != nil {
		return err
	}
	if err := session.RequestPty("xterm-256color", screenRows, screenCols, nil); err != nil {
		return err
	}
	if err := session.Shell(); err != nil {
		return err
	}
	return c.awaitPrompt()
}

// setDeadline bounds the client's next piece of work, so that a stuck server cannot hang the benchmark.
func (c *client) setDeadline(span time.Duration) {
	_ = c.socket.SetDeadline(time.Now().Add(span + stuckAfter)) // a closed socket fails at its next use
}

func (c *client) move() error {
	line := c.moves[c.made%2]
	c.made++
	return c.ask(line)
}

// ask types a line and waits for the prompt after its reply.
func (c *client) ask(line string) error {
	if c.page != nil {
		return c.page.ask(line)
	}
	if err := c.press(line + "\r"); err != nil {
		return err
	}
	return c.awaitPrompt()
}

func (c *client) press(keys string) error {
	_, err := io.WriteString(c.keyboard, keys)
	return err
}

func (c *client) awaitPrompt() error {
	kept := 0 // bytes from the last read, in which endOfReply may have begun
	for {
		n, err := c.screen.Read(c.buffer[kept:])
		c.reads++
		c.received += n
		seen := c.buffer[:kept+n]
		if bytes.Contains(seen, []byte(endOfReply)) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("no prompt: %w", err)
		}
		kept = copy(c.buffer, seen[max(0, len(seen)-len(endOfReply)):])
	}
}

func (c *client) close() { c.socket.Close() }

// crowd is players who are connected at once.
type crowd []*client

// joinAll connects every character, a few at a time.
func (s *server) joinAll(ctx context.Context, characters []character) (crowd, error) {
	players := make(crowd, len(characters))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(16)
	for i, who := range characters {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			c, err := s.join(who)
			if err != nil {
				return err
			}
			players[i] = c
			return c.socket.SetDeadline(time.Time{}) // the rest may take long to join
		})
	}
	if err := group.Wait(); err != nil {
		players.close()
		return nil, err
	}
	return players, nil
}

func (players crowd) close() {
	for _, c := range players {
		if c != nil {
			c.close()
		}
	}
}
