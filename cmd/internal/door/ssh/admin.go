package ssh

import (
	"errors"
	"fmt"

	"clew/cmd/internal/lobby/names"
	"clew/cmd/internal/lobby/password"
	"clew/game/view"
	"clew/store"
)

// moderate carries out an admin's verb, on a player who need not be connected.
func (p *player) moderate(request view.Admin) ([]view.Block, error) {
	if !p.admin {
		return nil, errors.New("only an admin can do that")
	}
	p.server.moderation.Lock()
	defer p.server.moderation.Unlock()
	name, target, err := p.findTarget(request.Player)
	switch {
	case err != nil:
		return nil, err
	case request.Action == view.Ban && target.ID == p.account.ID:
		return nil, errors.New("you cannot ban yourself")
	case request.Action == view.Kick && !p.server.isPlaying(name):
		return nil, fmt.Errorf("nobody is connected as %s", target.Name)
	}
	confirmation, err := p.server.apply(request, target)
	if err != nil {
		return nil, p.storeFailure(err)
	}
	p.server.Log.Info("admin", "by", p.account.Name, "key", p.key.Fingerprint,
		"action", request.Action, "name", target.Name, "reason", request.Reason)
	return confirmation, nil
}

func (p *player) findTarget(text string) (store.Name, store.Account, error) {
	nobody := fmt.Errorf("nobody has the name %q", clip(text, names.MaxLength))
	name, err := names.Parse(text)
	if err != nil {
		return name, store.Account{}, nobody
	}
	target, err := p.server.Store.Account(name)
	switch {
	case errors.Is(err, store.ErrNoAccount) || errors.Is(err, store.ErrLookalike):
		err = nobody
	case err != nil:
		err = p.storeFailure(err)
	}
	return name, target, err
}

// apply saves first, so that nobody is told of a ban or a mute that a restart would undo.
func (s *Server) apply(request view.Admin, target store.Account) ([]view.Block, error) {
	switch request.Action {
	case view.Kick:
		s.Game.Kick(target.ID, withReason("An admin has put you out of the game", request.Reason))
		return paragraph("{} is put out, and may come back.", target.Name), nil
	case view.Ban:
		if err := s.Store.SetBanned(target.ID, true); err != nil {
			return nil, err
		}
		s.Game.Kick(target.ID, withReason("An admin has banned you from this server", request.Reason))
		return paragraph("{} is banned, and their keys can claim no new name.", target.Name), nil
	case view.Unban:
		err := s.Store.SetBanned(target.ID, false)
		return paragraph("{} may come back.", target.Name), err
	case view.Mute:
		err := s.setMuted(target.ID, true)
		return paragraph("{} is muted.", target.Name), err
	case view.Unmute:
		err := s.setMuted(target.ID, false)
		return paragraph("{} may speak again.", target.Name), err
	case view.ResetPassword:
		// Not marked as generated, or a local server would open the name to anyone.
		passphrase, hash := password.Generate()
		err := s.Store.SetPassword(target.ID, store.Password{Hash: hash})
		return paragraph("The password of {} is now {}", target.Name, passphrase), err
	}
	return nil, fmt.Errorf("no such action as %q", request.Action)
}

func (s *Server) setMuted(account int64, muted bool) error {
	if err := s.Store.SetMuted(account, muted); err != nil {
		return err
	}
	s.Game.Mute(account, muted)
	return nil
}

func withReason(what, reason string) string {
	if reason == "" {
		return what + "."
	}
	return what + ": " + reason
}
