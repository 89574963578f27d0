package ssh

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"
	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/door/sshtest"
	"clew/data"
	"clew/game/host"
	"clew/store"
	"clew/world"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// testServer is the real server and game on loopback. Unless told, it has no limits and trusts nobody.
type testServer struct {
	*Server
	address string
	stop    func()
	log     lockedText
}

func start(t *testing.T, adjust ...func(*Server)) *testServer {
	return startWith(t, Limits{}, adjust...)
}

func startWith(t *testing.T, limits Limits, adjust ...func(*Server)) *testServer {
	t.Helper()
	w, err := world.Load(data.Files, "")
	sshtest.Check(t, err)
	saves, err := store.Open("", w.ID)
	sshtest.Check(t, err)
	game, err := host.Start(w, saves, host.Options{})
	sshtest.Check(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	sshtest.Check(t, err)

	s := &testServer{address: listener.Addr().String()}
	s.Server = New(Config{
		Game:    game,
		Store:   saves,
		HostKey: sshtest.NewKey(t),
		Limits:  limits,
		Log:     slog.New(slog.NewTextHandler(&s.log, nil)),
	})
	s.timeouts.wrongGuessDelay = 0
	s.timeouts.goodbye = sshtest.Deadline
	for _, change := range adjust {
		change(s.Server)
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

func trustLocal(s *Server) { s.TrustLocal = true }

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
	s := start(t, func(s *Server) { s.timeouts.goodbye = 10 * time.Millisecond })
	ada := s.as("ada").Play(t)
	s.stop()
	if err := ada.Client.Wait(); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("the server waited for the client")
	}
}
