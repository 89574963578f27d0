package lobby

import (
	"context"
	"errors"
	"time"

	"clew/cmd/internal/lobby/names"
	"clew/game/host"
)

// Login is who a caller wants to be.
type Login struct {
	Name string
	// Key is the one that has signed for the connection, or the zero Key.
	Key Key
	// Token is a browser's, for Enter. Link is the secret of a one-time link, for Admit. Either stands in for Name.
	Token, Link string
	// OneLine asks for a seat that takes nothing over, and hears nothing.
	OneLine bool
	// Draws asks for the views that a page draws from.
	Draws bool
	// Site replaces Config.WebURL in the session's links.
	Site string
}

// Enter seats a caller in the game. Call Leave on the session that it gives.
func (c *Caller) Enter(ctx context.Context, login Login) (*Session, *Refusal) {
	l := c.lobby
	login.Link = "" // only Admit spends one
	s := &Session{lobby: l, caller: c, key: login.Key, site: login.Site}
	refused := s.enter(ctx, login, func() error { return s.takeSeat(login) })
	if refused != nil {
		return nil, refused
	}
	s.began = time.Now()
	l.metrics.logins.Inc()
	l.Log.Info("joined", "name", s.account.Name, "address", c.remote.String(), "key", s.key.Fingerprint, "admin", s.admin.Load(),
		"browser", login.Token != "")
	return s, nil
}

// enter calls letIn, with the gate held to read, if the login passes every check. The name then counts as playing.
func (s *Session) enter(ctx context.Context, login Login, letIn func() error) *Refusal {
	l := s.lobby
	_, name, _ := l.identify(login) // join looks again, and reports any failure
	if account, found := l.takenAccount(name); found {
		if err := l.pacer.Of(account.ID).AwaitJoin(ctx); err != nil {
			return unavailable()
		}
	}
	err := s.join(login, letIn)
	if err == nil {
		return nil
	}
	why, expected := errors.AsType[*Refusal](err)
	if !expected {
		l.Log.Error("cannot seat a player", "name", s.name.Text, "error", err)
		why = unavailable()
	}
	if s.passphrase != "" {
		why.Message += " The name is now yours, and its passphrase is " + s.passphrase
	}
	return s.caller.refuse(name, why)
}

func (s *Session) join(login Login, letIn func() error) error {
	l := s.lobby
	if s.caller.overLimit {
		return l.AddressIsFull()
	}
	l.gate.RLock()
	defer l.gate.RUnlock()
	if err := s.takeName(login); err != nil {
		return err
	}
	s.admin.Store(l.policy.isAdmin(s.key.Fingerprint))
	if !s.isInvited() {
		return refusal(NotOnRoster, "This server is only for the names on its roster, and %s is not one of them.", s.name.Text)
	}
	added := l.addPlayer(s.name, s.admin.Load())
	if !added {
		return refusal(ServerFull, "The server is full, with %d players. Try again later.", l.Limits.Players)
	}
	err := s.openAccount()
	if err == nil {
		err = letIn()
	}
	if err != nil {
		l.dropPlayer(s.name)
	}
	return err
}

func (s *Session) takeName(login Login) error {
	token, name, err := s.lobby.identify(login)
	if err != nil {
		return err
	}
	s.token = token
	s.name, err = names.Parse(name)
	if err != nil {
		return unusableName(err)
	}
	return nil
}

func (s *Session) isInvited() bool {
	roster := s.lobby.policy.roster
	return roster == nil || roster.lists(s.name) || s.admin.Load()
}

func (s *Session) openAccount() error {
	if err := s.findAccount(); err != nil {
		return err
	}
	if s.account.Banned {
		return refusal(Banned, "The name %s is banned from this server.", s.account.Name)
	}
	return nil
}

func (s *Session) takeSeat(login Login) (err error) {
	l := s.lobby
	s.Seat, err = l.Game.Join(host.Guest{
		ID:      s.account.ID,
		Name:    s.account.Name,
		Admin:   s.admin.Load(),
		Muted:   s.account.Muted,
		OneLine: login.OneLine,
		Draws:   login.Draws,
	})
	if err != nil {
		return err
	}
	s.renewToken()
	s.motd = l.policy.motd
	l.addSession(s)
	return nil
}
