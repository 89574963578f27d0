// Package ssh is the game's SSH door: who gets in, the limits that keep strangers from harming
// one another, and the care of keys, passwords and bans.
//
// A Server accepts connections. Each connection proves what it can (auth.go), then opens
// sessions. A session is admitted as a character (admit.go) and handed to package console
// (play.go), which does the playing.
package ssh

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"clew/cmd/internal/lobby/pace"
	"clew/cmd/internal/lobby/password"
	"clew/game/host"
	"clew/store"
)

// Config is what a Server needs.
type Config struct {
	Game    *host.Host
	Store   *store.Store
	HostKey gossh.Signer
	Log     *slog.Logger
	Metrics prometheus.Registerer
	Limits  Limits
	// Verbs are what Tab completes at the start of a command.
	Verbs []string
	// AdminKeys are the fingerprints of the keys that may kick, ban and so on.
	AdminKeys []string
	// TrustLocal opens a name without its generated passphrase. It is for a server that only
	// this machine can reach.
	TrustLocal bool
}

// Server lets players into one game.
type Server struct {
	Config
	timeouts timeouts
	hasher   *password.Hasher
	metrics  metrics

	// Each of these is nil where the host has lifted its limit.
	pacer                    *pace.Pacer
	nameGuesses              *limiters[int64] // by account
	newNames, addressGuesses *limiters[netip.Addr]
	handshakes               chan struct{} // holds a token for each

	// moderation is held to read while a character joins, so that none slips past a ban or a mute.
	moderation sync.RWMutex
	// keyEdits makes checking and changing a name's keys one step.
	keyEdits sync.Mutex
	// running is ours because gliderlabs' Close does not wait for handlers, which use the database.
	running sync.WaitGroup

	mu          sync.Mutex
	connections map[*connection]struct{}
	byAddress   tally[netip.Addr]
	playing     tally[string] // sessions, by folded name
}

// New makes a server that is not yet listening.
func New(config Config) *Server {
	s := &Server{
		Config:      config,
		timeouts:    defaultTimeouts(),
		hasher:      password.NewHasher(),
		connections: map[*connection]struct{}{},
		byAddress:   tally[netip.Addr]{},
		playing:     tally[string]{},
	}
	s.setLimits()
	s.registerMetrics()
	return s
}

// Serve lets players in until ctx ends. It then closes the listener and the game, which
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
	if s.Limits.Rate > 0 {
		raw = throttle(raw)
	}
	c := &connection{server: s, raw: raw, address: addressOf(raw.RemoteAddr())}
	s.mu.Lock()
	defer s.mu.Unlock()
	if limit := s.Limits.PerAddress; limit > 0 {
		c.overLimit = s.byAddress[c.address] >= limit
		if s.byAddress[c.address]-connectionsToldOfLimit >= limit {
			s.metrics.countRefusal(tooManyConnections)
			s.freeHandshakeSlot()
			raw.Close()
			return
		}
	}
	s.byAddress[c.address]++
	s.connections[c] = struct{}{}
	s.running.Go(func() {
		defer s.forget(c)
		c.serve()
	})
}

func (s *Server) forget(c *connection) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.byAddress.drop(c.address)
	delete(s.connections, c)
}

func (s *Server) stop() {
	s.closeConnections(func(c *connection) bool { return !c.isPlaying() })
	s.Game.Close("The server is stopping. Your game is saved, so come back soon.")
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
