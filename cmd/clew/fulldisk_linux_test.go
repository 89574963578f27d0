package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/sys/unix"

	"clew/cmd/internal/door/sshtest"
)

// serveWithAdmin is serveMarket with an admin's key.
func serveWithAdmin(t *testing.T, dir string, environ ...string) (*testServer, gossh.Signer) {
	key := sshtest.NewKey(t)
	admins := filepath.Join(dir, "admins")
	sshtest.Check(t, os.WriteFile(admins, []byte(sshtest.PublicLine(key)), 0o600))
	return serveWith(t, dir, environ, marketWorld, "--db", filepath.Join(dir, "game.db"), "--rate=0", "--admin-keys", admins), key
}

func TestWithTheDiskFullAnAdminWhoHasNeverPlayedModerates(t *testing.T) {
	t.Parallel()
	s, key := serveWithAdmin(t, t.TempDir())
	ada, bob := s.as("ada").Play(t), s.as("bob").Play(t)
	s.limit(t, unix.RLIMIT_FSIZE, 0)
	if got := s.as("root", key).Run(t, "kick bob"); got.Status != 0 {
		t.Errorf("one line: %+v", got)
	}
	bob.Hear(t, "put you out")
	root := s.as("root", key).Play(t)
	wantWords(t, root.Welcome.Text, "could not be saved")
	root.Do(t, "announce back soon")
	root.Fail(t, "east", "save")
	root.Fail(t, "password", "New password")
	root.Fail(t, "open sesame", "again")
	root.Fail(t, "open sesame", "not saved")
	ada.Fail(t, "east", "save")

	s.limit(t, unix.RLIMIT_FSIZE, unix.RLIM_INFINITY)
	ada.Do(t, "east")
	root.Hear(t, "Log in once more")
	s.as("root", key).Play(t).Do(t, "east")
}

func TestWithTheDiskFullAdminsModerateAndTheLogStaysShort(t *testing.T) {
	t.Parallel()
	s, key := serveWithAdmin(t, t.TempDir())
	s.as("root", key).Run(t, "look")
	ada, bob, cy := s.as("ada").Play(t), s.as("bob").Play(t), s.as("cy").Play(t)
	s.limit(t, unix.RLIMIT_FSIZE, 0)
	for range 20 {
		ada.Fail(t, "east", "save")
	}

	root := s.as("root", key).Play(t)
	wantWords(t, root.Do(t, "who").Text, "ada", "bob")
	root.Do(t, "announce back soon")
	ada.Hear(t, "back soon")
	root.Do(t, "kick bob")
	bob.Hear(t, "put you out")
	if got := s.as("root", key).Run(t, "kick cy"); got.Status != 0 {
		t.Errorf("one line: %+v", got)
	}
	cy.Hear(t, "put you out")
	s.as("bob").Play(t).Do(t, "look")

	s.limit(t, unix.RLIMIT_FSIZE, unix.RLIM_INFINITY)
	ada.Do(t, "east")
	ada.Do(t, "west")
	sshtest.Check(t, s.Process.Signal(syscall.SIGTERM))
	sshtest.Check(t, s.Wait())
	during, after, _ := strings.Cut(s.log.String(), "saving works again")
	if strings.Count(during, "cannot save") != 2 || !strings.Contains(during, "repeats=") || after == "" || strings.Contains(after, "sav") {
		t.Errorf("want the failure, its count and its end:\n%s", &s.log)
	}
}
