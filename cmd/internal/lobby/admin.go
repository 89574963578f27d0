package lobby

import (
	"errors"
	"fmt"
	"strings"

	"clew/cmd/internal/lobby/names"
	"clew/cmd/internal/lobby/password"
	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/store"
)

// adminAction is done to one account, with the rest of the line, while the gate is held to write.
// Each saves first, so that nobody is told of something that a restart would undo.
type adminAction func(s *Session, target store.Account, rest string) ([]view.Block, error)

var adminActions = map[string]adminAction{
	view.Kick:          (*Session).kick,
	view.Ban:           (*Session).ban,
	view.Unban:         (*Session).unban,
	view.Mute:          (*Session).mute,
	view.Unmute:        (*Session).unmute,
	view.ResetPassword: (*Session).resetPassword,
	view.Rename:        (*Session).rename,
	view.Delete:        (*Session).delete,
	view.Erase:         (*Session).erase,
}

// Administer carries out an admin's verb, on a player who need not be connected.
func (s *Session) Administer(request view.Admin) ([]view.Block, error) {
	if !s.admin.Load() {
		return nil, errors.New("only an admin can do that")
	}
	switch request.Action {
	case view.ListAccounts:
		return s.listAccounts(request.Player)
	case view.ListBans:
		return s.listBans(request.Player)
	}
	return s.exclusively(func() ([]view.Block, error) { return s.actOn(request) })
}

func (s *Session) actOn(request view.Admin) ([]view.Block, error) {
	act := adminActions[request.Action]
	if act == nil {
		return nil, fmt.Errorf("no such action as %q", request.Action)
	}
	target, err := s.findTarget(request.Player)
	if err != nil {
		return nil, err
	}
	confirmation, err := act(s, target, request.Reason)
	if err != nil {
		return nil, err
	}
	// Every other action can change which notes are shown, or under what name.
	if request.Action != view.Kick && request.Action != view.ResetPassword {
		s.lobby.Game.RereadNotes()
	}
	s.lobby.Log.Info("admin", "by", s.account.Name, "key", s.key.Fingerprint,
		"action", request.Action, "name", target.Name, "reason", request.Reason)
	return confirmation, nil
}

func (s *Session) findTarget(typed string) (store.Account, error) {
	nobody := fmt.Errorf("nobody has the name %q", clip(typed, names.MaxLength))
	name, err := names.Parse(typed)
	if err != nil {
		return store.Account{}, nobody
	}
	target, err := s.lobby.Store.Account(name)
	switch {
	case errors.Is(err, store.ErrNoAccount) || errors.Is(err, store.ErrLookalike):
		err = nobody
	case err != nil:
		err = s.storeFailure(err)
	}
	return target, err
}

func (s *Session) kick(target store.Account, reason string) ([]view.Block, error) {
	sessions := s.lobby.sessionsOf(target.ID)
	if len(sessions) == 0 {
		return nil, fmt.Errorf("nobody is connected as %s", target.Name)
	}
	for _, session := range sessions {
		session.end(withReason("An admin has put you out of the game", reason))
	}
	return paragraph("{} is put out, and may come back.", target.Name), nil
}

func (s *Session) mute(target store.Account, _ string) ([]view.Block, error) {
	return paragraph("{} is muted.", target.Name), s.setMuted(target, true)
}

func (s *Session) unmute(target store.Account, _ string) ([]view.Block, error) {
	return paragraph("{} may speak again.", target.Name), s.setMuted(target, false)
}

func (s *Session) setMuted(target store.Account, muted bool) error {
	if err := s.lobby.Store.SetMuted(target.ID, muted); err != nil {
		return s.storeFailure(err)
	}
	s.lobby.Game.Mute(target.ID, muted)
	return nil
}

// resetPassword takes "keys" for a name that a stranger has been in, and may have added a key to.
func (s *Session) resetPassword(target store.Account, rest string) ([]view.Block, error) {
	keys, err := s.lobby.Store.Keys(target.ID)
	if err != nil {
		return nil, s.storeFailure(err)
	}
	save := s.lobby.Store.SetPassword
	var aboutKeys []view.Block
	if len(keys) > 0 {
		aboutKeys = paragraph("{} can still open the name. `reset-password {} keys` removes those too.", text.Count(len(keys), "key"), target.Name)
	}
	if strings.EqualFold(rest, "keys") {
		save = s.lobby.Store.ResetAccess
		aboutKeys = paragraph("No key opens the name now.")
	}
	// Not marked as generated, or a local server would open the name to anyone.
	passphrase, hash := password.Generate()
	if err := save(target.ID, store.Password{Hash: hash}); err != nil {
		return nil, s.storeFailure(err)
	}
	s.endOthers(target.ID, "An admin has reset the password of this name, so log in again.")
	// The passphrase comes last, where a script finds it.
	return append(aboutKeys, paragraph("The password of {} is now {}", target.Name, passphrase)...), nil
}

func withReason(what, reason string) string {
	if reason == "" {
		return what + "."
	}
	return what + ": " + reason
}
