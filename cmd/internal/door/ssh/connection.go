package ssh

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"runtime/debug"
	"sync"
	"time"

	glider "github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/lobby"
)

// connection is one client, from its first byte to its last.
type connection struct {
	server  *Server
	raw     net.Conn
	caller  *lobby.Caller
	backlog backlog

	// These belong to the goroutine that does the handshake.
	login        gossh.ServerPreAuthConn
	keylessTries int
	// declined means that the client has been told why it cannot log in.
	declined bool
	// toldOfKey means that it has been told why a key will not do.
	toldOfKey bool
	loggedIn  bool
	// signed does not change after the handshake.
	signed signature

	// noGameTimer closes a connection that plays no game. gliderlabs has no handshake timeout,
	// and overwrites any deadline that is set on the socket.
	noGameTimer *time.Timer
	// games counts the sessions that are playing. Add is called under mu, and only until ended.
	games sync.WaitGroup

	mu       sync.Mutex
	sessions int
	playing  int
	ended    bool
}

// serve returns when the client has gone and its games have ended.
func (c *connection) serve() {
	c.noGameTimer = time.AfterFunc(c.server.timeouts.login, c.close)
	defer c.end()
	defer c.recoverPanic()
	wire, remote := c.server.behindProxy(c.raw)
	c.caller = c.server.Lobby.Connect(remote)
	if c.caller == nil {
		return
	}
	if c.server.Lobby.Limits.Rate > 0 {
		wire = throttle(wire, c.server.Lobby.Limits.Rate, &c.backlog)
	}
	wire, wanted, err := greet(wire, c.server.timeouts.proposal)
	if err != nil {
		return
	}
	// A server for each connection lets the callbacks be its methods. Only sessions are
	// handled, so forwarding of every kind is refused.
	handler := &glider.Server{
		Version:                  software,
		HostSigners:              []glider.Signer{c.server.hostKeyFor(wanted)},
		ConnectionFailedCallback: c.noteFailure,
		ServerConfigCallback:     c.authConfig,
		// Without these two gliderlabs would let everyone in. authConfig adds keyboard-interactive.
		PublicKeyHandler: c.offerKey,
		PasswordHandler:  c.withPassword,
		ChannelHandlers:  map[string]glider.ChannelHandler{"session": c.openSession},
	}
	handler.HandleConn(wire)
}

// noteFailure tells the host of a client that shares no algorithm with the server. It cannot be told itself.
func (c *connection) noteFailure(_ net.Conn, err error) {
	if failure, ok := errors.AsType[*gossh.AlgorithmNegotiationError](err); ok {
		c.caller.NoteRefusal("", lobby.OldClient, slog.String("lacks", failure.What), slog.Bool("old-clients", c.server.OldClients))
	}
}

func (c *connection) end() {
	if !c.loggedIn {
		c.server.freeHandshakeSlot()
	}
	c.mu.Lock()
	c.ended = true
	c.mu.Unlock()
	c.games.Wait()
	c.noGameTimer.Stop()
	c.close()
	if c.caller != nil {
		c.caller.Close()
	}
}

// close is the only way to free a write to a client that has stopped reading.
func (c *connection) close() { c.raw.Close() }

// recoverPanic is deferred by each of our goroutines that a client can drive, so that a fault costs
// one connection and not the process. A console that plays in the background catches its own.
func (c *connection) recoverPanic() {
	if fault := recover(); fault != nil {
		c.closeAfterPanic(fmt.Sprintf("%v\n%s", fault, debug.Stack()))
	}
}

func (c *connection) closeAfterPanic(faultAndStack string) {
	c.server.Log.Error("closed a connection after a panic", "address", c.raw.RemoteAddr().String(), "panic", faultAndStack)
	c.close()
}

// addSession reports whether there is room for one more.
func (c *connection) addSession() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.sessions == maxSessions {
		return false
	}
	c.sessions++
	return true
}

func (c *connection) dropSession() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sessions--
}

// startGame reports false if the client has already gone.
func (c *connection) startGame() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.ended {
		return false
	}
	c.playing++
	c.games.Add(1)
	c.noGameTimer.Stop()
	return true
}

func (c *connection) endGame() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.playing--
	if c.playing == 0 {
		c.noGameTimer.Reset(c.server.timeouts.login)
	}
	c.games.Done()
}

func (c *connection) isPlaying() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.playing > 0
}
