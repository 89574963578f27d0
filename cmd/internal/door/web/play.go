package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"
	"sync"

	"github.com/coder/websocket"

	"clew/cmd/internal/door/console"
	"clew/cmd/internal/lobby"
)

// openSocket returns as soon as the socket has a goroutine, so that the request's memory is not held for the whole game.
func (s *Server) openSocket(w http.ResponseWriter, r *http.Request) {
	caller := s.Lobby.Connect(parsePeer(r.RemoteAddr))
	if caller == nil {
		refuse(w, s.Lobby.AddressIsFull())
		return
	}
	ws, err := s.upgrade(w, r)
	if err != nil {
		caller.Close()
		return
	}
	login := lobby.Login{Token: s.tokenOf(r), Draws: true, Site: s.siteReached(r)}
	s.running.Go(func() {
		defer caller.Close()
		s.serveSocket(ws, caller, login)
	})
}

// siteReached is the address for links, since what reached the server from one browser is likeliest to from a phone.
// It is empty where the lobby's own is better.
func (s *Server) siteReached(r *http.Request) string {
	if s.URL != nil || IsLoopback(plainName(r.Host)) {
		return ""
	}
	return directOrigin(r)
}

// serveSocket is a socket's whole life.
func (s *Server) serveSocket(ws *socket, caller *lobby.Caller, login lobby.Login) {
	var reading sync.WaitGroup
	defer reading.Wait()
	defer ws.close()
	defer s.recoverPanic(ws)
	stopWatching := context.AfterFunc(s.closed, func() { ws.closeSoon() })
	defer stopWatching()
	messages := make(chan []byte, queuedMessages)
	reading.Go(func() {
		defer close(messages)
		defer s.recoverPanic(ws)
		ws.fail(ws.readInto(messages))
	})
	refused := s.visit(ws, caller, login, messages)
	if refused != nil {
		ws.closeSoon()
		ws.refuse(refused)
	}
}

// visit gives a refusal if the page is owed one.
func (s *Server) visit(ws *socket, caller *lobby.Caller, login lobby.Login, messages <-chan []byte) *lobby.Refusal {
	if login.Token == "" {
		return lobby.NotLoggedIn()
	}
	player, refused := caller.Enter(ws.ctx, login)
	if refused != nil {
		return refused
	}
	var err error
	defer func() { player.Leave(unlessMeant(err)) }()
	s.noteNewest(player.Name(), ws)
	defer s.forget(player.Name(), ws)
	err = console.Page(ws.ctx, player.Seat, messages, ws, console.ServedOptions(ws.ctx, s.Lobby, player, s.Verbs))
	if err == nil {
		err = context.Cause(ws.ctx)
	}
	if errors.Is(err, errTooLong) {
		caller.NoteRefusal(player.Name(), lobby.TooMuchInput)
		return &lobby.Refusal{Reason: lobby.TooMuchInput, Message: fmt.Sprintf("That was over %d KiB, so it was not played.", maxMessageBytes>>10)}
	}
	return nil
}

// unlessMeant is nil for a page that closed its socket in good order, as on leaving or reloading.
func unlessMeant(cause error) error {
	if websocket.CloseStatus(cause) != -1 {
		return nil
	}
	return cause
}

// noteNewest hurries the socket that this one has taken over. If that is dead, and stuck in a write, it
// may be holding its account's turn to play.
func (s *Server) noteNewest(name string, ws *socket) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if older := s.newest[name]; older != nil {
		older.closeSoon()
	}
	s.newest[name] = ws
}

func (s *Server) forget(name string, ws *socket) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.newest[name] == ws {
		delete(s.newest, name)
	}
}

// recoverPanic is deferred by every goroutine that a page can drive, so that a fault costs one socket and not the process.
func (s *Server) recoverPanic(ws *socket) {
	if fault := recover(); fault != nil {
		s.Log.Error("closed a connection after a panic", "address", ws.raw.RemoteAddr().String(), "panic", fault, "stack", string(debug.Stack()))
		ws.abandon(errors.New("caused a panic"))
	}
}
