package main

import (
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/door/sshtest"
)

// typeOverSSH sends keys to a game, with a terminal unless term is empty, and gives all that came back.
func typeOverSSH(t *testing.T, login sshtest.Login, term, command, keys string) string {
	t.Helper()
	session, err := login.Connect(t).NewSession()
	sshtest.Check(t, err)
	if term != "" {
		sshtest.Check(t, session.RequestPty(term, 24, 80, gossh.TerminalModes{}))
	}
	session.Stdin = strings.NewReader(keys)
	output, err := session.Output(command)
	sshtest.Check(t, err)
	return string(output)
}

func TestAPasswordThatIsSetOpensTheName(t *testing.T) {
	t.Parallel()
	s := serveMarket(t, t.TempDir())
	const password = "tab\t, non-joiner\u200c, caf\xe9"
	for name, mode := range map[string]struct{ term, command string }{
		"terminal": {"xterm", ""}, "dumb": {"dumb", ""}, "plain": {"", ""}, "json": {"", "json"},
	} {
		login := sshtest.Login{Address: s.address, Name: name}
		keys := "password\rsec\x1bret!\rsec\x1bret!\rpassword\r" + password + "\r" + password + "\r"
		output := typeOverSSH(t, login, mode.term, mode.command, keys)
		wantWords(t, output, "cannot hold Esc")
		wantWords(t, output, "Your password is set")
		if strings.Contains(output, "ret!") || strings.Contains(output, "joiner") {
			t.Errorf("%s showed a password:\n%s", name, output)
		}
		login.Password = password
		if got := login.Run(t, "look"); got.Status != 0 || !strings.Contains(got.Heard, "Password") {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestDumbTerminalOverSSHGetsNoEscapeCode(t *testing.T) {
	t.Parallel()
	s := serveMarket(t, t.TempDir())
	output := typeOverSSH(t, s.as("ada"), "dumb", "", "loox\x7fk\rmap\rhelp\rscores\r\x1a\x0c\tquit\r")
	output += typeOverSSH(t, s.as("ada"), "dumb", "look", "")
	wantWords(t, output, "look\r\n")
	if strings.Contains(output, "\x1b") {
		t.Errorf("%q", output)
	}
}
