package ssh

import (
	"errors"
	"fmt"
	"slices"

	"clew/cmd/internal/door/names"
	"clew/cmd/internal/door/password"
	"clew/game/host"
	"clew/store"
)

// player is a session that has been let in as one character.
type player struct {
	*connection
	name    store.Name
	account store.Account
	// key is the one that signed for this connection, or the zero Key.
	key   store.Key
	admin bool
	// passphrase is set if this session claimed the name without a key.
	passphrase string
	seat       *host.Seat
}

// refusal is why a session is turned away: a reason for the log, and a sentence for the player.
type refusal struct{ reason, message string }

func (r refusal) Error() string { return r.message }

// join seats the player under the name that they gave. After it succeeds, call leave.
func (p *player) join(user string, aside bool) (err error) {
	if p.crowded {
		return refusal{tooManyConnections, fmt.Sprintf(
			"There are already %d connections from your address, which is this server's limit.", p.server.Limits.PerAddress)}
	}
	if p.name, err = names.Parse(user); err != nil {
		return unusable(err)
	}
	p.admin = slices.Contains(p.server.AdminKeys, p.key.Fingerprint)
	if !p.server.takePlace(p.name, p.admin) {
		return refusal{full, fmt.Sprintf("The server is full, with %d players. Try again later.", p.server.Limits.Players)}
	}
	if err := p.takeSeat(aside); err != nil {
		p.server.freePlace(p.name)
		return err
	}
	return nil
}

func (p *player) leave() {
	p.seat.Leave()
	p.server.freePlace(p.name)
}

func unusable(why error) refusal {
	return refusal{badName, fmt.Sprintf("That name cannot be used: %v.\nPick another name: it goes before the @ in ssh NAME@HOST.", why)}
}

func (p *player) takeSeat(aside bool) (err error) {
	p.server.moderation.RLock()
	defer p.server.moderation.RUnlock()
	if err := p.findAccount(); err != nil {
		return err
	}
	if p.account.Banned {
		return refusal{banned, fmt.Sprintf("The name %s is banned from this server.", p.account.Name)}
	}
	p.seat, err = p.server.Game.Join(host.Guest{ID: p.account.ID, Name: p.account.Name, Admin: p.admin, Muted: p.account.Muted, OneLine: aside})
	return err
}

// findAccount claims a free name only now, when there is a session to show its passphrase in.
func (p *player) findAccount() (err error) {
	p.account, err = p.server.Store.Account(p.name)
	if errors.Is(err, store.ErrNoAccount) {
		if err = p.claim(); err == nil {
			return nil
		}
	}
	if errors.Is(err, store.ErrNameTaken) {
		p.account, err = p.server.Store.Account(p.name)
	}
	switch {
	case errors.Is(err, store.ErrLookalike):
		return unusable(err)
	case err != nil:
		return err
	}
	return p.checkProof()
}

func (p *player) claim() error {
	var keys []store.Key
	var passphrase, hash string
	if p.key.Fingerprint == "" {
		passphrase, hash = password.Generate()
	} else {
		keys = []store.Key{p.key}
	}
	switch isBanned, err := p.server.Store.KeyBanned(p.key.Fingerprint); {
	case err != nil:
		return err
	case isBanned && !p.admin:
		return refusal{banned, "Your key belongs to a name that is banned from this server."}
	}
	wait, refund := p.server.newcomers.reserve(p.address)
	if wait > 0 {
		refund()
		return refusal{tooManyNames, "Too many new names have come from your address in the last hour. Use one that you have, or try again later."}
	}
	account, err := p.server.Store.CreateAccount(p.name, store.Password{Hash: hash, Generated: hash != ""}, keys...)
	if err != nil {
		refund()
		return err
	}
	p.account, p.passphrase = account, passphrase
	p.learn(account.Password)
	p.server.metrics.characters.Inc()
	return nil
}

// checkProof does not rely on SSH's authentication having passed, because it passes everyone
// for a free name, and the name may have been claimed since.
func (p *player) checkProof() error {
	keys, err := p.server.Store.Keys(p.account.ID)
	if err != nil {
		return err
	}
	if i := indexOfKey(keys, p.key.Fingerprint); i >= 0 {
		if keys[i].Signed {
			return nil
		}
		keys[i].Signed = true
		return p.server.Store.SaveKey(p.account.ID, keys[i])
	}
	if p.knows(p.account.Password) || p.server.opensUnasked(p.account, keys) {
		return nil
	}
	return refusal{nameTaken, fmt.Sprintf("The name %s is taken.\n%s", p.account.Name, pickAnother)}
}

// takePlace counts a character against the limit. A full server still has room for an admin,
// and for a second login of a character that is already in.
func (s *Server) takePlace(name store.Name, admin bool) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if limit := s.Limits.Players; limit > 0 && len(s.playing) >= limit && s.playing[name.Folded] == 0 && !admin {
		return false
	}
	s.playing[name.Folded]++
	return true
}

func (s *Server) freePlace(name store.Name) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.playing.drop(name.Folded)
}

func (s *Server) hasPlace(name store.Name) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.playing[name.Folded] > 0
}
