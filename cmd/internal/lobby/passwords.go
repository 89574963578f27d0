package lobby

import (
	"context"
	"fmt"

	"clew/cmd/internal/lobby/password"
	"clew/game/view"
	"clew/store"
)

// Passphrase is empty unless this session claimed the name without a key, and has chosen no password since.
func (s *Session) Passphrase() string { return s.passphrase }

// PassphraseNotice is to be shown on joining and on leaving.
func (s *Session) PassphraseNotice() []view.Block {
	if s.passphrase == "" {
		return nil
	}
	s.lobby.gate.RLock()
	defer s.lobby.gate.RUnlock()
	if s.ended && !s.passphraseStillOpens() {
		return nil
	}
	advice := "Keep it: it opens the name {} next time. Or choose your own with `password`."
	if s.lobby.TrustLocal {
		advice = "It opens the name {} if this server is ever opened to others. Or choose your own with `password`."
	}
	return []view.Block{
		view.Format("Your passphrase is {}", view.Span{Role: view.Title, Text: s.passphrase}),
		view.Format(advice, view.Span{Text: s.account.Name}),
	}
}

func (s *Session) passphraseStillOpens() bool {
	now, found := s.lobby.takenAccount(s.name.Text)
	return found && now.Password == s.account.Password
}

// SetPassword also ends the character's other sessions, in case one of them is not the player's.
func (s *Session) SetPassword(ctx context.Context, chosen string) ([]view.Block, error) {
	if err := password.Check(chosen); err != nil {
		return nil, fmt.Errorf("%w, so yours is unchanged", err)
	}
	hash, err := s.lobby.hasher.Hash(ctx, chosen)
	if err != nil {
		return nil, err
	}
	return s.exclusively(func() ([]view.Block, error) { return s.savePassword(store.Password{Hash: hash}) })
}

func (s *Session) savePassword(chosen store.Password) ([]view.Block, error) {
	if s.isUnregistered() {
		return nil, errUnregistered
	}
	if err := s.lobby.Store.SetPassword(s.account.ID, chosen); err != nil {
		return nil, s.storeFailure(err)
	}
	if s.token.Hash != "" {
		s.saveToken() // the store has forgotten every browser, and this one is to stay
	}
	s.caller.learn(chosen)
	s.passphrase = ""
	s.endOthers(s.account.ID, "The password of this name has been changed, so log in again.")
	s.lobby.Log.Info("password set", "name", s.account.Name)
	if s.token.Hash != "" {
		return paragraph("Your password is set. It opens this name in any other browser, and over SSH."), nil
	}
	return paragraph("Your password is set. You will be asked for it whenever you come without a key."), nil
}
