package ssh

import (
	"context"
	"errors"
	"fmt"

	"clew/cmd/internal/door/password"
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
	return append([]view.Block{view.Format("Your passphrase is {}", view.Span{Role: view.Title, Text: p.passphrase})},
		say(advice, p.account.Name)...)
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
		return nil, p.unsaved(err)
	}
	p.learn(store.Password{Hash: hash})
	p.passphrase = ""
	p.server.Log.Info("password set", "name", p.account.Name)
	return say("Your password is set. You will be asked for it whenever you come without a key."), nil
}

// unsaved logs a failure of the database, whose details are not for players.
func (p *player) unsaved(err error) error {
	p.server.Log.Error("cannot change an account", "by", p.account.Name, "error", err)
	return errors.New("the server could not save that, so nothing has changed; try again soon")
}

// say makes a reply of one paragraph, with a word for each {} in format.
func say(format string, words ...string) []view.Block {
	spans := make([]view.Span, len(words))
	for i, word := range words {
		spans[i].Text = word
	}
	return []view.Block{view.Format(format, spans...)}
}
