// Package password makes up passphrases, and hashes and checks passwords with argon2id.
// It holds none: the store keeps the hashes, and a door decides when to ask and how often.
package password

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"
)

// A chosen password's length, in characters.
const (
	minLength = 6
	maxLength = 200
)

// cost is how hard argon2id works. Each hash records its own.
type cost struct{ memoryKiB, passes uint32 }

// chosenCost is OWASP's advice for passwords that people think up.
func chosenCost() cost { return cost{memoryKiB: 19 * 1024, passes: 2} }

// generatedCost can be slight, because 64 random bits are out of a guesser's reach at any speed.
// It lets thousands join at once.
func generatedCost() cost { return cost{memoryKiB: 32, passes: 1} }

// Generate makes a passphrase of 64 random bits, as four words that can be pronounced.
func Generate() (passphrase, hash string) {
	const consonants, vowels = "bdfghjklmnprstvz", "aiou"
	words := make([]string, 4)
	for i := range words {
		var word [5]byte
		_, _ = rand.Read(word[:]) // it never fails
		for j, letters := range []string{consonants, vowels, consonants, vowels, consonants} {
			word[j] = letters[int(word[j])%len(letters)]
		}
		words[i] = string(word[:])
	}
	passphrase = strings.Join(words, "-")
	return passphrase, generatedCost().hash(passphrase)
}

// maxBytes is as much as OpenSSH's prompt takes, spaces at the ends included.
const maxBytes = 1023

// Check says why a password cannot be chosen. One that passes can be typed at an ssh client's prompt.
func Check(password string) error {
	if strings.ContainsFunc(password, isControlKey) {
		return errors.New("a password cannot hold Esc, an arrow or a Ctrl key, which a login prompt may read differently")
	}
	length := utf8.RuneCountInString(strings.TrimSpace(password))
	if length < minLength || length > maxLength || len(password) > maxBytes {
		return fmt.Errorf("a password has from %d to %d characters", minLength, maxLength)
	}
	return nil
}

func isControlKey(r rune) bool { return unicode.IsControl(r) && r != '\t' }

// Hasher makes costly hashes take turns, so that a crowd of them cannot take the game's
// processors or memory.
type Hasher struct{ turns chan struct{} }

// NewHasher uses at most half of the processors.
func NewHasher() *Hasher {
	const mostAtOnce = 4
	half := max(runtime.GOMAXPROCS(0)/2, 1)
	return &Hasher{turns: make(chan struct{}, min(half, mostAtOnce))}
}

// Hash hashes a chosen password. It fails only if ctx ends first.
func (h *Hasher) Hash(ctx context.Context, password string) (hash string, err error) {
	err = h.inTurn(ctx, chosenCost(), func() { hash = chosenCost().hash(password) })
	return hash, err
}

// Matches reports whether hash was made from password.
func (h *Hasher) Matches(ctx context.Context, hash, password string) (matches bool, err error) {
	c, salt, err := decode(hash)
	if err != nil {
		return false, err
	}
	opens := func(guess string) bool {
		return subtle.ConstantTimeCompare([]byte(c.encode(guess, salt)), []byte(hash)) == 1
	}
	err = h.inTurn(ctx, c, func() {
		matches = opens(password)
		if visible := visiblePart(password); !matches && visible != password {
			matches = opens(visible)
		}
	})
	return matches, err
}

// visiblePart is all that clew 1.0 kept of a password that was chosen in a terminal.
func visiblePart(password string) string {
	return strings.Map(func(r rune) rune {
		if r == utf8.RuneError || !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, password)
}

func (h *Hasher) inTurn(ctx context.Context, c cost, work func()) error {
	if c != generatedCost() {
		select {
		case h.turns <- struct{}{}:
			defer func() { <-h.turns }()
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	work()
	return nil
}

// Hashes are kept in the PHC string format, which other argon2 tools read.
const prefixFormat = "$argon2id$v=19$m=%d,t=%d,p=1$"

func (c cost) hash(password string) string {
	salt := make([]byte, 16)
	_, _ = rand.Read(salt) // it never fails
	return c.encode(password, salt)
}

func (c cost) encode(password string, salt []byte) string {
	// Keyboards differ in how they compose an accent, and a paste may bring a space with it.
	password = norm.NFC.String(strings.TrimSpace(password))
	const threads, keyBytes = 1, 32
	key := argon2.IDKey([]byte(password), salt, c.passes, c.memoryKiB, threads, keyBytes)
	text := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(prefixFormat, c.memoryKiB, c.passes) + text(salt) + "$" + text(key)
}

func decode(hash string) (c cost, salt []byte, err error) {
	var rest string
	_, err = fmt.Sscanf(hash, prefixFormat+"%s", &c.memoryKiB, &c.passes, &rest)
	if err != nil || c.passes == 0 {
		return c, nil, errors.New("the saved password is not an argon2id hash")
	}
	saltText, _, _ := strings.Cut(rest, "$")
	salt, err = base64.RawStdEncoding.DecodeString(saltText)
	return c, salt, err
}
