package web

import (
	"context"
	"database/sql"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"
	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/door/ssh"
	"clew/cmd/internal/door/sshtest"
	"clew/cmd/internal/door/webtest"
	"clew/cmd/internal/lobby"
	"clew/data"
	"clew/game/host"
	"clew/store"
	"clew/world"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var loadWorld = sync.OnceValues(func() (*world.World, error) { return world.Load(data.Files, "") })

// testServer is both real doors and the game, on loopback. Unless told, it has no limits and trusts nobody.
type testServer struct {
	*Server
	site, address, sshAddress string
	listener                  net.Listener
	// dir holds the database, the log and the files of the policy.
	dir      string
	files    lobby.Files
	adminKey gossh.Signer
	stop     func()
}

func start(t *testing.T, adjust ...func(*testServer)) *testServer {
	return startWith(t, lobby.Limits{}, adjust...)
}

func startWith(t *testing.T, limits lobby.Limits, adjust ...func(*testServer)) *testServer {
	t.Helper()
	s := &testServer{dir: t.TempDir(), adminKey: sshtest.NewKey(t)}
	w, err := loadWorld()
	sshtest.Check(t, err)
	saves, err := store.Open(filepath.Join(s.dir, "game.db"), w.ID)
	sshtest.Check(t, err)
	game, err := host.Start(w, saves, host.Options{})
	sshtest.Check(t, err)
	logFile, err := os.Create(filepath.Join(s.dir, "log"))
	sshtest.Check(t, err)
	log := slog.New(slog.NewTextHandler(logFile, nil))
	hostKeys, err := ssh.LoadHostKeys(filepath.Join(s.dir, "host_key"), log)
	sshtest.Check(t, err)

	forSSH := listen(t)
	s.listener = listen(t)
	s.address, s.sshAddress = s.listener.Addr().String(), forSSH.Addr().String()
	s.site = "http://" + s.address
	slips := lobby.Slips{Path: filepath.Join(s.dir, "slips"), HowToJoin: func(string) string { return s.site }}
	l := lobby.New(lobby.Config{Game: game, Store: saves, Limits: limits, Log: log, Slips: slips, WebURL: s.site})
	s.Server = New(Config{Lobby: l, Log: log, World: w.Name, Lab: http.HandlerFunc(describeRequest)})
	s.timeouts.goodbye = sshtest.Deadline
	s.reload(t, &s.files.AdminKeys, "admins", sshtest.PublicLine(s.adminKey))
	for _, change := range adjust {
		change(s)
	}
	ctx, cancel := context.WithCancel(t.Context())
	var serving sync.WaitGroup
	serving.Go(func() { s.Serve(ctx, s.listener) })
	serving.Go(func() { ssh.New(ssh.Config{Lobby: l, HostKeys: hostKeys, Log: log}).Serve(ctx, forSSH) })
	s.stop = func() {
		cancel()
		serving.Wait()
	}
	t.Cleanup(func() {
		s.stop()
		saves.Close()
		logFile.Close()
	})
	return s
}

func listen(t *testing.T) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	sshtest.Check(t, err)
	return listener
}

// describeRequest stands where the lab would, and says what it was handed.
func describeRequest(w http.ResponseWriter, r *http.Request) {
	size, _ := io.Copy(io.Discard, r.Body)
	fmt.Fprintf(w, "%d bytes from %s.", size, parsePeer(r.RemoteAddr).Addr())
}

// reload writes one of the policy's files, and puts them all in force.
func (s *testServer) reload(t *testing.T, path *string, name, text string) {
	t.Helper()
	*path = filepath.Join(s.dir, name)
	sshtest.Check(t, os.WriteFile(*path, []byte(text), 0o600))
	policy, err := s.files.Read()
	sshtest.Check(t, err)
	sshtest.Check(t, s.Lobby.Adopt(policy))
}

func (s *testServer) browser(t *testing.T) *webtest.Browser { return webtest.NewBrowser(t, s.site) }

