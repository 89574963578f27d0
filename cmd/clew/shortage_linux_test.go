package main

import (
	"bufio"
	"net"
	"net/http"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"clew/cmd/internal/door/sshtest"
)

// limit sets one of the running server's resource limits.
func (s *testServer) limit(t *testing.T, resource int, most uint64) {
	t.Helper()
	var limit unix.Rlimit
	sshtest.Check(t, unix.Prlimit(s.Process.Pid, resource, nil, &limit))
	limit.Cur = min(most, limit.Max)
	sshtest.Check(t, unix.Prlimit(s.Process.Pid, resource, &limit, nil))
}

func TestWithNoFileDescriptorsLeftPlayGoesOnAndNewcomersWait(t *testing.T) {
	t.Parallel()
	s := serveMarket(t, t.TempDir())
	ada, bob := s.as("ada").Play(t), s.as("bob").Connect(t)
	s.limit(t, unix.RLIMIT_NOFILE, 0)
	waiting, err := net.Dial("tcp", s.address)
	sshtest.Check(t, err)
	defer waiting.Close()
	for _, line := range []string{"sell opal", "east", "scores"} {
		ada.Do(t, line)
	}
	if got := bob.Run(t, "east", ""); got.Status != 0 {
		t.Errorf("a client that was already connected: %+v", got)
	}

	s.limit(t, unix.RLIMIT_NOFILE, 1024)
	sshtest.Check(t, waiting.SetDeadline(time.Now().Add(sshtest.Deadline)))
	greeting, _ := bufio.NewReader(waiting).ReadString('\n')
	wantWords(t, greeting, "SSH-2.0-clew")
}

func TestFullDiskIsToldAndPlayResumes(t *testing.T) {
	t.Parallel()
	s := serveMarket(t, t.TempDir())
	ada, bob := s.as("ada").Play(t), s.as("bob").Play(t)
	bob.Do(t, "sell opal")
	adaBefore, bobBefore := holdingOf(ada.Last), holdingOf(bob.Last)

	s.limit(t, unix.RLIMIT_FSIZE, 0) // writes to any file fail, as on a full disk
	for _, line := range []string{"east", "buy opal", "sell opal", "give opal to bob", "give 2 coins to bob"} {
		if got := holdingOf(ada.Fail(t, line, "save")); got != adaBefore {
			t.Errorf("%q left %+v, want %+v", line, got, adaBefore)
		}
	}
	if status, _ := s.get(t, "/healthz"); status != http.StatusServiceUnavailable {
		t.Errorf("the health check answers %d", status)
	}
	ada.Fail(t, "keys add "+sshtest.PublicLine(sshtest.NewKey(t)), "could not save")
	if got := s.as("carol").Run(t, "look"); got.Status != 1 || got.Stdout != "" {
		t.Errorf("a newcomer: %+v", got)
	}

	s.limit(t, unix.RLIMIT_FSIZE, unix.RLIM_INFINITY)
	if got := holdingOf(bob.Do(t, "look")); got != bobBefore {
		t.Errorf("bob has %+v, want %+v", got, bobBefore)
	}
	if slices.ContainsFunc([]string{"opal", "coins", "east"}, bob.Heard) {
		t.Errorf("bob heard of what was not saved: %+v", bob.Events)
	}
	ada.Do(t, "buy opal")
	adaAfter := holdingOf(ada.Do(t, "east"))
	if want := (holding{lane, 1, adaBefore.coins - opalCosts, 2}); adaAfter != want {
		t.Errorf("ada has %+v, want %+v", adaAfter, want)
	}
	if status, _ := s.get(t, "/healthz"); status != http.StatusOK {
		t.Errorf("the health check still answers %d", status)
	}

	s.kill()
	s = serveMarket(t, s.dir)
	checkIntegrity(t, filepath.Join(s.dir, "game.db"))
	if got := holdingOf(s.as("ada").Play(t).Welcome); got != adaAfter {
		t.Errorf("after a restart ada has %+v, want %+v", got, adaAfter)
	}
}
