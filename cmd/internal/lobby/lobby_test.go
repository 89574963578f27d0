package lobby

import (
	"crypto/rand"
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"clew/cmd/internal/door/sshtest"
	"clew/cmd/internal/lobby/pace"
	"clew/cmd/internal/show/text"
	"clew/data"
	"clew/game/host"
	"clew/game/view"
	"clew/store"
	"clew/world"
)

// These tests are a door of their own, with no SSH.

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var loadWorld = sync.OnceValues(func() (*world.World, error) { return world.Load(data.Files, "") })

type testLobby struct {
	*Lobby
	t     *testing.T
	files Files
	dir   string
	// root is an admin, by rootKey.
	root    *Session
	rootKey gossh.Signer
}

func open(t *testing.T) *testLobby {
	t.Helper()
	w, err := loadWorld()
	sshtest.Check(t, err)
	saves, err := store.Open("", w.ID)
	sshtest.Check(t, err)
	game, err := host.Start(w, saves, host.Options{})
	sshtest.Check(t, err)
	l := &testLobby{t: t, dir: t.TempDir(), rootKey: sshtest.NewKey(t)}
	logFile, err := os.Create(filepath.Join(l.dir, "log"))
	sshtest.Check(t, err)
	slips := Slips{Path: filepath.Join(l.dir, "slips"), HowToJoin: func(name string) string { return "join " + name }}
	l.Lobby = New(Config{Game: game, Store: saves, Log: slog.New(slog.NewTextHandler(logFile, nil)), Slips: slips})
	t.Cleanup(func() {
		l.Close()
		saves.Close()
		logFile.Close()
	})
	sshtest.Check(t, l.reload(&l.files.AdminKeys, "admins", sshtest.PublicLine(l.rootKey)))
	l.root = l.enter(Login{Name: "root", Key: KeyOf(l.rootKey.PublicKey())})
	return l
}

// reload writes one of the policy's files, and puts them all in force.
func (l *testLobby) reload(path *string, name, content string) error {
	*path = filepath.Join(l.dir, name)
	sshtest.Check(l.t, os.WriteFile(*path, []byte(content), 0o600))
	policy, err := l.files.Read()
	if err != nil {
		return err
	}
	return l.Adopt(policy)
}

func (l *testLobby) read(name string) string {
	content, err := os.ReadFile(filepath.Join(l.dir, name))
	sshtest.Check(l.t, err)
	return string(content)
}

func (l *testLobby) newKey() Key { return KeyOf(sshtest.NewKey(l.t).PublicKey()) }

// try answers a challenge with the password, as a door does for a login with no key.
func (l *testLobby) try(login Login, password string) (*Session, *Refusal) {
	caller := l.Connect(netip.MustParseAddrPort("192.0.2.1:1"))
	if login.Key.Fingerprint == "" {
		challenge, refused := caller.Challenge(login.Name)
		if challenge != nil {
			refused = caller.Answer(l.t.Context(), challenge, password)
		}
		if refused != nil {
			return nil, refused
		}
	}
	return caller.Enter(l.t.Context(), login)
}

func (l *testLobby) enter(login Login) *Session { return l.enterWith(login, "") }

func (l *testLobby) enterWith(login Login, password string) *Session {
	l.t.Helper()
	s, refused := l.try(login, password)
	if refused != nil {
		l.t.Fatalf("%s is refused: %v", login.Name, refused)
	}
	return s
}

func (l *testLobby) expectRefusal(login Login, password string, want Reason) {
	l.t.Helper()
	if _, refused := l.try(login, password); refused == nil || refused.Reason != want {
		l.t.Errorf("%s: got %v, want %s", login.Name, refused, want)
	}
}

// play gives the words of a line's reply, or of the Last view that came in its place.
func play(s *Session, line string) string {
	s.Seat.Send(line)
	for v := range s.Seat.Views() {
		if v.Kind != view.Reply && !v.Last {
			continue
		}
		var blocks []view.Block
		var err error
		switch request := v.Request.(type) {
		case view.Admin:
			blocks, err = s.Administer(request)
		case view.Keys:
			blocks, err = s.ManageKeys(request)
		case view.Report:
			blocks, err = s.Report(request)
		case view.Scores:
			blocks, err = s.lobby.Game.Scores(request)
		}
		if err != nil {
			return err.Error()
		}
		return wordsOf(append(v.Blocks, blocks...))
	}
	return "(closed)"
}

func wordsOf(blocks []view.Block) string {
	return strings.Join(strings.Fields(string(text.Style{}.AppendBlocks(nil, blocks))), " ")
}

func (l *testLobby) expect(s *Session, line, want string) string {
	l.t.Helper()
	got := play(s, line)
	if !strings.Contains(got, want) {
		l.t.Errorf("%s> %s\n got: %s\nwant: %s", s.name.Text, line, got, want)
	}
	return got
}

func lastWord(text string) string { return text[strings.LastIndex(text, " ")+1:] }

func TestGuessesAreSlowedButOwnersAreNot(t *testing.T) {
	l := open(t)
	l.nameGuesses = pace.NewLimiters[int64](rate.Every(time.Hour), 2)
	ada := Login{Name: "ada"}
	passphrase := l.enter(ada).Passphrase()
	for range 4 {
		l.enterWith(ada, passphrase)
	}
	for range 2 {
		l.expectRefusal(ada, "guess", WrongPassword)
	}
	// Past the limit not even the right password is looked at.
	l.expectRefusal(ada, passphrase, TooManyGuesses)
}

