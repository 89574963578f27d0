package ssh

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"io"
	"net/netip"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/door/sshtest"
	"clew/store"
)

func TestFreeNameBelongsToItsKey(t *testing.T) {
	ecdsaKey, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	sshtest.Check(t, err)
	rsaKey, err := rsa.GenerateKey(rand.Reader, 2048)
	sshtest.Check(t, err)
	keys := map[string]gossh.Signer{"ed": sshtest.NewKey(t)}
	keys["ec"], _ = gossh.NewSignerFromKey(ecdsaKey)
	keys["rsa"], _ = gossh.NewSignerFromKey(rsaKey)

	s := start(t, trustLocal)
	var strangers []gossh.Signer
	for range 12 {
		strangers = append(strangers, sshtest.NewKey(t))
	}
	for name, key := range keys {
		if welcome := s.as(name, key).Play(t).Welcome; welcome.Player != name || welcome.Passphrase != "" {
			t.Errorf("%+v", welcome)
		}
		expect(t, s.as(name+"2", key).Run(t, "look"), 0)
		expect(t, s.as(strings.ToUpper(name), append(strangers, key)...).Run(t, "json"), 0, `"player":"`+name+`"`)
		expect(t, s.as(name, strangers[0]).Run(t, "look"), sshtest.LoginFailed, "only to its SSH key", "pick another")
	}
}

func TestWithoutAKeyAPassphraseIsShownAndLaterAskedFor(t *testing.T) {
	s := start(t)
	ada := s.as("ada").Play(t)
	passphrase := ada.Welcome.Passphrase
	if passphrase == "" || !strings.Contains(ada.Welcome.Text, passphrase) {
		t.Fatalf("no passphrase in the welcome: %+v", ada.Welcome)
	}
	if goodbye := ada.Do(t, "quit"); !strings.Contains(goodbye.Text, passphrase) {
		t.Fatalf("no passphrase in the goodbye: %+v", goodbye)
	}
	expect(t, s.withPassword("ada", passphrase).Run(t, "look"), 0, "Password", "pick another")
	expect(t, s.withPassword("ada", "guess").Run(t, "look"), sshtest.LoginFailed)
	expect(t, s.as("ada", sshtest.NewKey(t)).Run(t, "look"), sshtest.LoginFailed)
	if s.log.holds(passphrase) || s.log.holds("guess") {
		t.Error("the log holds a password")
	}
}

func TestOneLineKeepsItsPassphraseOffStandardOutput(t *testing.T) {
	got := start(t).as("ada").Run(t, "look")
	if got.Heard != "" || strings.Contains(got.Stdout, "passphrase") || !strings.Contains(got.Stderr, "passphrase") {
		t.Errorf("%+v", got)
	}
}

func TestLocalServerAsksOnlyForAChosenPassword(t *testing.T) {
	s := start(t, trustLocal)
	s.as("ada").Run(t, "look")
	if got := s.as("ada").Run(t, "look"); got.Status != 0 || got.Heard != "" {
		t.Errorf("%+v", got)
	}
	ada := s.as("ada").Play(t)
	ada.Fail(t, "password", "New password")
	ada.Fail(t, "short", "again")
	ada.Fail(t, "short", "unchanged")
	ada.Fail(t, "password", "New password")
	ada.Fail(t, "open sesame", "again")
	ada.Do(t, "open sesame")
	expect(t, s.as("ada").Run(t, "look"), sshtest.LoginFailed, "Password")
	expect(t, s.withPassword("ada", "open sesame").Run(t, "look"), 0)
	if s.log.holds("sesame") {
		t.Error("the log holds a password")
	}
}

func TestCharacterFromLocalPlayOpensOnlyLocally(t *testing.T) {
	for status, s := range map[int]*testServer{sshtest.LoginFailed: start(t), 0: start(t, trustLocal)} {
		_, err := s.Lobby.Store.EnsureAccount(store.Name{Text: "ada"})
		sshtest.Check(t, err)
		expect(t, s.as("ada", sshtest.NewKey(t)).Run(t, "look"), status)
	}
}

func TestUnusableNamesAreToldWhy(t *testing.T) {
	s := start(t)
	s.as("Bill").Run(t, "look")
	for name, why := range map[string]string{"BiII": "Bill", "a b": "no spaces", "you": "for itself", "a\x1b[2J": `\x1b`, "": "empty"} {
		got := s.as(name).Run(t, "look")
		expect(t, got, 1, why, "Pick another")
		if got.Stdout != "" || strings.Contains(got.Stderr, "\x1b") {
			t.Errorf("%+v", got)
		}
	}
}

