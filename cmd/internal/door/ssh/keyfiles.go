package ssh

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"strings"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"clew/store/atomicfile"
	"clew/world/fileerr"
)

// maxKeyFile holds over a thousand RSA keys.
const maxKeyFile = 1 << 20

// LoadHostKey reads the server's private key, first making an ed25519 one if there is no file.
// Left alone, gliderlabs/ssh would make a new key at each start, and every client would warn of an impostor.
func LoadHostKey(path string) (gossh.Signer, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if err := makeHostKey(path); err != nil {
			return nil, fmt.Errorf("%s: cannot make the host key: %w", path, fileerr.Cause(err))
		}
	}
	text, err := readKeyFile(path)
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
func makeHostKey(path string) error {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return err
	}
	block, err := gossh.MarshalPrivateKey(key, "clew")
	if err != nil {
		return err
	}
	err = atomicfile.CreatePrivate(path, func(draft *os.File) error { return pem.Encode(draft, block) })
	if errors.Is(err, fs.ErrExist) {
		return nil // a server that started at the same moment has made one
	}
	return err
}

// LoadAdminKeys reads public keys, one a line as in authorized_keys, and gives their fingerprints.
func LoadAdminKeys(path string) ([]string, error) {
	text, err := readKeyFile(path)
	if err != nil {
		return nil, err
	}
	var fingerprints []string
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		key, err := parseKey(line)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
		fingerprints = append(fingerprints, key.Fingerprint)
	}
	return fingerprints, nil
}

// readKeyFile honours a byte order mark, which Windows tools write, also for UTF-16.
func readKeyFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", fileerr.Named(path, err)
	}
	defer file.Close()
	decoded := transform.NewReader(file, unicode.BOMOverride(transform.Nop))
	text, err := io.ReadAll(io.LimitReader(decoded, maxKeyFile+1))
	if err != nil {
		return "", fileerr.Named(path, err)
	}
	if len(text) > maxKeyFile {
		return "", fmt.Errorf("%s: over 1 MiB, which is too large for a key file", path)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), nil
}
