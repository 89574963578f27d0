package ssh

import (
	"context"
	"fmt"

	"clew/cmd/internal/lobby/password"
	"clew/game/view"
	"clew/store"
)

// passphraseNotice is shown on joining and on leaving, to the session that claimed the name.
func (p *player) passphraseNotice() []view.Block {
	if p.passphrase == "" {
		return nil
	}
	advice := "Keep it: it opens the name {} next time. Or choose your own with `password`."
	if p.server.TrustLocal {
		advice = "It opens the name {} if this server is ever opened to others. Or choose your own with `password`."
	}
	return []view.Block{
		view.Format("Your passphrase is {}", view.Span{Role: view.Title, Text: p.passphrase}),
		view.Format(advice, view.Span{Text: p.account.Name}),
	}
}

func (p *player) setPassword(ctx context.Context, chosen string) ([]view.Block, error) {
	if err := password.Check(chosen); err != nil {
		return nil, fmt.Errorf("%w, so yours is unchanged", err)
	}
	hash, err := p.server.hasher.Hash(ctx, chosen)
	if err != nil {
		return nil, err
	}
	if err := p.server.Store.SetPassword(p.account.ID, store.Password{Hash: hash}); err != nil {
		return nil, p.storeFailure(err)
	}
	p.learn(store.Password{Hash: hash})
	p.passphrase = ""
	p.server.Log.Info("password set", "name", p.account.Name)
	return paragraph("Your password is set. You will be asked for it whenever you come without a key."), nil
}
