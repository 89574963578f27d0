package web

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/netip"

	"clew/cmd/internal/door/web/pages"
	"clew/cmd/internal/lobby"
	"clew/cmd/internal/lobby/pace"
)

const socketPath = "/ws"

func (s *Server) newRoutes() http.Handler {
	routes := http.NewServeMux()
	routes.Handle("/", pages.Handler())
	routes.Handle("/api/lab/", s.Lab)
	routes.Handle("GET /api/me", s.rationed(s.requests, s.me))
	routes.Handle("POST /api/login", s.rationed(s.requests, s.login))
	routes.Handle("POST /api/logout", s.rationed(s.requests, s.logout))
	routes.Handle("GET "+socketPath, s.rationed(s.requests, s.openSocket))
	routes.Handle("GET /api/race/{code}", s.rationed(s.polls, s.withRace(s.projectRace)))
	routes.Handle("GET /api/race/{code}/qr.png", s.rationed(s.polls, s.withRace(s.drawJoinLink)))
	return routes
}

// rationed counts a request against one of its address's allowances.
func (s *Server) rationed(allowance *pace.Limiters[netip.Addr], next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		allowed := allowance.Take(lobby.CountedAs(parsePeer(r.RemoteAddr).Addr()))
		if !allowed {
			s.Lobby.CountRefusal(lobby.TooManyRequests)
			refuse(w, &lobby.Refusal{Reason: lobby.TooManyRequests, Message: "Too many requests have come from your address. Try again in a moment."})
			return
		}
		next(w, r)
	}
}

// refusalJSON is the body of a refused request, and the only message of a refused socket.
type refusalJSON struct {
	Type    string       `json:"type,omitempty"`
	Reason  lobby.Reason `json:"reason"`
	Message string       `json:"message"`
}

// statuses has each reason that is not a plain 403.
var statuses = map[lobby.Reason]int{
	badRequest:               http.StatusBadRequest,
	lobby.BadName:            http.StatusBadRequest,
	noRace:                   http.StatusNotFound,
	needsPassword:            http.StatusUnauthorized,
	lobby.TooMuchInput:       http.StatusRequestEntityTooLarge,
	lobby.TooManyRequests:    http.StatusTooManyRequests,
	lobby.TooManyConnections: http.StatusTooManyRequests,
	lobby.TooManyGuesses:     http.StatusTooManyRequests,
	lobby.TooManyNames:       http.StatusTooManyRequests,
	lobby.ServerFull:         http.StatusServiceUnavailable,
	lobby.Unavailable:        http.StatusServiceUnavailable,
}

func refuse(w http.ResponseWriter, why *lobby.Refusal) {
	answer(w, cmp.Or(statuses[why.Reason], http.StatusForbidden), refusalJSON{Reason: why.Reason, Message: explain(why)})
}

// explain adds to the lobby's words what to do next in a browser.
func explain(why *lobby.Refusal) string {
	if why.NeedsKey {
		return why.Message + ` If it is yours, join over SSH and type "web" for a link that opens it here.`
	}
	return why.Message
}

func answer[T refusalJSON | meJSON | admissionJSON | projectionJSON](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // it fails only for a client that has gone
}
