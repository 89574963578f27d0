package ssh

import (
	"cmp"
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"runtime"
	"slices"
	"sync"

	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/textfile"
	"clew/store/atomicfile"
	"clew/world/fileerr"
)

// keyKind is a type of host key.
type keyKind struct {
	// suffix is added to the main key's path.
	suffix   string
	keyType  string
	generate func() (crypto.PrivateKey, error)
}

// keyKinds are in order of preference.
var keyKinds = []keyKind{
	{"_ed25519", gossh.KeyAlgoED25519, func() (crypto.PrivateKey, error) {
		_, key, err := ed25519.GenerateKey(nil)
		return key, err
	}},
	{"_ecdsa", gossh.KeyAlgoECDSA256, func() (crypto.PrivateKey, error) { return ecdsa.GenerateKey(elliptic.P256(), rand.Reader) }},
	{"_rsa", gossh.KeyAlgoRSA, func() (crypto.PrivateKey, error) { return rsa.GenerateKey(rand.Reader, 3072) }},
}

// HostKeys are the server's main key, and one of each other kind for clients that cannot use it.
type HostKeys struct {
	main gossh.Signer
	// spares are by key type. Each is read or made when a client first needs it, since an RSA key
	// takes a second to make. One that cannot be had is nil.
	spares map[string]func() gossh.Signer
}

// LoadHostKeys reads the main key, first making an Ed25519 one if there is no file. The others are kept beside it.
// Left alone, gliderlabs/ssh would make a new key at each start, and every client would warn of an impostor.
func LoadHostKeys(path string, log *slog.Logger) (*HostKeys, error) {
	main, err := loadHostKey(path, keyKinds[0])
	if err != nil {
		return nil, err
	}
	keys := &HostKeys{main: main, spares: map[string]func() gossh.Signer{}}
	for _, kind := range keyKinds {
		keys.spares[kind.keyType] = sync.OnceValue(func() gossh.Signer { return loadSpare(path+kind.suffix, kind, log) })
	}
	return keys, nil
}

// Fingerprint is the main key's.
func (k *HostKeys) Fingerprint() string { return gossh.FingerprintSHA256(k.main.PublicKey()) }

func loadSpare(path string, kind keyKind, log *slog.Logger) gossh.Signer {
	key, err := loadHostKey(path, kind)
	if err == nil && key.PublicKey().Type() != kind.keyType {
		err = fmt.Errorf("%s: not a key of the type %s", path, kind.keyType)
	}
	if err != nil {
		log.Error("cannot offer a host key that a client needs", "error", err)
		return nil
	}
	log.Info("host key", "file", path, "key", gossh.FingerprintSHA256(key.PublicKey()))
	return key
}

// hostKeyFor gives the one key to offer to a client that can check these kinds of signature. Offered
// several, it would take its own favourite, which need not be the key that it knows the server by.
func (s *Server) hostKeyFor(wanted []string) gossh.Signer {
	key := s.HostKeys.main
	canCheck := func(keyType string) bool {
		isWanted := func(algorithm string) bool { return slices.Contains(wanted, algorithm) }
		return slices.ContainsFunc(signatures(keyType, s.OldClients), isWanted)
	}
	for _, kind := range keyKinds {
		if canCheck(key.PublicKey().Type()) {
			break
		}
		if canCheck(kind.keyType) {
			key = cmp.Or(s.HostKeys.spares[kind.keyType](), key)
		}
	}
	return signingWith(key, signatures(key.PublicKey().Type(), s.OldClients))
}

func loadHostKey(path string, kind keyKind) (gossh.Signer, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if err := makeHostKey(path, kind); err != nil {
			return nil, fmt.Errorf("%s: cannot make the host key: %w", path, fileerr.Cause(err))
		}
	}
	text, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	signer, err := gossh.ParsePrivateKey([]byte(text))
	if err != nil {
		return nil, fmt.Errorf("%s: a host key must be a private key with no passphrase (%w)", path, err)
	}
	if err := keepPrivate(path); err != nil {
		return nil, fmt.Errorf("%s: everyone can read the host key, and its mode cannot be changed: %w", path, fileerr.Cause(err))
	}
	return signer, nil
}

// keepPrivate closes a file to all but its owner. It fails only if the file stays open to
// everyone: a key that can be read only by a group is tolerated.
func keepPrivate(path string) error {
	const groupBits, everyoneBits = 0o070, 0o007
	if runtime.GOOS == "windows" {
		return nil // modes mean little there
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil //nolint:nilerr // a key that has gone since it was read is open to nobody
	}
	if info.Mode()&(groupBits|everyoneBits) == 0 {
		return nil
	}
	err = os.Chmod(path, 0o600)
	if info.Mode()&everyoneBits == 0 {
		return nil
	}
	return err
}

// makeHostKey leaves a whole key at path or nothing, even after a crash.
func makeHostKey(path string, kind keyKind) error {
	key, err := kind.generate()
	if err != nil {
		return err
	}
	block, err := gossh.MarshalPrivateKey(key, software)
	if err != nil {
		return err
	}
	err = atomicfile.CreatePrivate(path, func(draft *os.File) error { return pem.Encode(draft, block) })
	if errors.Is(err, fs.ErrExist) {
		return nil // a server that started at the same moment has made one
	}
	return err
}
