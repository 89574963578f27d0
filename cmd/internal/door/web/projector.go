package web

import (
	"cmp"
	"image/png"
	"net/http"

	"github.com/boombuler/barcode/qr"

	"clew/cmd/internal/lobby"
	"clew/cmd/internal/show/wire"
	"clew/game/view"
)

// projectionJSON is what the page at /race/CODE asks for, again and again. The code is all the proof that it needs.
type projectionJSON struct {
	World string     `json:"world"`
	Link  string     `json:"link"`
	Race  *wire.Race `json:"race"`
}

// withRace finds the race that a request's path names.
func (s *Server) withRace(next func(http.ResponseWriter, *http.Request, *view.Race)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		race := s.Lobby.Game.Race(r.PathValue("code"))
		if race == nil {
			refuse(w, &lobby.Refusal{Reason: noRace, Message: "No race has this code. It has ended, the server has restarted, or the link is mistyped."})
			return
		}
		next(w, r, race)
	}
}

func (s *Server) projectRace(w http.ResponseWriter, r *http.Request, race *view.Race) {
	answer(w, http.StatusOK, projectionJSON{World: s.World, Link: s.joinLink(r, race), Race: wire.RaceOf(race)})
}

// drawJoinLink gives a QR code, with a pixel for each of its squares and no margin.
func (s *Server) drawJoinLink(w http.ResponseWriter, r *http.Request, race *view.Race) {
	picture, err := qr.Encode(s.joinLink(r, race), qr.M, qr.Auto)
	if err != nil {
		refuse(w, &lobby.Refusal{Reason: badRequest, Message: "This server's address is too long for a QR code."})
		return
	}
	w.Header().Set("Content-Type", "image/png")
	_ = png.Encode(w, picture) // it fails only for a client that has gone
}

func (s *Server) joinLink(r *http.Request, race *view.Race) string {
	return lobby.JoinLink(cmp.Or(s.siteReached(r), s.Lobby.WebURL), race.Code)
}
