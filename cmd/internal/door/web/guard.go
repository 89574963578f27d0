package web

import (
	"net/http"
	"strings"

	"clew/cmd/internal/lobby"
)

// contentPolicy lets a page load and reach only this server, and turn no string into markup or script.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; " +
	"frame-ancestors 'none'; base-uri 'none'; form-action 'self'; require-trusted-types-for 'script'"

var securityHeaders = map[string]string{
	"Content-Security-Policy":      contentPolicy,
	"X-Content-Type-Options":       "nosniff",
	"X-Frame-Options":              "DENY",
	"Cross-Origin-Resource-Policy": "same-origin",
	"Permissions-Policy":           "camera=(), microphone=(), geolocation=()",
	// No other site is told a referrer. With no-referrer, some browsers would hide a POST's Origin from this one too.
	"Referrer-Policy": "same-origin",
}

// The reasons for refusing that are this door's own, and are not counted.
const (
	badRequest    lobby.Reason = "bad_request"
	needsPassword lobby.Reason = "password"
	noRace        lobby.Reason = "no_race"
)

// handle is where every request comes in.
func (s *Server) handle(w http.ResponseWriter, r *http.Request) {
	s.setHeaders(w.Header())
	begun := s.beginRequest()
	if !begun {
		refuse(w, &lobby.Refusal{Reason: lobby.Unavailable, Message: "The server is stopping. Try again soon."})
		return
	}
	defer s.running.Done()
	if fault := s.hostFault(r); fault != "" {
		s.Lobby.CountRefusal(lobby.BadOrigin)
		http.Error(w, fault, http.StatusForbidden)
		return
	}
	if actsOnServer(r) && !s.isFromOwnPage(r) {
		s.Lobby.CountRefusal(lobby.BadOrigin)
		refuse(w, s.wrongOrigin())
		return
	}
	fromClient := *r
	fromClient.RemoteAddr = s.clientOf(r).String()
	s.routes.ServeHTTP(w, &fromClient)
}

func (s *Server) setHeaders(header http.Header) {
	for name, value := range securityHeaders {
		header.Set(name, value)
	}
	if s.isHTTPS() {
		// Browsers ignore this over plain HTTP, and complain of it.
		header.Set("Cross-Origin-Opener-Policy", "same-origin")
	}
	// A browser applies this to every port of the name, so it is only for a server that has the usual one.
	if s.isHTTPS() && s.URL != nil && s.URL.Port() == "" && !IsLoopback(s.URL.Hostname()) {
		header.Set("Strict-Transport-Security", "max-age=15552000")
	}
}

// isHTTPS reports whether players come by HTTPS, be it this server's or a proxy's.
func (s *Server) isHTTPS() bool {
	proxyHasTLS := s.URL != nil && s.URL.Scheme == "https"
	return s.TLS != nil || proxyHasTLS
}

// hostFault is empty for a request that was meant for this server.
func (s *Server) hostFault(r *http.Request) string {
	if !s.hosts.allow(r.Host) {
		return "This server does not answer to that name. Its host can allow it: start clew serve with --web-url and the address that players type."
	}
	opensUnasked := s.Lobby.TrustLocal || s.Lobby.OwnGame
	if opensUnasked && isForwarded(r) {
		return "This server trusts everyone who reaches it, so it refuses a proxy. Its host should start clew serve with --web-url and --trusted-proxy."
	}
	return ""
}

func actsOnServer(r *http.Request) bool {
	onlyReads := r.Method == http.MethodGet || r.Method == http.MethodHead
	return !onlyReads || r.URL.Path == socketPath
}

// isFromOwnPage passes a request with no Origin, since that is no browser's, and so has nobody else's cookie.
func (s *Server) isFromOwnPage(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	if origin == "" {
		site := r.Header.Get("Sec-Fetch-Site")
		return site == "" || site == "same-origin"
	}
	if s.URL != nil && origin == s.URL.String() {
		return true
	}
	// A page that went round the proxy would send passwords in the clear, and its browser would drop the Secure cookie.
	isDowngraded := s.isHTTPS() && r.TLS == nil && !IsLoopback(plainName(r.Host))
	return !isDowngraded && strings.EqualFold(origin, directOrigin(r))
}

func (s *Server) wrongOrigin() *lobby.Refusal {
	advice := "If it is this game's own, the host should give it as --web-url."
	if s.URL != nil {
		advice = "This game is at " + s.URL.String()
	}
	return &lobby.Refusal{Reason: lobby.BadOrigin, Message: "That came from a page at another address. " + advice}
}

// directOrigin is that of a page which came straight from this server, by the name in the request.
func directOrigin(r *http.Request) string {
	if r.TLS != nil {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}
