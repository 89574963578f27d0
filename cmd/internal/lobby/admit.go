package lobby

import (
	"context"
	"errors"
	"time"

	"clew/cmd/internal/lobby/names"
	"clew/cmd/internal/lobby/password"
	"clew/game/host"
	"clew/store"
)

// Login is who a caller wants to be.
type Login struct {
	Name string
	// Key is the one that has signed for the connection, or the zero Key.
	Key Key
	// OneLine asks for a seat that takes nothing over, and hears nothing.
	OneLine bool
}

// Enter seats a caller in the game. Call Leave on the session that it gives.
func (c *Caller) Enter(ctx context.Context, login Login) (*Session, *Refusal) {
	l := c.lobby
	if account, found := l.takenAccount(login.Name); found {
		if err := l.pacer.Of(account.ID).AwaitJoin(ctx); err != nil {
			return nil, unavailable()
		}
	}
	s := &Session{lobby: l, caller: c, key: login.Key}
	err := s.join(login)
	if err != nil {
		why, expected := errors.AsType[*Refusal](err)
		if !expected {
			l.Log.Error("cannot seat a player", "name", s.name.Text, "error", err)
			why = unavailable()
		}
		if s.passphrase != "" {
			why.Message += " The name is now yours, and its passphrase is " + s.passphrase
		}
		return nil, c.refuse(login.Name, why)
	}
	s.began = time.Now()
	l.metrics.logins.Inc()
	l.Log.Info("joined", "name", s.account.Name, "address", c.remote.String(), "key", s.key.Fingerprint, "admin", s.admin.Load())
	return s, nil
}

func (s *Session) join(login Login) (err error) {
	l := s.lobby
	if s.caller.overLimit {
		return refusal(TooManyConnections, "There are already %d connections from your address, which is this server's limit.", l.Limits.PerAddress)
	}
	s.name, err = names.Parse(login.Name)
	if err != nil {
		return unusableName(err)
	}
	l.gate.RLock()
	defer l.gate.RUnlock()
	s.admin.Store(l.policy.isAdmin(s.key.Fingerprint))
	if !s.isInvited() {
		return refusal(NotOnRoster, "This server is only for the names on its roster, and %s is not one of them.", s.name.Text)
	}
	added := l.addPlayer(s.name, s.admin.Load())
	if !added {
		return refusal(ServerFull, "The server is full, with %d players. Try again later.", l.Limits.Players)
	}
	if err := s.takeSeat(login.OneLine); err != nil {
		l.dropPlayer(s.name)
		return err
	}
	s.motd = l.policy.motd
	l.addSession(s)
	return nil
}

func (s *Session) isInvited() bool {
	roster := s.lobby.policy.roster
	return roster == nil || roster.lists(s.name) || s.admin.Load()
}

func (s *Session) takeSeat(oneLine bool) (err error) {
	if err := s.findAccount(); err != nil {
		return err
	}
	if s.account.Banned {
		return refusal(Banned, "The name %s is banned from this server.", s.account.Name)
	}
	s.Seat, err = s.lobby.Game.Join(host.Guest{
		ID:      s.account.ID,
		Name:    s.account.Name,
		Admin:   s.admin.Load(),
		Muted:   s.account.Muted,
		OneLine: oneLine,
	})
	return err
}

// findAccount claims a free name only now, when there is a session to show its passphrase in.
func (s *Session) findAccount() (err error) {
	s.account, err = s.lobby.Store.Account(s.name)
	if errors.Is(err, store.ErrNoAccount) {
		err = s.claim()
		if err == nil {
			return nil
		}
	}
	if errors.Is(err, store.ErrNameTaken) {
		// Another session claimed it in between.
		s.account, err = s.lobby.Store.Account(s.name)
	}
	switch {
	case errors.Is(err, store.ErrLookalike):
		return unusableName(err)
	case err != nil:
		return err
	}
	return s.checkProof()
}

// claim makes an account that opens to the player's key, or else to a new passphrase.
func (s *Session) claim() error {
	l := s.lobby
	if err := s.checkClaim(); err != nil {
		return err
	}
	wait, refund := l.newNames.Reserve(s.caller.address)
	if wait > 0 {
		refund()
		return refusal(TooManyNames, "Too many new names have come from your address in the last hour. Use one that you have, or try again later.")
	}
	var keys []store.Key
	var passphrase, hash string
	if s.key.Fingerprint == "" {
		passphrase, hash = password.Generate()
	} else {
		keys = []store.Key{s.key.saved(true)}
	}
	account, err := l.Store.CreateAccount(s.name, store.Password{Hash: hash, Generated: hash != ""}, keys...)
	if err != nil {
		refund()
		return s.admitUnregistered(err)
	}
	s.account = account
	s.passphrase = passphrase
	s.caller.learn(account.Password)
	l.metrics.characters.Inc()
	return nil
}

// checkClaim says why this player may not have this free name.
func (s *Session) checkClaim() error {
	l := s.lobby
	if l.policy.roster != nil && l.policy.roster.lists(s.name) {
		// An admin has deleted or renamed it since the roster was read.
		return refusal(NotOnRoster, "The name %s has no passphrase yet. Ask the host to reload the roster.", s.name.Text)
	}
	if s.admin.Load() {
		return nil
	}
	if names.ClaimsOffice(s.name) {
		return unusableName(errors.New("it could pass for an admin's or a teacher's"))
	}
	if refused := l.checkStrength(s.key); refused != nil {
		return refused
	}
	return s.checkKeyNotBanned()
}

func (s *Session) checkKeyNotBanned() error {
	if s.key.Fingerprint == "" || s.admin.Load() {
		return nil
	}
	banned, err := s.lobby.Store.KeyBanned(s.key.Fingerprint)
	if banned {
		return refusal(Banned, "Your key belongs to a name that is banned from this server.")
	}
	return err
}

// checkProof does not rely on a door's having asked for proof, because a free name needs
// none, and the name may have been claimed since.
func (s *Session) checkProof() error {
	l := s.lobby
	keys, err := l.Store.Keys(s.account.ID)
	if err != nil {
		return err
	}
	if i := indexOfKey(keys, s.key.Fingerprint); i >= 0 {
		return s.openWithKey(keys[i])
	}
	if s.caller.knows(s.account.Password) || l.opensUnasked(s.account, keys) {
		return nil
	}
	return refusal(NameTaken, "The name %s is taken.", s.account.Name)
}

// openWithKey notes that one of the account's keys has signed, and so is really its player's.
func (s *Session) openWithKey(key store.Key) error {
	if s.account.Banned {
		return nil // takeSeat says so, and the key is not drawn into the ban
	}
	if err := s.checkKeyNotBanned(); err != nil {
		return err
	}
	if key.Signed {
		return nil
	}
	key.Signed = true
	err := s.lobby.Store.SaveKey(s.account.ID, key)
	if s.admin.Load() {
		return nil // an admin is needed most when the disk is full
	}
	return err
}
