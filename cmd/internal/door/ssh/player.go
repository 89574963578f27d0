package ssh

import (
	"errors"
	"fmt"

	"clew/game/host"
	"clew/game/view"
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

// storeFailure logs a failure of the database, whose details are not for players.
func (p *player) storeFailure(err error) error {
	p.server.Log.Error("cannot change an account", "by", p.account.Name, "error", err)
	return errors.New("the server could not save that, so nothing has changed; try again soon")
}

// paragraph makes a reply, with a word for each {} in format.
func paragraph(format string, words ...string) []view.Block {
	spans := make([]view.Span, len(words))
	for i, word := range words {
		spans[i].Text = word
	}
	return []view.Block{view.Format(format, spans...)}
}

// clip keeps the first characters of text.
func clip(text string, most int) string { return fmt.Sprintf("%.*s", most, text) }
