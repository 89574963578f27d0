// Package ssh is the game's SSH door: who gets in, the limits that keep strangers from harming
// one another, and the care of keys, passwords and bans.
//
// A Server accepts connections. Each connection proves what it can (auth.go), then opens
// sessions; a session is admitted as a character (admit.go) and handed to a console (play.go).
package ssh

import (
	"context"
	"errors"
	"log/slog"
	"math"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"clew/cmd/internal/door/password"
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
	patience patience
	hasher   *password.Hasher
	metrics  metrics

	commands, chat, nameGuesses *limiters[int64]
	newcomers, addressGuesses   *limiters[netip.Addr]
	handshakes                  chan struct{} // holds a token for each; nil for no limit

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
	limits := config.Limits
	s := &Server{
		Config:         config,
		patience:       defaultPatience(),
		hasher:         password.NewHasher(),
		commands:       newLimiters[int64](limits.Rate > 0, rate.Limit(limits.Rate), commandBurst*min(limits.Rate, math.MaxInt/commandBurst)),
		chat:           newLimiters[int64](limits.Rate > 0, rate.Every(chatEvery), chatBurst),
		nameGuesses:    newLimiters[int64](true, rate.Every(nameGuessEvery), nameGuessBurst),
		newcomers:      newLimiters[netip.Addr](limits.PerAddress > 0, rate.Limit(limits.PerAddress)*rate.Every(time.Hour), limits.PerAddress),
		addressGuesses: newLimiters[netip.Addr](limits.PerAddress > 0, rate.Every(addressGuessEvery), addressGuessBurst),
		connections:    map[*connection]struct{}{},
		byAddress:      tally[netip.Addr]{},
		playing:        tally[string]{},
	}
	if limits.Handshakes > 0 {
		s.handshakes = make(chan struct{}, limits.Handshakes)
	}
	s.registerMetrics()
	return s
}

// Serve lets players in until ctx ends. It then closes the listener and the game, which
// says goodbye, and returns once nothing more will touch the store.
func (s *Server) Serve(ctx context.Context, listener net.Listener) {
	context.AfterFunc(ctx, func() { listener.Close() })
	complaints := rate.Sometimes{Interval: time.Minute}
	for s.awaitHandshakeSlot(ctx) {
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
		complaints.Do(func() { s.Log.Error("cannot accept a connection", "error", err) })
		time.Sleep(250 * time.Millisecond)
	}
	s.stop()
}

func (s *Server) awaitHandshakeSlot(ctx context.Context) bool {
	if s.handshakes == nil {
		return true
	}
	select {
	case s.handshakes <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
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
		c.crowded = s.byAddress[c.address] >= limit
		if s.byAddress[c.address]-courtesyConnections >= limit {
			s.metrics.refusals.WithLabelValues(tooManyConnections).Inc()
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
	impatience := time.AfterFunc(s.patience.goodbye, func() { s.closeConnections(func(*connection) bool { return true }) })
	defer impatience.Stop()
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
