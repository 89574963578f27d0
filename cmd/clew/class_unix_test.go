//go:build unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"clew/cmd/internal/door/sshtest"
)

func TestHangUpReloadsTheAdminsTheRosterAndTheGreeting(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write := func(name, content string) string {
		path := filepath.Join(dir, name)
		sshtest.Check(t, os.WriteFile(path, []byte(content), 0o600))
		return path
	}
	s := serveWith(t, dir, nil, marketWorld, "--db", filepath.Join(dir, "class.db"),
		"--roster", write("class.txt", "ada\neve\n"), "--motd", write("motd.txt", "It is Monday."), "--admin-keys", write("admins", ""))
	slipsPath := regexp.MustCompile(`to print, are in (.*)`).FindStringSubmatch(s.banner)[1]
	bySlip := func(name string) sshtest.Login {
		slips, err := os.ReadFile(slipsPath)
		sshtest.Check(t, err)
		slip := regexp.MustCompile(name + ` +passphrase: (\S+) +ssh -p \d+ ` + name + `@localhost`).FindSubmatch(slips)
		return sshtest.Login{Address: s.address, Name: name, Password: string(slip[1])}
	}
	if got := s.as("ada").Run(t, "look"); got.Status != sshtest.LoginFailed {
		t.Errorf("on loopback, a listed name opened without its passphrase: %+v", got)
	}
	if refused := s.metric(t, `clew_refusals_total{reason="not_on_roster"}`); refused != 0 {
		t.Errorf("%d refusals", refused)
	}
	ada, eve := bySlip("ada").Play(t), bySlip("eve").Play(t)
	if !strings.Contains(ada.Welcome.Text, "It is Monday.") {
		t.Error(ada.Welcome.Text)
	}

	key := sshtest.NewKey(t)
	write("class.txt", "ada\nbob\n")
	write("motd.txt", "It is Tuesday.")
	write("admins", sshtest.PublicLine(key))
	sshtest.Check(t, s.Process.Signal(syscall.SIGHUP))
	eve.Hear(t, "no longer on this server's roster")
	if welcome := bySlip("bob").Play(t).Welcome.Text; !strings.Contains(welcome, "It is Tuesday.") {
		t.Error(welcome)
	}

	write("class.txt", "ada\nBob Smith\n")
	sshtest.Check(t, s.Process.Signal(syscall.SIGHUP))
	s.as("teacher", key).Play(t).Do(t, "announce still here")
	ada.Hear(t, "still here")
}
