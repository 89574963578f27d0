// Package web is the game's door for browsers. It speaks HTTP and WebSocket, and leaves all policy to the lobby.
//
// Every request passes the guards (guard.go), and is then routed (routes.go). A browser logs in once, and
// keeps a cookie (login.go). Its page opens a socket, which enters the lobby and is handed to package
// console (play.go), which does the playing. A race's projector needs no login (projector.go).
// Package pages holds what the browser runs.
package web

import (
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"sync"

	"clew/cmd/internal/lobby"
	"clew/cmd/internal/lobby/pace"
)

// Config is what a Server needs.
type Config struct {
	Lobby *lobby.Lobby
	Log   *slog.Logger
	// World is the game's name, and Suggested a player's name for the page to offer.
	World, Suggested string
	// Verbs are what the page completes at the start of a command.
	Verbs []string
	// Lab answers all under /api/lab/.
	Lab http.Handler
	// URL is what players type, from ParseURL. It is nil if they come straight to the listener.
	URL *url.URL
	// TLS is nil for plain HTTP.
	TLS *tls.Config
	// TrustedProxies may say whom a request is for, in X-Forwarded-For.
	TrustedProxies []netip.Prefix
}

// Server lets browsers into one lobby.
type Server struct {
	Config
	timeouts    timeouts
	routes      http.Handler
	hosts       hosts
	connections *connections
	// requests limits those that reach the lobby, since each reads the database and may be logged. polls limits those of
	// projectors apart, so that they keep nobody out. Both are nil where the host has lifted the limit on addresses.
	requests, polls *pace.Limiters[netip.Addr]
	// running counts requests and sockets. It is ours because net/http's Close waits for neither.
	running sync.WaitGroup

	// closed ends once the lobby has said goodbye.
	closed     context.Context
	noteClosed context.CancelFunc

	mu      sync.Mutex
	stopped bool
	// newest holds each character's latest socket, by name.
	newest map[string]*socket
}

// New makes a server that is not yet listening.
func New(config Config) *Server {
	perAddress := config.Lobby.Limits.PerAddress
	s := &Server{Config: config, timeouts: defaultTimeouts(), newest: map[string]*socket{}}
	s.requests = requestLimits(perAddress, 1)
	s.polls = requestLimits(perAddress, pollsPerSecond)
	s.connections = newConnections(maxConnections, connectionsPerAddress(perAddress), s.isTrustedProxy)
	s.routes = s.newRoutes()
	s.closed, s.noteClosed = context.WithCancel(context.Background())
	return s
}

// Serve lets browsers in until ctx ends. It then closes the listener and the lobby, which
// says goodbye, and returns once nothing more will touch the store.
func (s *Server) Serve(ctx context.Context, listener net.Listener) {
	s.hosts = newHosts(listener.Addr(), s.URL)
	if s.TLS != nil {
		listener = tls.NewListener(listener, s.TLS)
	}
	server := &http.Server{
		Handler:           http.HandlerFunc(s.handle),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ConnState:         s.connections.note,
		ErrorLog:          newErrorLog(s.Log),
		MaxHeaderBytes:    maxHeaderBytes,
		ReadHeaderTimeout: s.timeouts.header,
		ReadTimeout:       s.timeouts.request,
		WriteTimeout:      s.timeouts.response,
		IdleTimeout:       s.timeouts.idle,
	}
	s.running.Go(func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			s.Log.Error("the web door has failed", "error", err)
		}
	})
	<-ctx.Done()
	s.stop(server)
}

func (s *Server) stop(server *http.Server) {
	s.mu.Lock()
	s.stopped = true
	s.mu.Unlock()
	s.Lobby.Close()
	s.noteClosed()
	// A login that is under way may have a passphrase to deliver.
	grace, cancel := context.WithTimeout(context.Background(), s.timeouts.goodbye)
	defer cancel()
	s.connections.closeUnused()
	if err := server.Shutdown(grace); err != nil {
		server.Close()
	}
	s.running.Wait()
}

// beginRequest reports false if the server is stopping. Otherwise running.Done is owed.
func (s *Server) beginRequest() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.stopped {
		s.running.Add(1)
	}
	return !s.stopped
}
