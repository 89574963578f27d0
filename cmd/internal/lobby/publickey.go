package lobby

import (
	"crypto/rsa"
	"errors"
	"math"
	"slices"
	"strings"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/show/text"
	"clew/store"
)

const (
	maxKeyComment = 60
	minRSABits    = 2048
)

// Key is an SSH public key.
type Key struct {
	Fingerprint string
	// label is the key's type and comment.
	label string
	weak  bool
	// validFrom and validUntil are a certificate's, in Unix seconds.
	validFrom, validUntil int64
}

// KeyOf takes a certificate for the key inside it, which outlives each renewal.
func KeyOf(public gossh.PublicKey) Key {
	key := Key{validUntil: math.MaxInt64}
	if certificate, ok := public.(*gossh.Certificate); ok {
		public = certificate.Key
		key.validFrom = int64(min(certificate.ValidAfter, math.MaxInt64))
		key.validUntil = int64(min(certificate.ValidBefore, math.MaxInt64))
	}
	key.Fingerprint = gossh.FingerprintSHA256(public)
	key.label = public.Type()
	key.weak = isWeak(public)
	return key
}

func isWeak(key gossh.PublicKey) bool {
	inner, ok := key.(gossh.CryptoPublicKey)
	if !ok {
		return false
	}
	rsaKey, ok := inner.CryptoPublicKey().(*rsa.PublicKey)
	return ok && rsaKey.N.BitLen() < minRSABits
}

func (k Key) isValidNow() bool {
	now := time.Now().Unix()
	return k.validFrom <= now && now < k.validUntil
}

func (k Key) saved(signed bool) store.Key {
	return store.Key{Fingerprint: k.Fingerprint, Label: k.label, Signed: signed}
}

// parseKey reads one line of a .pub or authorized_keys file.
func parseKey(line string) (Key, error) {
	public, comment, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
	switch {
	case strings.Contains(line, "PRIVATE KEY") || strings.HasPrefix(line, "PuTTY-User-Key-File"):
		return Key{}, errors.New("that is a private key, to be kept secret; the public one is in the file that ends in .pub")
	case err != nil:
		return Key{}, errors.New(`that is not a public key, which is one line like "ssh-ed25519 AAAA...", as in ~/.ssh/id_ed25519.pub`)
	case len(options) > 0:
		return Key{}, errors.New("the line must start with the key's type, because options such as from= would not be honoured")
	}
	key := KeyOf(public)
	key.label = strings.TrimSpace(key.label + " " + clip(text.Clean(comment), maxKeyComment))
	return key, nil
}

// checkStrength refuses a weak key, unless it is already in use here. The gate must be held.
func (l *Lobby) checkStrength(key Key) *Refusal {
	if !key.weak || l.policy.isAdmin(key.Fingerprint) {
		return nil
	}
	holders, err := l.Store.KeyHolders(key.Fingerprint)
	if err != nil {
		return unavailable()
	}
	if holders != nil {
		return nil
	}
	return refusal(WeakKey, `An RSA key needs at least %d bits, so that one is not accepted. "ssh-keygen -t ed25519" makes a good one.`, minRSABits)
}

func indexOfKey(keys []store.Key, fingerprint string) int {
	return slices.IndexFunc(keys, func(key store.Key) bool { return key.Fingerprint == fingerprint })
}
