package main

import (
	"net/http"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"

	"clew/cmd/internal/sshtest"
)

// limitFiles makes the server's writes fail past so many bytes into any file, as on a full disk.
func (s *served) limitFiles(t *testing.T, size uint64) {
	t.Helper()
	var limit unix.Rlimit
	sshtest.Check(t, unix.Prlimit(s.Process.Pid, unix.RLIMIT_FSIZE, nil, &limit))
	limit.Cur = min(size, limit.Max)
	sshtest.Check(t, unix.Prlimit(s.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil))
}

func TestFullDiskIsToldAndPlayResumes(t *testing.T) {
	s := serveMarket(t, t.TempDir())
	ada, bob := s.as("ada").Play(t), s.as("bob").Play(t)
	bob.Do(t, "sell opal")
	adaBefore, bobBefore := holdingOf(ada.Last), holdingOf(bob.Last)

	s.limitFiles(t, 0)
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

	s.limitFiles(t, unix.RLIM_INFINITY)
	if got := holdingOf(bob.Do(t, "look")); got != bobBefore || bob.Heard("opal") || bob.Heard("coins") || bob.Heard("east") {
		t.Errorf("bob has %+v, and heard %+v", got, bob.Events)
	}
	ada.Do(t, "buy opal")
	adaAfter := holdingOf(ada.Do(t, "east"))
	if want := (holding{lane, 1, adaBefore.coins - 7, 2}); adaAfter != want {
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