func TestNameClaimedDuringALoginStaysItsOwners(t *testing.T) {
	s := start(t)
	key := sshtest.NewKey(t)
	keyless := s.as("ada").Connect(t)
	stranger := s.as("ada", sshtest.NewKey(t)).Connect(t)
	owner := s.as("ada", key).Connect(t)
	expect(t, s.as("ada", key).Run(t, "look"), 0)
	expect(t, keyless.Run(t, "look", ""), 1, "is taken")
	expect(t, stranger.Run(t, "look", ""), 1, "is taken")
	expect(t, owner.Run(t, "look", ""), 0)
}

func TestConnectionThatNeverPlaysClaimsNothing(t *testing.T) {
	s := start(t)
	s.as("ada").Connect(t).Close()
	expect(t, s.as("ada").Run(t, "look"), 0, "Your passphrase")
}

// publicOnly offers a key that it cannot sign with, after which the client goes on to its next method.
type publicOnly struct{ gossh.Signer }

func (publicOnly) Sign(io.Reader, []byte) (*gossh.Signature, error) { return nil, io.ErrUnexpectedEOF }

func TestKeyThatWasOfferedButDidNotSignOpensNothing(t *testing.T) {
	key := sshtest.NewKey(t)
	s := start(t, trustLocal)
	s.makeAdmins(t, key)
	expect(t, s.as("ada", key).Run(t, "look"), 0)
	expect(t, s.as("ada", publicOnly{key}).Run(t, "look"), sshtest.LoginFailed, "only to its SSH key")

	// At a free name the offer is welcome, but gives neither the name to the key nor its powers.
	eve := s.as("eve", publicOnly{key}).Play(t)
	eve.Fail(t, "ban ada", "")
	list := eve.Do(t, "keys").Text
	if !strings.Contains(list, "no keys") || eve.Welcome.Passphrase == "" {
		t.Errorf("%+v", eve.Last)
	}
}

// renamingLogin stands in for a client that changes its name between tries, which Go's cannot do.
type renamingLogin struct {
	gossh.ServerPreAuthConn
	name string
}

func (l *renamingLogin) User() string { return l.name }

func TestEachTryIsJudgedByItsOwnName(t *testing.T) {
	s := start(t)
	expect(t, s.as("ada", sshtest.NewKey(t)).Run(t, "look"), 0)
	c := &connection{server: s.Server, caller: s.Lobby.Connect(netip.AddrPort{})}
	login := &renamingLogin{name: "free"}
	key := sshtest.NewKey(t).PublicKey()
	c.authConfig(nil).PreAuthConnCallback(login)
	if !c.offerKey(nil, key) {
		t.Error("a free name declined the key")
	}
	login.name = "ada"
	if c.offerKey(nil, key) {
		t.Error("a stranger's key was welcome at a taken name")
	}
}

func TestKeysAreAddedListedAndRemoved(t *testing.T) {
	s := start(t)
	desk, laptop := sshtest.NewKey(t), sshtest.NewKey(t)
	ada := s.as("ada", desk).Play(t)
	ada.Fail(t, "keys remove 1", "only way in")
	ada.Fail(t, "keys add /etc/passwd", "not a public key")
	ada.Do(t, "keys add "+sshtest.PublicLine(laptop)+" ada@laptop, and then some")
	if list := ada.Do(t, "keys list").Text; !strings.Contains(list, "2. "+gossh.FingerprintSHA256(laptop.PublicKey())+" ssh-ed25519 ada@laptop") {
		t.Error(list)
	}
	expect(t, s.as("ada", laptop).Run(t, "look"), 0)
	ada.Fail(t, "keys remove 3", "which key")
	ada.Do(t, "keys remove "+gossh.FingerprintSHA256(desk.PublicKey()))
	expect(t, s.as("ada", desk).Run(t, "look"), sshtest.LoginFailed)
	for range 19 {
		ada.Do(t, "keys add "+sshtest.PublicLine(sshtest.NewKey(t)))
	}
	ada.Fail(t, "keys add "+sshtest.PublicLine(desk), "at most 20")
}

