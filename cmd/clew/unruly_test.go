package main

import (
	"io"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/door/sshtest"
	"clew/world/testdata/suite"
)

// An unrulyClient has a terminal. Its errors do not matter: the server may put it out.
type unrulyClient struct {
	*gossh.Session
	client *sshtest.Client
	keys   io.WriteCloser
	screen io.Reader
}

func openUnruly(t *testing.T, s *testServer, name string, width int) *unrulyClient {
	t.Helper()
	u := &unrulyClient{client: s.as(name).Connect(t)}
	var err error
	u.Session, err = u.client.NewSession()
	sshtest.Check(t, err)
	u.keys, _ = u.StdinPipe()
	u.screen, _ = u.StdoutPipe()
	sshtest.Check(t, u.RequestPty("xterm-256color", 24, width, nil))
	sshtest.Check(t, u.Shell())
	return u
}

// send types keys, and reads the screen until the game ends with them.
func (u *unrulyClient) send(keys string) {
	go func() {
		_, _ = io.WriteString(u.keys, keys)
		u.keys.Close()
	}()
	_, _ = io.Copy(io.Discard, u.screen)
}

func (u *unrulyClient) readUntil(t *testing.T, ending string) {
	t.Helper()
	seen := ""
	next := make([]byte, 1)
	for !strings.HasSuffix(seen, ending) {
		_, err := u.screen.Read(next)
		sshtest.Check(t, err)
		seen += string(next)
	}
}

func randomKeys(count int) string {
	const ctrlD = 4 // which would soon end the game
	random := rand.New(rand.NewPCG(1, 2))
	var keys []byte
	for len(keys) < count {
		// The shift makes control keys common.
		key := byte(random.UintN(256) >> random.UintN(4))
		if key != ctrlD {
			keys = append(keys, key)
		}
	}
	return string(keys)
}

func TestUnrulyClientsHarmNobodyAndLeaveNothingBehind(t *testing.T) {
	suite.FullOnly(t)
	t.Parallel()
	s := serveMarket(t, t.TempDir())
	ada := s.as("ada").Play(t)
	goroutines := s.metric(t, "go_goroutines")

	// This one asks for far more than SSH's window holds, and reads none of it.
	neverReads := openUnruly(t, s, "deaf", 80)
	_, _ = io.WriteString(neverReads.keys, strings.Repeat("help\r", 5000))

	var misbehaving sync.WaitGroup
	for name, misbehave := range map[string]func(*unrulyClient){
		"flood":  func(u *unrulyClient) { u.send(strings.Repeat("say hello\r", 1000)) },
		"paste":  func(u *unrulyClient) { u.send(strings.Repeat("x", 1<<20) + "\r") },
		"random": func(u *unrulyClient) { u.send(randomKeys(20_000)) },
		"fatal":  func(u *unrulyClient) { u.send("\x12\x03\x13\x07a\x14b\x1a\t\t\x1b[B\x00\x1b[3~\r") },
		"resize": func(u *unrulyClient) {
			_, _ = io.WriteString(u.keys, "mouse step\r")
			for i := range 2000 {
				_ = u.WindowChange(i%300, i*i%1000)
			}
			u.send("q")
		},
	} {
		u := openUnruly(t, s, name, 80)
		misbehaving.Go(func() {
			misbehave(u)
			u.client.Close()
		})
	}
	narrow := openUnruly(t, s, "narrow", 0)
	misbehaving.Go(func() {
		narrow.send("look\x1b[D\x1b[D\x01\rmap\r")
		narrow.client.Close()
	})

	vanishing := openUnruly(t, s, "vanishing", 80)
	_, _ = io.WriteString(vanishing.keys, "east")
	vanishing.readUntil(t, "> east")
	vanishing.client.Socket.Close()

	finished := make(chan struct{})
	go func() {
		misbehaving.Wait()
		close(finished)
	}()
	for playing := true; playing; {
		select {
		case <-finished:
			playing = false
		default:
		}
		ada.Do(t, "east")
		ada.Do(t, "west")
	}
	neverReads.client.Socket.Close()

	sshtest.Eventually(t, "only ada's goroutines are left", func() bool {
		return s.metric(t, "clew_connections") == 1 && s.metric(t, "go_goroutines") <= goroutines
	})
	if moves := s.as("vanishing").Play(t).Welcome.Moves; moves != 0 {
		t.Error("a half-typed line was played")
	}
}
