package ssh

import (
	"context"
	"errors"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"clew/store"
)

var errTooManyGuesses = errors.New("too many guesses")

// askPassword asks once, and reports whether the answer opens the account.
func (c *connection) askPassword(ctx context.Context, account store.Account, ask gossh.KeyboardInteractiveChallenge) bool {
	instruction := takenMessage(account.Name)
	if c.keylessTries > 1 {
		instruction = wrongGuessMessage
	}
	question := "Password: "
	if account.Password.Generated {
		question = "Password (the passphrase that you were given): "
	}
	c.noGameTimer.Reset(c.server.timeouts.login)
	answers, err := ask("", instruction, []string{question}, []bool{false})
	if err != nil {
		return false
	}
	matches, err := c.guess(ctx, account, answers[0])
	switch {
	case errors.Is(err, errTooManyGuesses):
		c.decline(ask, tooManyGuesses, "There have been too many wrong passwords. Try again in a minute.")
		c.close()
	case err != nil:
		if ctx.Err() == nil { // or else the client has only gone
			c.server.Log.Error("cannot check a password", "name", account.Name, "error", err)
		}
	case matches:
		c.learn(account.Password)
		return true
	default:
		c.noteRefusal(account.Name, wrongPassword)
		_ = sleep(ctx, c.server.timeouts.wrongGuessDelay)
	}
	return false
}

// guess waits its turn before it looks at the password, or else guesses made side by side would
// not be slowed at all. A right one gives its turn back.
func (c *connection) guess(ctx context.Context, account store.Account, password string) (bool, error) {
	nameWait, refundName := c.server.nameGuesses.reserve(account.ID)
	addressWait, refundAddress := c.server.addressGuesses.reserve(c.address)
	refund := func() {
		refundName()
		refundAddress()
	}
	wait := max(nameWait, addressWait)
	if wait > longestGuessWait {
		refund()
		return false, errTooManyGuesses
	}
	if err := sleep(ctx, wait); err != nil {
		return false, err
	}
	matches, err := c.server.hasher.Matches(ctx, account.Password.Hash, password)
	if matches {
		refund()
	}
	return matches, err
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
