package ssh

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"clew/world/fileerr"
)

// maxKeyFile holds over a thousand RSA keys.
const maxKeyFile = 1 << 20

// LoadHostKey reads the server's private key, first making an ed25519 one if there is no file.
// Left alone, gliderlabs/ssh would make a new key at each start, and every client would cry foul.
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
	if info, err := os.Stat(path); err == nil && info.Mode().Perm()&0o077 != 0 && runtime.GOOS != "windows" {
		if err := os.Chmod(path, 0o600); err != nil && info.Mode().Perm()&0o007 != 0 {
			return nil, fmt.Errorf("%s: everyone can read the host key, and its mode cannot be changed: %w", path, fileerr.Cause(err))
		}
	}
	return signer, nil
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
	file, err := os.CreateTemp(filepath.Dir(path), ".host-key-*") // mode 0600
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(pem.Encode(file, block), file.Sync(), file.Close()); err != nil {
		return err
	}
	// A link will not replace the key of a server that started at the same moment.
	if err := os.Link(file.Name(), path); err == nil || errors.Is(err, fs.ErrExist) {
		return nil
	}
	return os.Rename(file.Name(), path) // some file systems have no links
}

// LoadAdminKeys reads public keys, one a line as in authorized_keys, and gives their fingerprints.
func LoadAdminKeys(path string) ([]string, error) {
	text, err := readKeyFile(path)
	if err != nil {
		return nil, err
	}
	var fingerprints []string
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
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
		return "", fmt.Errorf("%s: %w", path, fileerr.Cause(err))
	}
	defer file.Close()
	decoded := transform.NewReader(file, unicode.BOMOverride(transform.Nop))
	text, err := io.ReadAll(io.LimitReader(decoded, maxKeyFile+1))
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, fileerr.Cause(err))
	}
	if len(text) > maxKeyFile {
		return "", fmt.Errorf("%s: over 1 MiB, which is too large for a key file", path)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), nil
}
