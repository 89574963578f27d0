package ssh

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"
	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/door/sshtest"
	"clew/cmd/internal/lobby"
	"clew/data"
	"clew/game/host"
	"clew/store"
	"clew/world"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var loadWorld = sync.OnceValues(func() (*world.World, error) { return world.Load(data.Files, "") })

// testServer is the real server and game on loopback. Unless told, it has no limits and trusts nobody.
type testServer struct {
	*Server
	address string
	// dir is for the files of the policy.
	dir   string
	files lobby.Files
	stop  func()
	log   lockedText
}

func start(t *testing.T, adjust ...func(*testServer)) *testServer {
	return startWith(t, lobby.Limits{}, adjust...)
}

func startWith(t *testing.T, limits lobby.Limits, adjust ...func(*testServer)) *testServer {
	t.Helper()
	w, err := loadWorld()
	sshtest.Check(t, err)
	saves, err := store.Open("", w.ID)
	sshtest.Check(t, err)
	game, err := host.Start(w, saves, host.Options{})
	sshtest.Check(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	sshtest.Check(t, err)

	s := &testServer{address: listener.Addr().String(), dir: t.TempDir()}
	log := slog.New(slog.NewTextHandler(&s.log, nil))
	hostKeys, err := LoadHostKeys(filepath.Join(s.dir, "host_key"), log)
	sshtest.Check(t, err)
	slips := lobby.Slips{Path: filepath.Join(s.dir, "slips"), HowToJoin: func(name string) string { return "ssh " + name }}
	s.Server = New(Config{
		Lobby:    lobby.New(lobby.Config{Game: game, Store: saves, Limits: limits, Log: log, Slips: slips}),
		HostKeys: hostKeys,
		Log:      log,
	})
	s.timeouts.goodbye = sshtest.Deadline
	for _, change := range adjust {
		change(s)
	}
	ctx, cancel := context.WithCancel(t.Context())
	var serving sync.WaitGroup
	serving.Go(func() { s.Serve(ctx, listener) })
	s.stop = func() {
		cancel()
		serving.Wait()
	}
	t.Cleanup(func() {
		s.stop()
		saves.Close()
	})
	return s
}

func trustLocal(s *testServer) { s.Lobby.TrustLocal = true }

// reload writes one of the policy's files, and puts them all in force.
func (s *testServer) reload(t *testing.T, path *string, name, text string) {
	t.Helper()
	*path = filepath.Join(s.dir, name)
	sshtest.Check(t, os.WriteFile(*path, []byte(text), 0o600))
	policy, err := s.files.Read()
	sshtest.Check(t, err)
	sshtest.Check(t, s.Lobby.Adopt(policy))
}

func (s *testServer) makeAdmins(t *testing.T, keys ...gossh.Signer) {
	t.Helper()
	lines := ""
	for _, key := range keys {
		lines += sshtest.PublicLine(key) + "\n"
	}
	s.reload(t, &s.files.AdminKeys, "admins", lines)
}

func (s *testServer) as(name string, keys ...gossh.Signer) sshtest.Login {
	return sshtest.Login{Address: s.address, Name: name, Keys: keys}
}

func (s *testServer) withPassword(name, password string) sshtest.Login {
	return sshtest.Login{Address: s.address, Name: name, Password: password}
}

// awaitConnections waits until the server has let go of all but so many.
func (s *testServer) awaitConnections(t *testing.T, want int) {
	t.Helper()
	sshtest.Eventually(t, "the connections are closed", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return len(s.connections) == want
	})
}

// expect checks an outcome's status, and that the words were somewhere in what the client saw.
func expect(t *testing.T, got sshtest.Outcome, status int, words ...string) {
	t.Helper()
	if got.Status != status {
		t.Errorf("status %d, want %d: %+v", got.Status, status, got)
	}
	for _, word := range words {
		if !strings.Contains(got.Heard+got.Stdout+got.Stderr, word) {
			t.Errorf("no %q in %+v", word, got)
		}
	}
}

type lockedText struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *lockedText) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *lockedText) holds(words string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return strings.Contains(l.text.String(), words)
}

func TestStoppingSaysGoodbyeAndWaitsForHandlers(t *testing.T) {
	s := start(t)
	ada := s.as("ada").Play(t)
	silent, err := net.Dial("tcp", s.address)
	sshtest.Check(t, err)
	defer silent.Close()
	s.as("idler").Connect(t)
	s.awaitConnections(t, 3)

	go s.stop()
	ada.Hear(t, "The server is stopping")
	ada.Client.Close()
	s.stop()
	if !s.log.holds("msg=left name=ada") {
		t.Error("Serve returned before its handlers")
	}
}

func TestStoppingClosesAClientThatStays(t *testing.T) {
	s := start(t, func(s *testServer) { s.timeouts.goodbye = 10 * time.Millisecond })
	ada := s.as("ada").Play(t)
	s.stop()
	if err := ada.Client.Wait(); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("the server waited for the client")
	}
}