// loggedIn is a new browser that has claimed a name, or given its password.
func (s *testServer) loggedIn(t *testing.T, name, password string) *webtest.Browser {
	t.Helper()
	b := s.browser(t)
	b.LogIn(t, name, password).OK(t)
	return b
}

// linked is a new browser that has followed the link in some text.
func (s *testServer) linked(t *testing.T, text string) *webtest.Browser {
	t.Helper()
	b := s.browser(t)
	b.Follow(t, text).OK(t)
	return b
}

func (s *testServer) as(name string, keys ...gossh.Signer) sshtest.Login {
	return sshtest.Login{Address: s.sshAddress, Name: name, Keys: keys}
}

// run gives the reply to one line over SSH, which must succeed.
func run(t *testing.T, login sshtest.Login, line string) string {
	t.Helper()
	outcome := login.Run(t, line)
	if outcome.Status != 0 {
		t.Fatalf("%s: %+v", line, outcome)
	}
	return outcome.Stdout
}

func (s *testServer) administer(t *testing.T, line string) string {
	t.Helper()
	return run(t, s.as("root", s.adminKey), line)
}

// database is a second connection to the saves, for a test to look in and to make time pass.
func (s *testServer) database(t *testing.T) *sql.DB {
	db, err := sql.Open("sqlite3", filepath.Join(s.dir, "game.db")+"?_busy_timeout=60000")
	sshtest.Check(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

func (s *testServer) file(t *testing.T, name string) string {
	text, err := os.ReadFile(filepath.Join(s.dir, name))
	sshtest.Check(t, err)
	return string(text)
}

func (s *testServer) awaitLog(t *testing.T, words string) {
	t.Helper()
	sshtest.Eventually(t, "the log has "+words, func() bool { return strings.Contains(s.file(t, "log"), words) })
}

func wantName(t *testing.T, b *webtest.Browser, want string) {
	t.Helper()
	if got := b.Me(t).OK(t).Name; got != want {
		t.Errorf("the browser is logged in as %q, want %q", got, want)
	}
}

func TestStoppingSaysGoodbyeAtBothDoors(t *testing.T) {
	s := start(t)
	page := s.loggedIn(t, "ada", "").Play(t)
	bob := s.as("bob").Play(t)
	spare := dial(t, s.address)
	s.browser(t).Me(t).OK(t) // which comes after the spare connection, so that has been accepted
	var stopping sync.WaitGroup
	stopping.Go(s.stop)
	page.Ends(t, "The server is stopping")
	bob.Hear(t, "The server is stopping")
	bob.Client.Close()
	awaitClosed(t, spare)
	stopping.Wait()
	if log := s.file(t, "log"); strings.Count(log, "msg=left") != 2 || strings.Contains(log, "ERROR") {
		t.Errorf("the log:\n%s", log)
	}
}

func TestStoppingDoesNotWaitForASocketThatHasNotJoined(t *testing.T) {
	s := startWith(t, lobby.Limits{Rate: 20}, func(s *testServer) { s.timeouts.goodbye = 10 * time.Millisecond })
	b := s.loggedIn(t, "ada", "")
	caller := s.Lobby.Connect(parsePeer("127.0.0.1"))
	defer caller.Close()
	session, refused := caller.Enter(t.Context(), lobby.Login{Token: b.Cookies(t)[0].Value})
	if refused != nil {
		t.Fatal(refused)
	}
	meter := session.Pace().Open()
	defer meter.Close()
	meter.Charge(time.Hour) // which the next session must wait off
	meter.Stop()
	session.Leave(nil)
	waiting := b.Open(t)
	waiting.SendRaw(t, "")
	waiting.Await(t, webtest.Probe)

	var stopped atomic.Bool
	go func() {
		s.stop()
		stopped.Store(true)
	}()
	sshtest.Eventually(t, "the server has stopped", stopped.Load)
}
