package ssh

import (
	"crypto/rsa"
	"errors"
	"fmt"
	"slices"
	"strings"

	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/show/text"
	"clew/store"
)

const (
	maxKeyComment = 60
	minRSABits    = 1024 // the least that Go will check a signature with
)

// describeKey takes a certificate for the key inside it, which outlives each renewal.
func describeKey(key gossh.PublicKey, comment string) store.Key {
	if certificate, ok := key.(*gossh.Certificate); ok {
		key = certificate.Key
	}
	label := strings.TrimSpace(key.Type() + " " + clip(text.Clean(comment), maxKeyComment))
	return store.Key{Fingerprint: gossh.FingerprintSHA256(key), Label: label, Signed: true}
}

// parseKey reads one line of a .pub or authorized_keys file.
func parseKey(line string) (store.Key, error) {
	public, comment, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
	switch {
	case strings.Contains(line, "PRIVATE KEY") || strings.HasPrefix(line, "PuTTY-User-Key-File"):
		return store.Key{}, errors.New("that is a private key, to be kept secret; the public one is in the file that ends in .pub")
	case err != nil:
		return store.Key{}, errors.New(`that is not a public key, which is one line like "ssh-ed25519 AAAA...", as in ~/.ssh/id_ed25519.pub`)
	case len(options) > 0:
		return store.Key{}, errors.New("the line must start with the key's type, because options such as from= would not be honoured")
	case isWeak(public):
		return store.Key{}, fmt.Errorf("an RSA key needs at least %d bits", minRSABits)
	}
	key := describeKey(public, comment)
	key.Signed = false
	return key, nil
}

func isWeak(key gossh.PublicKey) bool {
	inner, ok := key.(gossh.CryptoPublicKey)
	if !ok {
		return false
	}
	rsaKey, ok := inner.CryptoPublicKey().(*rsa.PublicKey)
	return ok && rsaKey.N.BitLen() < minRSABits
}

func indexOfKey(keys []store.Key, fingerprint string) int {
	return slices.IndexFunc(keys, func(key store.Key) bool { return key.Fingerprint == fingerprint })
}
