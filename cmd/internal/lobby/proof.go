package lobby

import (
	"context"
	"time"

	"clew/cmd/internal/lobby/names"
	"clew/store"
)

// Proof is asked only for a name that is taken. Everyone else passes, and Enter then claims the
// name or says why it cannot.

// takenAccount finds the account with a name. A failure to read it counts as none:
// Enter looks again, and admits nobody without proof.
func (l *Lobby) takenAccount(text string) (account store.Account, found bool) {
	name, err := names.Parse(text)
	if err != nil {
		return account, false
	}
	account, err = l.Store.Account(name)
	return account, err == nil
}

// Welcomes reports whether a key is worth signing with: it is the name's own, or the name is free and
// could be given to it. The refusal is nil unless the player should be told something.
func (c *Caller) Welcomes(name string, key Key) (bool, *Refusal) {
	l := c.lobby
	if account, found := l.takenAccount(name); found {
		keys, err := l.Store.Keys(account.ID)
		return err == nil && indexOfKey(keys, key.Fingerprint) >= 0, nil
	}
	l.gate.RLock()
	defer l.gate.RUnlock()
	if refused := l.checkStrength(key); refused != nil {
		return false, c.refuse(name, refused)
	}
	return true, nil
}

// Challenge is a name that needs its password.
type Challenge struct {
	// Message says why the password is wanted.
	Message string
	// IsPassphrase means that the password is the one that the player was given.
	IsPassphrase bool
	account      store.Account
}

// Challenge says what a name needs from a caller with no key. With neither result, it needs nothing.
func (c *Caller) Challenge(name string) (*Challenge, *Refusal) {
	l := c.lobby
	account, found := l.takenAccount(name)
	if !found {
		return nil, nil
	}
	keys, err := l.Store.Keys(account.ID)
	switch {
	case err != nil:
		return nil, c.refuse(name, unavailable())
	case l.opensUnasked(account, keys):
		return nil, nil
	case account.Password.Hash != "":
		return l.challengeFor(account), nil
	case len(keys) > 0:
		why := refusal(NameTaken, "The name %s is taken, and opens only to its SSH key.", account.Name)
		why.NeedsKey = true
		return nil, c.refuse(name, why)
	}
	return nil, c.refuse(name, refusal(NameTaken, `The name %s was made by "clew play", and has no key or password yet.`, account.Name))
}

func (l *Lobby) challengeFor(account store.Account) *Challenge {
	l.gate.RLock()
	defer l.gate.RUnlock()
	message := "The name " + account.Name + " is taken."
	if l.policy.roster != nil {
		// To a pupil who comes for the first time, "taken" would read as a refusal.
		message = "The name " + account.Name + " has a password."
	}
	return &Challenge{Message: message, IsPassphrase: account.Password.Generated, account: account}
}

// opensUnasked reports whether a server that trusts this machine lets anyone have the name:
// one with a generated passphrase, or one from local play, which has nothing.
func (l *Lobby) opensUnasked(account store.Account, keys []store.Key) bool {
	if l.OwnGame {
		return true
	}
	if !l.TrustLocal {
		return false
	}
	fromLocalPlay := account.Password.Hash == "" && len(keys) == 0
	return account.Password.Generated || fromLocalPlay
}

// Answer tries a password. After the right one, the caller may Enter under the name.
//
// It waits its turn before it looks at the password, or else guesses made side by side would
// not be slowed at all. A right one gives its turn back.
func (c *Caller) Answer(ctx context.Context, challenge *Challenge, password string) *Refusal {
	l, account := c.lobby, challenge.account
	nameWait, refundName := l.nameGuesses.Reserve(account.ID)
	addressWait, refundAddress := l.addressGuesses.Reserve(c.address)
	refund := func() {
		refundName()
		refundAddress()
	}
	wait := max(nameWait, addressWait)
	if wait > longestGuessWait {
		refund()
		return c.refuse(account.Name, refusal(TooManyGuesses, "There have been too many wrong passwords. Try again in a minute."))
	}
	sleep(ctx, wait)
	if ctx.Err() != nil {
		return unavailable()
	}
	matches, err := l.hasher.Matches(ctx, account.Password.Hash, password)
	if err != nil {
		if ctx.Err() == nil { // or else the caller has only gone
			l.Log.Error("cannot check a password", "name", account.Name, "error", err)
		}
		return unavailable()
	}
	if !matches {
		defer sleep(ctx, l.Limits.WrongPasswordDelay)
		return c.refuse(account.Name, refusal(WrongPassword, "That password did not open the name."))
	}
	refund()
	c.learn(account.Password)
	return nil
}

// sleep returns early if ctx ends.
func sleep(ctx context.Context, d time.Duration) {
	ctx, cancel := context.WithTimeout(ctx, d)
	defer cancel()
	<-ctx.Done()
}
