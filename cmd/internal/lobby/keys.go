package lobby

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"clew/game/view"
	"clew/store"
)

// ManageKeys carries out the "keys" verb.
func (s *Session) ManageKeys(request view.Keys) ([]view.Block, error) {
	if request.Action == view.ListKeys {
		return s.manageKeys(request)
	}
	return s.exclusively(func() ([]view.Block, error) { return s.manageKeys(request) })
}

func (s *Session) manageKeys(request view.Keys) ([]view.Block, error) {
	keys, err := s.lobby.Store.Keys(s.account.ID)
	if err != nil {
		return nil, s.storeFailure(err)
	}
	typed := strings.TrimSpace(request.Key)
	switch request.Action {
	case view.AddKey:
		return s.addKey(keys, typed)
	case view.RemoveKey:
		return s.removeKey(keys, typed)
	}
	return s.listKeys(keys), nil
}

func (s *Session) listKeys(keys []store.Key) []view.Block {
	if len(keys) == 0 {
		return paragraph("You have no keys. To add one, type `keys add` and the line in your ~/.ssh/id_ed25519.pub.")
	}
	blocks := paragraph("These keys open your name:")
	for i, key := range keys {
		line := fmt.Sprintf("%d. %s %s", i+1, key.Fingerprint, key.Label)
		if key.Fingerprint == s.key.Fingerprint {
			line += " (in use now)"
		}
		blocks = append(blocks, view.Text{{Text: line}})
	}
	return blocks
}

func (s *Session) addKey(keys []store.Key, line string) ([]view.Block, error) {
	if line == "" {
		return nil, errors.New(`put the public key after "keys add": it is the line in a file such as ~/.ssh/id_ed25519.pub`)
	}
	key, err := parseKey(line)
	switch {
	case err != nil:
		return nil, err
	case indexOfKey(keys, key.Fingerprint) >= 0:
		return paragraph("That key already opens your name."), nil
	case !key.isValidNow():
		return nil, errors.New("that certificate has expired, or is not valid yet")
	case len(keys) >= maxKeys:
		return nil, fmt.Errorf("a name has at most %d keys, so remove one first", maxKeys)
	}
	if refused := s.lobby.checkStrength(key); refused != nil {
		return nil, refused
	}
	if err := s.lobby.Store.SaveKey(s.account.ID, key.saved(false)); err != nil {
		return nil, s.storeFailure(err)
	}
	s.lobby.Log.Info("key added", "name", s.account.Name, "key", key.Fingerprint)
	return paragraph("Added the key {}. It now opens your name.", key.Fingerprint), nil
}

func (s *Session) removeKey(keys []store.Key, which string) ([]view.Block, error) {
	key, err := pickKey(keys, which)
	if err != nil {
		return nil, err
	}
	account, err := s.lobby.Store.Account(s.name)
	if err != nil {
		return nil, s.storeFailure(err)
	}
	if len(keys) == 1 && account.Password.Hash == "" {
		return nil, errors.New(`that key is your only way in, so first add another, or set a password with "password"`)
	}
	if err := s.lobby.Store.RemoveKey(s.account.ID, key.Fingerprint); err != nil {
		return nil, s.storeFailure(err)
	}
	for _, other := range s.lobby.sessionsOf(s.account.ID) {
		if other != s && other.cameThrough() == key.Fingerprint {
			other.end("The key that you came with no longer opens this name.")
		}
	}
	s.lobby.Log.Info("key removed", "name", s.account.Name, "key", key.Fingerprint)
	return paragraph("Removed the key {}.", key.Fingerprint), nil
}

// pickKey finds a key by its number in the list, its fingerprint, its comment or its whole line.
func pickKey(keys []store.Key, which string) (store.Key, error) {
	if number, err := strconv.Atoi(which); err == nil && number >= 1 && number <= len(keys) {
		return keys[number-1], nil
	}
	whole, _ := parseKey(which) // the zero Key, unless it is a whole line
	fingerprint := cmp.Or(whole.Fingerprint, "SHA256:"+strings.TrimPrefix(which, "SHA256:"))
	var matches []store.Key
	for _, key := range keys {
		if key.Fingerprint == fingerprint || strings.HasSuffix(key.Label, " "+which) {
			matches = append(matches, key)
		}
	}
	if len(matches) != 1 {
		return store.Key{}, errors.New(`say which key by its number or fingerprint, as "keys list" shows them`)
	}
	return matches[0], nil
}
