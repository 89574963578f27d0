package ssh

import (
	"bufio"
	"crypto/rand"
	"crypto/rsa"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/door/sshtest"
)

func TestHostKeyIsKeptAndPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "key")
	first, err := LoadHostKeys(path, slog.Default())
	sshtest.Check(t, err)
	again, err := LoadHostKeys(path, slog.Default())
	sshtest.Check(t, err)
	if first.Fingerprint() != again.Fingerprint() || first.main.PublicKey().Type() != gossh.KeyAlgoED25519 {
		t.Errorf("%s, then %s", sshtest.PublicLine(first.main), sshtest.PublicLine(again.main))
	}
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("%v, %v; want a private file", info, err)
	}
}

// hostKeySeenBy gives the key that a client is shown, or nil if it cannot connect.
func (s *testServer) hostKeySeenBy(config gossh.ClientConfig) (shown gossh.PublicKey) {
	config.User = "ada"
	config.Auth = []gossh.AuthMethod{gossh.Password("")}
	config.HostKeyCallback = func(_ string, _ net.Addr, key gossh.PublicKey) error {
		shown = key
		return nil
	}
	client, err := gossh.Dial("tcp", s.address, &config)
	if err != nil {
		return nil
	}
	client.Close()
	return shown
}

// withRSAKey saves the second that it takes to make one of full size.
func withRSAKey(t *testing.T) func(*testServer) {
	return func(s *testServer) {
		key := newRSAKey(t, 2048)
		s.HostKeys.spares[gossh.KeyAlgoRSA] = func() gossh.Signer { return key }
	}
}

func newRSAKey(t *testing.T, bits int) gossh.Signer {
	private, err := rsa.GenerateKey(rand.Reader, bits)
	sshtest.Check(t, err)
	key, err := gossh.NewSignerFromKey(private)
	sshtest.Check(t, err)
	return key
}

func TestEveryClientThatCanCheckTheMainKeyIsShownIt(t *testing.T) {
	s := start(t, withRSAKey(t))
	for _, c := range []struct {
		canCheck []string
		want     string
	}{
		{nil, gossh.KeyAlgoED25519}, // Go's client, which prefers ECDSA and RSA
		{[]string{gossh.KeyAlgoRSASHA512, gossh.KeyAlgoECDSA256, gossh.KeyAlgoED25519}, gossh.KeyAlgoED25519},
		{[]string{gossh.KeyAlgoRSASHA512, gossh.KeyAlgoECDSA256}, gossh.KeyAlgoECDSA256},
		{[]string{gossh.KeyAlgoRSASHA256}, gossh.KeyAlgoRSA},
	} {
		if key := s.hostKeySeenBy(gossh.ClientConfig{HostKeyAlgorithms: c.canCheck}); key == nil || key.Type() != c.want {
			t.Errorf("%v was shown %v, want %s", c.canCheck, key, c.want)
		}
	}
}

func TestSpareHostKeyOutlastsTheServer(t *testing.T) {
	onlyECDSA := gossh.ClientConfig{HostKeyAlgorithms: []string{gossh.KeyAlgoECDSA256}}
	first := start(t)
	second := start(t, func(s *testServer) {
		s.HostKeys, _ = LoadHostKeys(filepath.Join(first.dir, "host_key"), s.Log)
	})
	before, after := first.hostKeySeenBy(onlyECDSA), second.hostKeySeenBy(onlyECDSA)
	if gossh.FingerprintSHA256(before) != gossh.FingerprintSHA256(after) || !first.log.holds(gossh.FingerprintSHA256(before)) {
		t.Error("the key changed, or was not logged")
	}
}

func TestSHA1IsOnlyForOldClients(t *testing.T) {
	counterMode := []string{gossh.CipherAES128CTR} // the other ciphers use no MAC
	clients := map[string]gossh.ClientConfig{
		"key exchange": {Config: gossh.Config{KeyExchanges: []string{gossh.InsecureKeyExchangeDH14SHA1}}},
		"MAC":          {Config: gossh.Config{Ciphers: counterMode, MACs: []string{gossh.HMACSHA1, gossh.InsecureHMACSHA196}}},
		"host key":     {HostKeyAlgorithms: []string{gossh.KeyAlgoRSA}},
	}
	strict := start(t, withRSAKey(t))
	lenient := start(t, withRSAKey(t), func(s *testServer) { s.OldClients = true })
	for lack, client := range clients {
		if strict.hostKeySeenBy(client) != nil || lenient.hostKeySeenBy(client) == nil {
			t.Errorf("SHA-1 as the %s", lack)
		}
	}
	sshtest.Eventually(t, "the host is told", func() bool { return strict.log.holds(`reason=old_client lacks="key exchange"`) })
}

func TestClientThatWaitsForTheServerIsOfferedTheMainKey(t *testing.T) {
	s := start(t, func(s *testServer) { s.timeouts.proposal = 10 * time.Millisecond })
	socket := dialSilently(t, s)
	_, err := socket.Write([]byte("SSH-2.0-shy\r\n"))
	sshtest.Check(t, err)
	if offered := readProposal(bufio.NewReader(socket)); strings.Join(offered, ",") != gossh.KeyAlgoED25519 {
		t.Errorf("offered %q", offered)
	}
}
