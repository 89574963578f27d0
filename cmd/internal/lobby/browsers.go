package lobby

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"time"

	"clew/store"
)

// A browser proves a name once, and is given a token that stands for the proof from then on.

const (
	// BrowserLife is how long a browser is remembered after its last visit.
	BrowserLife = 365 * 24 * time.Hour
	// renewEvery spares most visits a write.
	renewEvery = 24 * time.Hour
	// maxTokens is how many browsers an account may have, and how many unused links.
	maxTokens = 20
)

// Admission is what a browser keeps from logging in.
type Admission struct {
	// Name is spelt as the account has it.
	Name string
	// Token is for Login.Token.
	Token string
	// Passphrase is empty unless the name has just been claimed.
	Passphrase string
}

// Admit makes every check that Enter does, and claims a free name, but gives a token in place of a seat.
func (c *Caller) Admit(ctx context.Context, login Login) (Admission, *Refusal) {
	s := &Session{lobby: c.lobby, caller: c}
	secret := rand.Text()
	refused := s.enter(ctx, login, func() error { return s.remember(secret) })
	if refused != nil {
		return Admission{}, refused
	}
	c.lobby.dropPlayer(s.name)
	c.lobby.Log.Info("browser remembered", "name", s.account.Name, "address", c.remote.String(), "link", s.token.Link)
	return Admission{Name: s.account.Name, Token: secret, Passphrase: s.passphrase}, nil
}

// remember saves a browser's token. A link is spent only now, so that a full server does not waste it.
func (s *Session) remember(secret string) error {
	saves := s.lobby.Store
	if s.token.Link {
		err := saves.RemoveToken(s.token.Hash)
		if errors.Is(err, store.ErrNoAccount) {
			return badLink()
		}
		if err != nil {
			return err
		}
	}
	return saves.SaveToken(store.Token{
		Hash:        hashOf(secret),
		Account:     s.account.ID,
		Fingerprint: s.token.Fingerprint,
		Expires:     time.Now().Add(BrowserLife).Unix(),
	}, maxTokens)
}

// hashOf needs no salt and no cost, because a secret is 128 random bits.
func hashOf(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// identify gives the name that a login is for, and the token that proves it, if it came with one.
func (l *Lobby) identify(login Login) (store.Token, string, error) {
	isLink := login.Link != ""
	secret := cmp.Or(login.Link, login.Token)
	if secret == "" {
		return store.Token{}, login.Name, nil
	}
	token, name, err := l.Store.Token(hashOf(secret))
	isWrongKind := err == nil && token.Link != isLink
	isUnknown := isWrongKind || errors.Is(err, store.ErrNoAccount)
	switch {
	case isUnknown && isLink:
		return store.Token{}, "", badLink()
	case isUnknown:
		return store.Token{}, "", NotLoggedIn()
	}
	return token, name, err
}

// Recognise gives the name that a browser's token opens, which is empty if it opens none.
func (l *Lobby) Recognise(secret string) (string, *Refusal) {
	l.gate.RLock()
	defer l.gate.RUnlock()
	_, name, err := l.identify(Login{Token: secret})
	if err != nil && !isRefusal(err) {
		l.Log.Error("cannot look up a browser", "error", err)
		return "", unavailable()
	}
	return name, nil
}

// renewToken puts off the day when a browser is forgotten. The gate must be held, so that a token
// which has just been removed is not saved again.
func (s *Session) renewToken() {
	expires := time.Now().Add(BrowserLife)
	if s.token.Hash != "" && expires.Sub(time.Unix(s.token.Expires, 0)) > renewEvery {
		s.token.Expires = expires.Unix()
		s.saveToken()
	}
}

// saveToken fails quietly, since the worst that follows is one more login.
func (s *Session) saveToken() {
	if err := s.lobby.Store.SaveToken(s.token, maxTokens); err != nil {
		s.lobby.Log.Error("cannot remember a browser", "name", s.account.Name, "error", err)
	}
}

// LogOut forgets a browser and the links that it made, and ends the sessions that came with its token.
func (l *Lobby) LogOut(secret string) *Refusal {
	// Looking first keeps a stranger's guesses from holding up the gate.
	if name, refused := l.Recognise(secret); name == "" {
		return refused
	}
	l.gate.Lock()
	defer l.gate.Unlock()
	token, name, err := l.Store.Token(hashOf(secret))
	if err == nil {
		err = l.Store.RemoveToken(token.Hash)
	}
	if errors.Is(err, store.ErrNoAccount) {
		return nil
	}
	if err != nil {
		l.Log.Error("cannot forget a browser", "name", name, "error", err)
		return refusal(Unavailable, "The server cannot save just now, so this browser is still logged in. Try again soon.")
	}
	for _, s := range l.sessionsOf(token.Account) {
		if s.token.Hash == token.Hash {
			s.end("This browser has logged out. Your game is saved.")
		}
	}
	l.Log.Info("logged out", "name", name)
	return nil
}