func TestOneIPv6NetworkIsOneAddress(t *testing.T) {
	for remote, want := range map[string]string{"2001:db8::1:2": "2001:db8::", "::ffff:192.0.2.7": "192.0.2.7", "192.0.2.7": "192.0.2.7"} {
		if got := CountedAs(netip.MustParseAddr(remote)); got.String() != want {
			t.Errorf("%s counts as %s, want %s", remote, got, want)
		}
	}
}

func TestOnlyAdminsAndTheRosterGiveOutNamesOfOffice(t *testing.T) {
	l := open(t)
	for _, name := range []string{"admin", "Moderator", "TEACHER", "teacher2", "the_admin", "mr.teacher", "Adm1n", "adrnin", "m0derator"} {
		l.expectRefusal(Login{Name: name}, "", BadName)
	}
	for _, name := range []string{"badminton", "modest", "teach"} {
		l.enter(Login{Name: name})
	}
	l.enter(Login{Name: "teacher", Key: l.root.key})

	// A name that was claimed before it was kept still opens.
	old := l.newKey()
	_, err := l.Store.CreateAccount(store.Name{Text: "admin"}, store.Password{}, old.saved(true))
	sshtest.Check(t, err)
	who := l.expect(l.enter(Login{Name: "admin", Key: old}), "who", "teacher (admin)")
	if strings.Contains(who, "admin (admin)") {
		t.Error(who)
	}
}

func TestChangedPasswordOrRemovedKeyEndsOtherSessions(t *testing.T) {
	l := open(t)
	ada := l.enter(Login{Name: "ada"})
	other := l.enterWith(Login{Name: "ada", OneLine: true}, ada.Passphrase())
	_, err := ada.SetPassword(t.Context(), "open sesame")
	sshtest.Check(t, err)
	l.expect(other, "look", "has been changed")

	lost := sshtest.NewKey(t)
	l.expect(ada, "keys add "+sshtest.PublicLine(lost), "Added")
	thief := l.enter(Login{Name: "ada", Key: KeyOf(lost.PublicKey()), OneLine: true})
	l.expect(ada, "keys remove 1", "Removed")
	l.expect(thief, "look", "no longer opens")
	l.expect(ada, "look", "Park")
}

func certify(t *testing.T, key gossh.Signer, from, until time.Time) string {
	certificate := &gossh.Certificate{
		Key: key.PublicKey(), CertType: gossh.UserCert, ValidPrincipals: []string{"root"},
		ValidAfter: uint64(from.Unix()), ValidBefore: uint64(until.Unix()),
	}
	sshtest.Check(t, certificate.SignCert(rand.Reader, sshtest.NewKey(t)))
	return string(gossh.MarshalAuthorizedKey(certificate))
}

func TestCertificateMakesAnAdminOnlyWhileItIsValid(t *testing.T) {
	l := open(t)
	now := time.Now()
	for want, line := range map[string]string{
		"Only this server's admins": certify(t, l.rootKey, now.Add(-2*time.Hour), now.Add(-time.Hour)),
		"Only this":                 certify(t, l.rootKey, now.Add(time.Hour), now.Add(2*time.Hour)),
		"You make the announcement": certify(t, l.rootKey, now.Add(-time.Hour), now.Add(time.Hour)),
	} {
		sshtest.Check(t, l.reload(&l.files.AdminKeys, "admins", line))
		l.expect(l.root, "announce hello", want)
		l.expect(l.enter(Login{Name: "root", Key: l.root.key, OneLine: true}), "announce hello", want)
	}
	l.expect(l.root, "keys add "+strings.TrimSpace(certify(t, sshtest.NewKey(t), now.Add(-time.Hour), now)), "expired")

	sshtest.Check(t, l.reload(&l.files.AdminKeys, "admins", certify(t, l.rootKey, now, time.Now().Add(time.Second))))
	sshtest.Eventually(t, "the session loses its powers", func() bool { return strings.Contains(play(l.root, "bans"), "Only") })
}

func TestAdminKeysReadAsPeopleSaveThem(t *testing.T) {
	l := open(t)
	line := sshtest.PublicLine(l.rootKey) + " ada@home"
	utf16 := "\xff\xfe" + strings.Join(strings.Split(line, ""), "\x00") + "\x00"
	for _, content := range []string{line, "\ufeff" + line + "\r\n", "# staff\r\r  " + line + " \r", utf16} {
		sshtest.Check(t, l.reload(&l.files.AdminKeys, "admins", content))
		l.expect(l.root, "bans", "No banned names")
	}
	for content, why := range map[string]string{
		line + "\nssh-rsa AAAA":               "admins:2: that is not a public key",
		`from="10.0.0.1" ` + line:             "admins:1: the line must start",
		"-----BEGIN OPENSSH PRIVATE KEY-----": "private key",
		strings.Repeat("\n", 1<<20+1):         "too large",
	} {
		if err := l.reload(&l.files.AdminKeys, "admins", content); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("got %v, want %q", err, why)
		}
	}
}

func TestMessageOfTheDayStaysText(t *testing.T) {
	l := open(t)
	sshtest.Check(t, l.reload(&l.files.Motd, "motd", "\ufeff\r\nBack at {} `ten`\x1b[2J.\r\nBe kind.\r\n"))
	if got := wordsOf(l.enter(Login{Name: "ada", Key: l.newKey()}).Greeting()); got != "Back at {} `ten`[2J. Be kind." {
		t.Error(got)
	}
	for content, why := range map[string]string{"caf\xe9": "UTF-8", strings.Repeat("a", maxMotd+1): "at most 2000"} {
		if err := l.reload(&l.files.Motd, "motd", content); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("got %v, want %q", err, why)
		}
	}
}
