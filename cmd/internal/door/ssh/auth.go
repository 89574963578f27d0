package ssh

import (
	"context"
	"errors"

	glider "github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/lobby"
)

// SSH's authentication only guards names that are taken. Everyone else passes, and a session
// then claims the name or says why it cannot, in words that every client shows.

var errDenied = errors.New("permission denied")

// signature is a key that has signed, and the Permissions that were given for that alone.
type signature struct {
	key         lobby.Key
	permissions *gossh.Permissions
}

// keyOf is the zero Key unless it was a signature that let the connection in.
func (c *connection) keyOf(conn *gossh.ServerConn) lobby.Key {
	if conn.Permissions != c.signed.permissions {
		return lobby.Key{}
	}
	return c.signed.key
}

func (c *connection) authConfig(ctx glider.Context) *gossh.ServerConfig {
	config := &gossh.ServerConfig{
		Config:       algorithms(c.server.OldClients),
		MaxAuthTries: maxAuthTries,
		// A client may change its name between tries, and glider.Context keeps only the first.
		PreAuthConnCallback: func(login gossh.ServerPreAuthConn) { c.login = login },
		// gliderlabs reports the last key that was offered, and anyone can offer anyone's. Only
		// this is called after a signature, and its Permissions are fresh so that no other
		// method can return them.
		VerifiedPublicKeyCallback: func(_ gossh.ConnMetadata, key gossh.PublicKey, _ *gossh.Permissions, _ string) (*gossh.Permissions, error) {
			c.signed = signature{key: lobby.KeyOf(key), permissions: &gossh.Permissions{}}
			return c.signed.permissions, nil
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

// offerKey declines a key that will not do, so that the client tries its next one.
func (c *connection) offerKey(_ glider.Context, key glider.PublicKey) bool {
	welcome, refused := c.caller.Welcomes(c.login.User(), lobby.KeyOf(key))
	if refused != nil && !c.toldOfKey {
		c.toldOfKey = true
		_ = c.login.SendAuthBanner(refused.Message + "\n") // a client that has gone needs no reason
	}
	return welcome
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
		_, _ = ask("", wrongPassword, nil, nil)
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
	if c.declined {
		return false // clients try three times
	}
	challenge, refused := c.caller.Challenge(c.login.User())
	if refused != nil {
		c.decline(ask, refused)
		return false
	}
	return challenge == nil || c.askPassword(ctx, challenge, ask)
}

// askPassword asks once, and reports whether the answer opens the name.
func (c *connection) askPassword(ctx context.Context, challenge *lobby.Challenge, ask gossh.KeyboardInteractiveChallenge) bool {
	instruction := challenge.Message + "\n" + ifNotYours
	if c.keylessTries > 1 {
		instruction = wrongPassword
	}
	question := "Password: "
	if challenge.IsPassphrase {
		question = "Password (the passphrase that you were given): "
	}
	c.noGameTimer.Reset(c.server.timeouts.login)
	answers, err := ask("", instruction, []string{question}, []bool{false})
	if err != nil {
		return false
	}
	refused := c.caller.Answer(ctx, challenge, answers[0])
	if refused != nil && refused.Reason == lobby.TooManyGuesses {
		c.decline(ask, refused)
		c.close()
	}
	return refused == nil
}

// decline explains a failure before the client has a session to be told in.
func (c *connection) decline(ask gossh.KeyboardInteractiveChallenge, why *lobby.Refusal) {
	c.declined = true
	// A challenge with no questions, because PuTTY does not show a banner that comes this late.
	_, _ = ask("", explain(why), nil, nil) // a client that has gone needs no reason
}
