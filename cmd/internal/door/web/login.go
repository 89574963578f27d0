package web

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"time"

	"clew/cmd/internal/lobby"
)

type meJSON struct {
	World     string `json:"world"`
	Name      string `json:"name"`
	Suggested string `json:"suggested"`
	Local     bool   `json:"local"`
}

type loginJSON struct {
	Name     string `json:"name"`
	Password string `json:"password"`
	Link     string `json:"link"`
}

type admissionJSON struct {
	Name       string `json:"name"`
	Passphrase string `json:"passphrase,omitempty"`
}

// me tells a page whom its browser is logged in as. Every visit begins with it, so it renews the cookie.
func (s *Server) me(w http.ResponseWriter, r *http.Request) {
	token := s.tokenOf(r)
	name, refused := s.Lobby.Recognise(token)
	if refused != nil {
		refuse(w, refused)
		return
	}
	if name != "" {
		s.setCookie(w, r, token, lobby.BrowserLife)
	}
	answer(w, http.StatusOK, meJSON{World: s.World, Name: name, Suggested: s.Suggested, Local: s.Lobby.OwnGame})
}

func (s *Server) login(w http.ResponseWriter, r *http.Request) {
	admission, refused := s.admit(w, r)
	if refused != nil {
		refuse(w, refused)
		return
	}
	// The browser is about to lose its old token, which nobody could then log out. The lobby logs a failure.
	_ = s.Lobby.LogOut(s.tokenOf(r))
	s.setCookie(w, r, admission.Token, lobby.BrowserLife)
	answer(w, http.StatusOK, admissionJSON{Name: admission.Name, Passphrase: admission.Passphrase})
}

func (s *Server) admit(w http.ResponseWriter, r *http.Request) (lobby.Admission, *lobby.Refusal) {
	form, refused := readLogin(w, r)
	if refused != nil {
		return lobby.Admission{}, refused
	}
	caller := s.Lobby.Connect(parsePeer(r.RemoteAddr))
	if caller == nil {
		return lobby.Admission{}, s.Lobby.AddressIsFull()
	}
	defer caller.Close()
	if form.Link != "" {
		return caller.Admit(r.Context(), lobby.Login{Link: form.Link})
	}
	if refused := prove(r.Context(), caller, form); refused != nil {
		return lobby.Admission{}, refused
	}
	return caller.Admit(r.Context(), lobby.Login{Name: form.Name})
}

func readLogin(w http.ResponseWriter, r *http.Request) (form loginJSON, refused *lobby.Refusal) {
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxLoginBytes)).Decode(&form)
	if _, tooLong := errors.AsType[*http.MaxBytesError](err); tooLong {
		return form, &lobby.Refusal{Reason: lobby.TooMuchInput, Message: "That is far too long for a name or a password."}
	}
	if err != nil {
		return form, &lobby.Refusal{Reason: badRequest, Message: "A login is a JSON object, with a name and perhaps a password, or else a link."}
	}
	form.Name = strings.TrimSpace(form.Name) // a phone's keyboard adds a space to a word that it completes
	return form, nil
}

// prove tries the password, if the name needs one.
func prove(ctx context.Context, caller *lobby.Caller, form loginJSON) *lobby.Refusal {
	challenge, refused := caller.Challenge(form.Name)
	if challenge == nil {
		return refused
	}
	if form.Password != "" {
		return caller.Answer(ctx, challenge, form.Password)
	}
	wanted := "password"
	if challenge.IsPassphrase {
		wanted = "passphrase"
	}
	return &lobby.Refusal{Reason: needsPassword, Message: challenge.Message + " If it is yours, give its " + wanted + "."}
}

func (s *Server) logout(w http.ResponseWriter, r *http.Request) {
	refused := s.Lobby.LogOut(s.tokenOf(r))
	if refused != nil {
		refuse(w, refused)
		return
	}
	s.setCookie(w, r, "", -time.Second)
	w.WriteHeader(http.StatusNoContent)
}
