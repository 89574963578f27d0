// Package ssh is the game's SSH door. It speaks the protocol, and leaves all policy to the lobby.
//
// A Server accepts connections. Each connection proves what it can (auth.go), then opens
// sessions. A session enters the lobby, and is handed to package console (play.go), which
// does the playing.
package ssh

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"clew/cmd/internal/lobby"
)

// Config is what a Server needs.
type Config struct {
	Lobby    *lobby.Lobby
	HostKeys *HostKeys
	Log      *slog.Logger
	// Verbs are what Tab completes at the start of a command.
	Verbs []string
	// MaxHandshakes is how many connections may be waiting to log in. More wait to be accepted. 0 is no limit.
	MaxHandshakes int
	// OldClients allows SHA-1 in the key exchange, the host key's signature and the MACs.
	OldClients bool
	// TrustedProxies may say whom a connection is for, by the PROXY protocol.
	TrustedProxies []netip.Prefix
}

// Server lets players into one lobby.
type Server struct {
	Config
	timeouts timeouts
	// handshakes holds a token for each. It is nil if they have no limit.
	handshakes chan struct{}
	// running is ours because gliderlabs' Close does not wait for handlers, which use the database.
	running sync.WaitGroup

	mu          sync.Mutex
	connections map[*connection]struct{}
}

// New makes a server that is not yet listening.
func New(config Config) *Server {
	s := &Server{Config: config, timeouts: defaultTimeouts(), connections: map[*connection]struct{}{}}
	if config.MaxHandshakes > 0 {
		s.handshakes = make(chan struct{}, config.MaxHandshakes)
	}
	return s
}

// Serve lets players in until ctx ends. It then closes the listener and the lobby, which
// says goodbye, and returns once nothing more will touch the store.
func (s *Server) Serve(ctx context.Context, listener net.Listener) {
	context.AfterFunc(ctx, func() { listener.Close() })
	logLimit := rate.Sometimes{Interval: time.Minute}
	for {
		if err := s.takeHandshakeSlot(ctx); err != nil {
			break
		}
		raw, err := listener.Accept()
		if err == nil {
			s.accept(raw)
			continue
		}
		s.freeHandshakeSlot()
		if errors.Is(err, net.ErrClosed) {
			break
		}
		// Most likely the process is out of files, and will have some when a player leaves.
		logLimit.Do(func() { s.Log.Error("cannot accept a connection", "error", err) })
		time.Sleep(250 * time.Millisecond)
	}
	s.stop()
}

// takeHandshakeSlot waits for one, and fails only if ctx ends first.
func (s *Server) takeHandshakeSlot(ctx context.Context) error {
	if s.handshakes == nil {
		return nil
	}
	select {
	case s.handshakes <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *Server) freeHandshakeSlot() {
	if s.handshakes != nil {
		<-s.handshakes
	}
}

func (s *Server) accept(raw net.Conn) {
	c := &connection{server: s, raw: raw}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.connections[c] = struct{}{}
	s.running.Go(func() {
		defer s.forget(c)
		c.serve()
	})
}

func (s *Server) forget(c *connection) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.connections, c)
}

func (s *Server) stop() {
	s.closeConnections(func(c *connection) bool { return !c.isPlaying() })
	s.Lobby.Close()
	// A client that hangs up by itself has had its goodbye, which closing first could cut off.
	deadline := time.AfterFunc(s.timeouts.goodbye, func() {
		s.closeConnections(func(*connection) bool { return true })
	})
	defer deadline.Stop()
	s.running.Wait()
}

func (s *Server) closeConnections(wanted func(*connection) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for c := range s.connections {
		if wanted(c) {
			c.close()
		}
	}
}
