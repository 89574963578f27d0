package ssh

import (
	"io"
	"math"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"clew/cmd/internal/door/sshtest"
	"clew/cmd/internal/lobby"
)

func TestFullServerStillAdmitsAdminsAndTakeovers(t *testing.T) {
	key := sshtest.NewKey(t)
	s := startWith(t, lobby.Limits{Players: 1}, trustLocal)
	s.makeAdmins(t, key)
	ada := s.as("ada").Play(t)
	expect(t, s.as("bob").Run(t, "look"), 1, "full")
	expect(t, s.as("ada").Run(t, "look"), 0)
	expect(t, s.as("root", key).Run(t, "look"), 0)
	ada.Client.Close()
	s.awaitConnections(t, 0)
	expect(t, s.as("bob").Run(t, "look"), 0, "Your passphrase")
}

func TestLimitsByAddress(t *testing.T) {
	s := startWith(t, lobby.Limits{PerAddress: 2}, trustLocal)
	ada, bob := s.as("ada").Play(t), s.as("bob").Play(t)
	expect(t, s.as("ada").Run(t, "look"), 1, "connections from your address")
	ada.Client.Close()
	bob.Client.Close()
	s.awaitConnections(t, 0)
	expect(t, s.as("carol").Run(t, "look"), 1, "new names")
	expect(t, s.as("ada").Run(t, "look"), 0)

	s.awaitConnections(t, 0)
	for range 2 + 16 {
		_, err := dialSilently(t, s).Read(make([]byte, 1)) // the greeting comes once it is counted
		sshtest.Check(t, err)
	}
	if greeting, _ := io.ReadAll(dialSilently(t, s)); len(greeting) > 0 {
		t.Errorf("far past the limit, got %q", greeting)
	}
}

func dialSilently(t *testing.T, s *testServer) net.Conn {
	t.Helper()
	socket, err := net.Dial("tcp", s.address)
	sshtest.Check(t, err)
	t.Cleanup(func() { socket.Close() })
	sshtest.Check(t, socket.SetDeadline(time.Now().Add(sshtest.Deadline)))
	return socket
}

func TestHandshakesPastTheLimitWait(t *testing.T) {
	s := start(t, func(s *testServer) { s.handshakes = make(chan struct{}, 1) })
	s.as("ada").Play(t) // a finished handshake holds no slot
	silent := dialSilently(t, s)
	s.awaitConnections(t, 2)
	loggedIn := make(chan error)
	go func() {
		client, _, err := s.as("bob").Dial()
		loggedIn <- err
		if err == nil {
			client.Close()
		}
	}()
	select {
	case err := <-loggedIn:
		t.Fatalf("bob did not wait: %v", err)
	case <-time.After(100 * time.Millisecond):
	}
	silent.Close()
	sshtest.Check(t, <-loggedIn)
}

func TestUnfinishedHandshakeIsClosed(t *testing.T) {
	s := start(t, func(s *testServer) { s.timeouts.login = 20 * time.Millisecond })
	_, err := io.ReadAll(dialSilently(t, s))
	sshtest.Check(t, err)
}

func TestPasteIsSlowedAndNotDropped(t *testing.T) {
	s := startWith(t, lobby.Limits{Rate: 20})
	began := time.Now()
	got := s.as("ada").Connect(t).Run(t, "json", strings.Repeat("look\n", 50))
	// Ten lines are past the burst. A slow machine only makes this longer.
	if replies := strings.Count(got.Stdout, `"type":"reply"`); replies != 50 || time.Since(began) < 400*time.Millisecond {
		t.Errorf("%d replies in %v", replies, time.Since(began))
	}
}

func TestIdleCountsKeysAndNotWhatThePlayerHears(t *testing.T) {
	s := startWith(t, lobby.Limits{Idle: 100 * time.Millisecond})
	s.as("ada").Play(t)
	bob := s.as("bob").Connect(t)
	sshtest.Eventually(t, "ada is put out", func() bool {
		bob.Run(t, "shout Still here?", "")
		return s.log.holds("msg=left name=ada")
	})
}

func TestTheLargestRateIsNoLimit(t *testing.T) {
	expect(t, startWith(t, lobby.Limits{Rate: math.MaxInt}).as("ada").Run(t, "look"), 0)
}

func TestBytesPastTheBurstAreSlowed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, server := net.Pipe()
		go func() {
			defer client.Close()
			_, _ = client.Write(make([]byte, wireBurst+10*wireRate))
		}()
		began := time.Now()
		n, err := io.Copy(io.Discard, throttle(server, 20, &backlog{}))
		if took := time.Since(began).Round(time.Second); n != wireBurst+10*wireRate || err != nil || took != 10*time.Second {
			t.Errorf("%d bytes took %v: %v", n, took, err)
		}
	})
}

func TestReadsPastTheBurstAreSlowed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, server := net.Pipe()
		go func() {
			defer client.Close()
			for range readBurst + 10*(spareReads+20*readsPerCommand) {
				_, _ = client.Write([]byte{'x'})
			}
		}()
		began := time.Now()
		_, err := io.Copy(io.Discard, throttle(server, 20, &backlog{}))
		if took := time.Since(began).Round(time.Second); err != nil || took != 10*time.Second {
			t.Errorf("the reads took %v: %v", took, err)
		}
	})
}

func TestFloodOfTinyPacketsHoldsUpNobodyElse(t *testing.T) {
	s := startWith(t, lobby.Limits{Rate: 1000})
	ada := s.as("ada").Play(t)
	flooder := s.as("eve").Connect(t)
	channel, _, err := flooder.OpenChannel("session", nil) // and never started, so nothing takes its input
	sshtest.Check(t, err)
	for i := range 20_000 {
		_, err := channel.Write([]byte{'x'})
		sshtest.Check(t, err)
		if i%1000 == 0 {
			ada.Do(t, "look")
		}
	}
	flooder.Socket.Close()
	s.awaitConnections(t, 1)
}
