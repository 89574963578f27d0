package ssh

import (
	"net"
	"net/netip"
	"runtime/debug"
	"sync"
	"time"

	glider "github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"

	"clew/store"
)

// connection is one client, from its first byte to its last.
type connection struct {
	server  *Server
	raw     net.Conn
	address netip.Addr
	// overLimit means that the address is over its limit, which the client is here to be told.
	overLimit bool

	// These belong to the goroutine that does the handshake.
	login        gossh.ServerPreAuthConn
	keylessTries int
	// declined means that the client has been told why it cannot log in.
	declined bool
	loggedIn bool

	// noGameTimer closes a connection that plays no game. gliderlabs has no handshake timeout,
	// and overwrites any deadline that is set on the socket.
	noGameTimer *time.Timer
	// games counts the sessions that are playing. Add is called under mu, and only until ended.
	games sync.WaitGroup

	mu       sync.Mutex
	sessions int
	playing  int
	ended    bool
	// knownHash is the hash of a password that this client gave, chose or was given. Its salt
	// ties it to one account, and a new password makes it worthless.
	knownHash string
}

// serve returns when the client has gone and its games have ended.
func (c *connection) serve() {
	c.noGameTimer = time.AfterFunc(c.server.timeouts.login, c.close)
	defer c.end()
	defer c.recoverPanic()
	// A server for each connection lets the callbacks be its methods. Only sessions are
	// handled, so forwarding of every kind is refused.
	handler := &glider.Server{
		Version:              "clew",
		HostSigners:          []glider.Signer{c.server.HostKey},
		ServerConfigCallback: c.authConfig,
		// Without these two gliderlabs would let everyone in. authConfig adds keyboard-interactive.
		PublicKeyHandler: c.offerKey,
		PasswordHandler:  c.withPassword,
		ChannelHandlers:  map[string]glider.ChannelHandler{"session": c.openSession},
	}
	handler.HandleConn(c.raw)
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
}

// close is the only way to free a write to a client that has stopped reading.
func (c *connection) close() { c.raw.Close() }

// recoverPanic is deferred by every goroutine that a client can drive, so that a fault costs
// one connection and not the process.
func (c *connection) recoverPanic() {
	if fault := recover(); fault != nil {
		c.server.Log.Error("closed a connection after a panic", "address", c.raw.RemoteAddr().String(),
			"panic", fault, "stack", string(debug.Stack()))
		c.close()
	}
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

// learn notes that this client has a password, so that its later sessions need not ask for it.
func (c *connection) learn(password store.Password) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.knownHash = password.Hash
}

func (c *connection) knows(password store.Password) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.knownHash != "" && c.knownHash == password.Hash
}
