package lobby

import (
	"errors"

	"clew/cmd/internal/lobby/names"
	"clew/cmd/internal/lobby/password"
	"clew/store"
)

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
	if l.OwnGame {
		return s.claimOwn()
	}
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

// claimOwn makes an account as "clew play" does, with nothing to open it.
func (s *Session) claimOwn() (err error) {
	s.account, err = s.lobby.Store.EnsureAccount(s.name)
	return err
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
	if s.token.Account == s.account.ID {
		return nil
	}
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
		return nil // openAccount says so, and the key is not drawn into the ban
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