func TestSecondLoginTakesOverButOneLineDoesNot(t *testing.T) {
	s := start(t, trustLocal)
	first := s.as("ada").Play(t)
	expect(t, s.as("ada").Run(t, "north"), 0)
	expect(t, s.as("ada").Run(t, "frobnicate"), 1)
	if moves := first.Do(t, "look").Moves; moves != 1 {
		t.Errorf("%d moves", moves)
	}
	s.as("ada").Play(t).Do(t, "look")
	first.Hear(t, "second player")
}

func TestClientWithOnlyThePasswordMethod(t *testing.T) {
	s := start(t)
	try := func(name, password string) sshtest.Outcome {
		return sshtest.Login{Address: s.address, Name: name, Password: password, PasswordOnly: true}.Run(t, "look")
	}
	passphrase := s.as("ada").Play(t).Welcome.Passphrase
	s.as("bob", sshtest.NewKey(t)).Play(t)
	expect(t, try("ada", passphrase), 0, "Park")
	expect(t, try("ada", "guess"), sshtest.LoginFailed, "did not open", "pick another")
	expect(t, try("bob", ""), sshtest.LoginFailed, "only to its SSH key")
	expect(t, try("carol", "anything"), 0, "Your passphrase")
}

func TestThreeTriesWithoutAKeyLeaveOnlyKeys(t *testing.T) {
	guess := gossh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) ([]string, error) { return questions, nil })
	for guesses, opens := range map[int]bool{2: true, 3: false} {
		s := start(t)
		passphrase := s.as("ada").Play(t).Welcome.Passphrase
		client, err := gossh.Dial("tcp", s.address, &gossh.ClientConfig{
			User: "ada", Auth: []gossh.AuthMethod{gossh.RetryableAuthMethod(guess, guesses), gossh.Password(passphrase)},
			HostKeyCallback: gossh.InsecureIgnoreHostKey(),
		})
		if err == nil {
			client.Close()
		}
		if (err == nil) != opens {
			t.Errorf("after %d guesses: %v", guesses, err)
		}
	}
}

func TestKeyIsStillJudgedAfterATryWithoutOne(t *testing.T) {
	s := start(t)
	key := sshtest.NewKey(t)
	s.as("ada", key).Play(t)
	silent := gossh.KeyboardInteractive(func(_, _ string, _ []string, _ []bool) ([]string, error) { return nil, nil })
	for signer, opens := range map[gossh.Signer]bool{key: true, sshtest.NewKey(t): false} {
		client, err := gossh.Dial("tcp", s.address, &gossh.ClientConfig{
			User: "ada", Auth: []gossh.AuthMethod{silent, gossh.PublicKeys(signer)},
			HostKeyCallback: gossh.InsecureIgnoreHostKey(),
		})
		if (err == nil) != opens {
			t.Fatalf("opens is %v: %v", opens, err)
		}
		if opens {
			expect(t, (&sshtest.Client{Client: client}).Run(t, "look", ""), 0, "Park")
			client.Close()
		}
	}
}

func TestWeakKeyIsAcceptedOnlyWhereItIsAlreadyInUse(t *testing.T) {
	s := start(t)
	old, weak, strong := newRSAKey(t, 1024), newRSAKey(t, 1024), sshtest.NewKey(t)
	_, err := s.Lobby.Store.CreateAccount(store.Name{Text: "old"}, store.Password{},
		store.Key{Fingerprint: gossh.FingerprintSHA256(old.PublicKey()), Signed: true})
	sshtest.Check(t, err)
	for range 2 {
		expect(t, s.as("old", old).Run(t, "keys"), 0, "in use now")
		expect(t, s.as("second", old).Run(t, "keys"), 0, "in use now")
	}
	expect(t, s.as("ada", weak).Run(t, "keys"), 0, "at least 2048 bits", "no keys", "Your passphrase")
	expect(t, s.as("bob", weak, strong).Run(t, "keys"), 0, "ssh-ed25519")
	certificate := &gossh.Certificate{Key: weak.PublicKey(), ValidPrincipals: []string{"bob"}, ValidBefore: gossh.CertTimeInfinity}
	sshtest.Check(t, certificate.SignCert(rand.Reader, s.HostKeys.main))
	for _, key := range []gossh.PublicKey{weak.PublicKey(), certificate} {
		expect(t, s.as("bob", strong).Run(t, "keys add "+string(gossh.MarshalAuthorizedKey(key))), 1, "at least 2048 bits")
	}
}
