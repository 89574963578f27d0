package ssh

import (
	"cmp"
	"crypto/rsa"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/show/text"
	"clew/game/view"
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

// clip keeps the first characters of text.
func clip(text string, most int) string { return fmt.Sprintf("%.*s", most, text) }

func (p *player) manageKeys(request view.Keys) ([]view.Block, error) {
	p.server.keyEdits.Lock()
	defer p.server.keyEdits.Unlock()
	keys, err := p.server.Store.Keys(p.account.ID)
	if err != nil {
		return nil, p.unsaved(err)
	}
	switch text := strings.TrimSpace(request.Key); request.Action {
	case "add":
		return p.addKey(keys, text)
	case "remove":
		return p.removeKey(keys, text)
	}
	return p.listKeys(keys), nil
}

func (p *player) listKeys(keys []store.Key) []view.Block {
	if len(keys) == 0 {
		return say("You have no keys. To add one, type `keys add` and the line in your ~/.ssh/id_ed25519.pub.")
	}
	blocks := say("These keys open your name:")
	for i, key := range keys {
		line := fmt.Sprintf("%d. %s %s", i+1, key.Fingerprint, key.Label)
		if key.Fingerprint == p.key.Fingerprint {
			line += " (in use now)"
		}
		blocks = append(blocks, view.Text{{Text: line}})
	}
	return blocks
}

func (p *player) addKey(keys []store.Key, line string) ([]view.Block, error) {
	if line == "" {
		return nil, errors.New(`put the public key after "keys add": it is the line in a file such as ~/.ssh/id_ed25519.pub`)
	}
	key, err := parseKey(line)
	switch {
	case err != nil:
		return nil, err
	case indexOfKey(keys, key.Fingerprint) >= 0:
		return say("That key already opens your name."), nil
	case len(keys) >= maxKeys:
		return nil, fmt.Errorf("a name has at most %d keys, so remove one first", maxKeys)
	}
	if err := p.server.Store.SaveKey(p.account.ID, key); err != nil {
		return nil, p.unsaved(err)
	}
	p.server.Log.Info("key added", "name", p.account.Name, "key", key.Fingerprint)
	return say("Added the key {}. It now opens your name.", key.Fingerprint), nil
}

func (p *player) removeKey(keys []store.Key, which string) ([]view.Block, error) {
	key, err := pickKey(keys, which)
	if err != nil {
		return nil, err
	}
	account, err := p.server.Store.Account(p.name)
	if err != nil {
		return nil, p.unsaved(err)
	}
	if len(keys) == 1 && account.Password.Hash == "" {
		return nil, errors.New(`that key is your only way in, so first add another, or set a password with "password"`)
	}
	if err := p.server.Store.RemoveKey(p.account.ID, key.Fingerprint); err != nil {
		return nil, p.unsaved(err)
	}
	p.server.Log.Info("key removed", "name", p.account.Name, "key", key.Fingerprint)
	return say("Removed the key {}.", key.Fingerprint), nil
}

// pickKey finds a key by its number in the list, its fingerprint, its comment or its whole line.
func pickKey(keys []store.Key, which string) (store.Key, error) {
	if number, err := strconv.Atoi(which); err == nil && number >= 1 && number <= len(keys) {
		return keys[number-1], nil
	}
	whole, _ := parseKey(which)
	fingerprint := cmp.Or(whole.Fingerprint, "SHA256:"+strings.TrimPrefix(which, "SHA256:"))
	matches := slices.DeleteFunc(slices.Clone(keys), func(key store.Key) bool {
		return key.Fingerprint != fingerprint && !strings.HasSuffix(key.Label, " "+which)
	})
	if len(matches) != 1 {
		return store.Key{}, errors.New(`say which key by its number or fingerprint, as "keys list" shows them`)
	}
	return matches[0], nil
}
