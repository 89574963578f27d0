package main

import (
	"io"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/door/sshtest"
)

// unruly is a client with a terminal, whose errors do not matter: the server may put it out.
type unruly struct {
	*gossh.Session
	client *sshtest.Client
	keys   io.WriteCloser
	screen io.Reader
}

func openUnruly(t *testing.T, s *served, name string, width int) *unruly {
	t.Helper()
	u := &unruly{client: s.as(name).Connect(t)}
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
func (u *unruly) send(keys string) {
	go func() {
		_, _ = io.WriteString(u.keys, keys)
		u.keys.Close()
	}()
	_, _ = io.Copy(io.Discard, u.screen)
}

func randomKeys(count int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var keys []byte
	for len(keys) < count {
		// Ctrl-D would soon end the game.
		if key := byte(random.UintN(256) >> random.UintN(4)); key != 4 {
			keys = append(keys, key)
		}
	}
	return string(keys)
}

func TestUnrulyClientsHarmNobodyAndLeaveNothingBehind(t *testing.T) {
	s := serveMarket(t, t.TempDir())
	ada := s.as("ada").Play(t)
	goroutines := s.metric(t, "go_goroutines")

	// This one asks for far more than SSH's window holds, and reads none of it.
	deaf := openUnruly(t, s, "deaf", 80)
	_, _ = io.WriteString(deaf.keys, strings.Repeat("help\r", 5000))

	var misbehaving sync.WaitGroup
	for name, misbehave := range map[string]func(*unruly){
		"flood":  func(u *unruly) { u.send(strings.Repeat("say hello\r", 1000)) },
		"paste":  func(u *unruly) { u.send(strings.Repeat("x", 1<<20) + "\r") },
		"random": func(u *unruly) { u.send(randomKeys(20_000)) },
		"fatal":  func(u *unruly) { u.send("\x12\x03\x13\x07a\x14b\x1a\t\t\x1b[B\x00\x1b[3~\r") },
		"resize": func(u *unruly) {
			_, _ = io.WriteString(u.keys, "mouse step\r")
			for i := range 2000 {
				_ = u.WindowChange(i%300, i*i%1000)
			}
			u.send("q")
		},
	} {
		u := openUnruly(t, s, name, 80)
		misbehaving.Go(func() { misbehave(u); u.client.Close() })
	}
	narrow := openUnruly(t, s, "narrow", 0)
	misbehaving.Go(func() { narrow.send("look\x1b[D\x1b[D\x01\rmap\r"); narrow.client.Close() })

	vanishing := openUnruly(t, s, "vanishing", 80)
	_, _ = io.WriteString(vanishing.keys, "east")
	for seen, b := "", make([]byte, 1); !strings.HasSuffix(seen, "> east"); seen += string(b) {
		_, err := vanishing.screen.Read(b)
		sshtest.Check(t, err)
	}
	vanishing.client.Socket.Close()

	finished := make(chan struct{})
	go func() { misbehaving.Wait(); close(finished) }()
	for playing := true; playing; {
		select {
		case <-finished:
			playing = false
		default:
		}
		ada.Do(t, "east")
		ada.Do(t, "west")
	}
	deaf.client.Socket.Close()

	sshtest.Eventually(t, "only ada's goroutines are left", func() bool {
		return s.metric(t, "clew_connections") == 1 && s.metric(t, "go_goroutines") <= goroutines
	})
	if moves := s.as("vanishing").Play(t).Welcome.Moves; moves != 0 {
		t.Error("a half-typed line was played")
	}
}
