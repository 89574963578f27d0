package ssh

import (
	"errors"
	"fmt"
	"slices"

	"clew/cmd/internal/lobby/names"
	"clew/cmd/internal/lobby/password"
	"clew/game/host"
	"clew/store"
)

// join seats the player under the name that they gave. After it succeeds, call leave.
func (p *player) join(user string, oneLine bool) error {
	if p.overLimit {
		return refusal{tooManyConnections, fmt.Sprintf(
			"There are already %d connections from your address, which is this server's limit.", p.server.Limits.PerAddress)}
	}
	name, err := names.Parse(user)
	if err != nil {
		return unusableName(err)
	}
	p.name = name
	p.admin = slices.Contains(p.server.AdminKeys, p.key.Fingerprint)
	added := p.server.addPlayer(p.name, p.admin)
	if !added {
		return refusal{serverFull, fmt.Sprintf("The server is full, with %d players. Try again later.", p.server.Limits.Players)}
	}
	if err := p.takeSeat(oneLine); err != nil {
		p.server.dropPlayer(p.name)
		return err
	}
	return nil
}

func (p *player) leave() {
	p.seat.Leave()
	p.server.dropPlayer(p.name)
}

func (p *player) takeSeat(oneLine bool) (err error) {
	p.server.moderation.RLock()
	defer p.server.moderation.RUnlock()
	if err := p.findAccount(); err != nil {
		return err
	}
	if p.account.Banned {
		return refusal{banned, fmt.Sprintf("The name %s is banned from this server.", p.account.Name)}
	}
	p.seat, err = p.server.Game.Join(host.Guest{
		ID:      p.account.ID,
		Name:    p.account.Name,
		Admin:   p.admin,
		Muted:   p.account.Muted,
		OneLine: oneLine,
	})
	return err
}

// findAccount claims a free name only now, when there is a session to show its passphrase in.
func (p *player) findAccount() (err error) {
	p.account, err = p.server.Store.Account(p.name)
	if errors.Is(err, store.ErrNoAccount) {
		err = p.claim()
		if err == nil {
			return nil
		}
	}
	if errors.Is(err, store.ErrNameTaken) {
		// Another session claimed it in between.
		p.account, err = p.server.Store.Account(p.name)
	}
	switch {
	case errors.Is(err, store.ErrLookalike):
		return unusableName(err)
	case err != nil:
		return err
	}
	return p.checkProof()
}

// claim makes an account that opens to the player's key, or else to a new passphrase.
func (p *player) claim() error {
	keyBanned, err := p.server.Store.KeyBanned(p.key.Fingerprint)
	if err != nil {
		return err
	}
	if keyBanned && !p.admin {
		return refusal{banned, "Your key belongs to a name that is banned from this server."}
	}
	wait, refund := p.server.newNames.reserve(p.address)
	if wait > 0 {
		refund()
		return refusal{tooManyNames, "Too many new names have come from your address in the last hour. Use one that you have, or try again later."}
	}
	var keys []store.Key
	var passphrase, hash string
	if p.key.Fingerprint == "" {
		passphrase, hash = password.Generate()
	} else {
		keys = []store.Key{p.key}
	}
	account, err := p.server.Store.CreateAccount(p.name, store.Password{Hash: hash, Generated: hash != ""}, keys...)
	if err != nil {
		refund()
		return err
	}
	p.account = account
	p.passphrase = passphrase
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
	return refusal{nameTaken, takenMessage(p.account.Name)}
}

// addPlayer counts a character against the limit. A full server still has room for an admin,
// and for a second login of a character that is already in.
func (s *Server) addPlayer(name store.Name, admin bool) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	full := s.Limits.Players > 0 && len(s.playing) >= s.Limits.Players
	alreadyIn := s.playing[name.Folded] > 0
	if full && !alreadyIn && !admin {
		return false
	}
	s.playing[name.Folded]++
	return true
}

func (s *Server) dropPlayer(name store.Name) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.playing.drop(name.Folded)
}

func (s *Server) isPlaying(name store.Name) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.playing[name.Folded] > 0
}
