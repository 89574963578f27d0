package ssh

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/door/sshtest"
)

func TestHostKeyIsKeptAndPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "key")
	first, err := LoadHostKey(path)
	sshtest.Check(t, err)
	again, err := LoadHostKey(path)
	sshtest.Check(t, err)
	if line := sshtest.PublicLine(first); line != sshtest.PublicLine(again) || !strings.HasPrefix(line, "ssh-ed25519 ") {
		t.Errorf("%s, then %s", line, sshtest.PublicLine(again))
	}
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("%v, %v; want a private file", info, err)
	}
}

func TestAdminKeysReadAsPeopleSaveThem(t *testing.T) {
	key := sshtest.NewKey(t)
	line := sshtest.PublicLine(key) + " ada@home"
	load := func(text string) ([]string, error) {
		path := filepath.Join(t.TempDir(), "admins")
		sshtest.Check(t, os.WriteFile(path, []byte(text), 0o600))
		return LoadAdminKeys(path)
	}
	utf16 := "\xff\xfe" + strings.Join(strings.Split(line, ""), "\x00") + "\x00"
	for _, text := range []string{line, "\ufeff" + line + "\r\n", "# staff\r\r  " + line + " \r", utf16} {
		if got, err := load(text); err != nil || len(got) != 1 || got[0] != gossh.FingerprintSHA256(key.PublicKey()) {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
	for text, why := range map[string]string{
		line + "\nssh-rsa AAAA":               "admins:2: that is not a public key",
		`from="10.0.0.1" ` + line:             "admins:1: the line must start",
		"-----BEGIN OPENSSH PRIVATE KEY-----": "private key",
		strings.Repeat("\n", maxKeyFile+1):    "too large",
	} {
		if _, err := load(text); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("got %v, want %q", err, why)
		}
	}
}
