package ssh

import (
	"context"
	"errors"
	"fmt"

	glider "github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/lobby/names"
	"clew/store"
)

// SSH's authentication only guards names that are taken. Everyone else passes, and a session
// then claims the name or says why it cannot, in words that every client shows.

const wrongGuessMessage = "That password did not open the name.\n" + pickAnother

var errDenied = errors.New("permission denied")

// signedKey is where a connection's Permissions hold the store.Key that signed.
type signedKey struct{}

func (c *connection) authConfig(ctx glider.Context) *gossh.ServerConfig {
	config := &gossh.ServerConfig{
		MaxAuthTries: maxAuthTries,
		// A client may change its name between tries, and glider.Context keeps only the first.
		PreAuthConnCallback: func(login gossh.ServerPreAuthConn) { c.login = login },
		// gliderlabs reports the last key that was offered, and anyone can offer anyone's. Only
		// this is called after a signature, and its Permissions are fresh so that no other
		// method can return them.
		VerifiedPublicKeyCallback: func(_ gossh.ConnMetadata, key gossh.PublicKey, _ *gossh.Permissions, _ string) (*gossh.Permissions, error) {
			return &gossh.Permissions{ExtraData: map[any]any{signedKey{}: describeKey(key, "")}}, nil
		},
		AuthLogCallback: func(_ gossh.ConnMetadata, _ string, err error) {
			if err == nil {
				c.loggedIn = true
				c.server.freeHandshakeSlot()
			}
		},
	}
	config.KeyboardInteractiveCallback = func(_ gossh.ConnMetadata, ask gossh.KeyboardInteractiveChallenge) (*gossh.Permissions, error) {
		opened := c.withoutKey(ctx, ask)
		if opened {
			return &gossh.Permissions{}, nil
		}
		if c.keylessTries < maxKeylessTries && !c.declined {
			return nil, errDenied
		}
		// OpenSSH would go on to the password method and ask again, even for a name that has none.
		// This opens nothing, but it is x/crypto's only way to withdraw a method.
		return nil, &gossh.PartialSuccessError{Next: gossh.ServerAuthCallbacks{PublicKeyCallback: config.PublicKeyCallback}}
	}
	return config
}

// wantedAccount finds the account that the client is now trying to open. A failure to read it
// counts as none: the session looks again, and admits nobody without proof.
func (c *connection) wantedAccount() (account store.Account, found bool) {
	name, err := names.Parse(c.login.User())
	if err != nil {
		return account, false
	}
	account, err = c.server.Store.Account(name)
	return account, err == nil
}

// offerKey declines a key that is not the name's, so that the client tries its next one.
func (c *connection) offerKey(_ glider.Context, key glider.PublicKey) bool {
	account, found := c.wantedAccount()
	if !found {
		return true
	}
	keys, err := c.server.Store.Keys(account.ID)
	return err == nil && indexOfKey(keys, describeKey(key, "").Fingerprint) >= 0
}

// withPassword is for a client that has only the password method, and so answers before it is asked.
func (c *connection) withPassword(ctx glider.Context, password string) bool {
	ask := func(_, instruction string, questions []string, _ []bool) ([]string, error) {
		if len(questions) == 0 {
			return nil, c.login.SendAuthBanner(instruction + "\n")
		}
		return []string{password}, nil
	}
	opened := c.withoutKey(ctx, ask)
	if !opened && !c.declined {
		_, _ = ask("", wrongGuessMessage, nil, nil)
	}
	return opened
}

// withoutKey asks a question only if the name needs its password.
func (c *connection) withoutKey(ctx context.Context, ask gossh.KeyboardInteractiveChallenge) bool {
	c.keylessTries++
	if c.keylessTries > maxKeylessTries {
		c.close()
		return false
	}
	account, found := c.wantedAccount()
	if !found {
		return true
	}
	keys, err := c.server.Store.Keys(account.ID)
	switch {
	case err != nil:
		return false
	case c.server.opensUnasked(account, keys):
		return true
	case account.Password.Hash != "":
		return c.askPassword(ctx, account, ask)
	case len(keys) > 0:
		c.decline(ask, nameTaken, fmt.Sprintf("The name %s is taken, and opens only to its SSH key.\n%s", account.Name, pickAnother))
	default:
		c.decline(ask, nameTaken, fmt.Sprintf("The name %s was made by \"clew play\", and has no key or password yet.\n%s", account.Name, pickAnother))
	}
	return false
}

// opensUnasked reports whether a server that trusts this machine lets anyone have the name:
// one with a generated passphrase, or one from local play, which has nothing.
func (s *Server) opensUnasked(account store.Account, keys []store.Key) bool {
	if !s.TrustLocal {
		return false
	}
	fromLocalPlay := account.Password.Hash == "" && len(keys) == 0
	return account.Password.Generated || fromLocalPlay
}

// decline explains a failure before the client has a session to be told in.
func (c *connection) decline(ask gossh.KeyboardInteractiveChallenge, reason refusalReason, message string) {
	if c.declined {
		return // clients try three times
	}
	c.declined = true
	c.noteRefusal(c.login.User(), reason)
	// A challenge with no questions, because PuTTY does not show a banner that comes this late.
	_, _ = ask("", message, nil, nil) // a client that has gone needs no reason
}
