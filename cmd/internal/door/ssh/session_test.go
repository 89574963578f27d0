package ssh

import (
	"io"
	"log/slog"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/door/sshtest"
)

// screen is a session with a terminal, and all that it has been sent.
type screen struct {
	*gossh.Session
	keys io.Writer
	lockedText
}

func openScreen(t *testing.T, client *sshtest.Client, width int) *screen {
	t.Helper()
	session, err := client.NewSession()
	sshtest.Check(t, err)
	s := &screen{Session: session}
	session.Stdout = &s.lockedText
	s.keys, err = session.StdinPipe()
	sshtest.Check(t, err)
	sshtest.Check(t, session.RequestPty("xterm", 24, width, nil))
	return s
}

func (s *screen) typeAndSee(t *testing.T, keys, words string) {
	t.Helper()
	_, err := io.WriteString(s.keys, keys)
	sshtest.Check(t, err)
	sshtest.Eventually(t, "the screen shows "+words, func() bool { return s.holds(words) })
}

func TestTerminalGame(t *testing.T) {
	for _, width := range []int{80, 0, 2, 1 << 30} {
		ada := openScreen(t, start(t).as("ada").Connect(t), width)
		sshtest.Check(t, ada.Shell())
		ada.typeAndSee(t, "", "> ")
		ada.typeAndSee(t, "lok\x1b[Do\rquit\r", "quit")
		sshtest.Check(t, ada.Wait())
		text := ada.text.String()
		everyLineEndsInCRLF := strings.Count(text, "\n") == strings.Count(text, "\r\n")
		if !strings.Contains(text, "look") || !everyLineEndsInCRLF || strings.Contains(text, "\r\r") {
			t.Errorf("width %d: %q", width, text)
		}
	}
}

func TestPlainGameEndsWithItsInput(t *testing.T) {
	got := start(t).as("ada").Connect(t).Run(t, "", "look\r\nnorth")
	expect(t, got, 0, "> look", "> north")
	if strings.ContainsAny(got.Stdout, "\x1b\r") {
		t.Errorf("%q", got.Stdout)
	}
}

func TestResizesNeverBlockInput(t *testing.T) {
	ada := openScreen(t, start(t).as("ada").Connect(t), 80)
	resizeWildly := func() {
		for i := range 300 {
			sshtest.Check(t, ada.WindowChange(i%7*100, i*i%1000))
		}
		sshtest.Check(t, ada.WindowChange(24, 80))
	}
	resizeWildly() // gliderlabs would block on the first, with nobody yet to take it
	sshtest.Check(t, ada.Shell())
	resizeWildly()
	ada.typeAndSee(t, "quit\r", "quit")
	sshtest.Check(t, ada.Wait())
}

func TestTruncatedPtyRequestHarmsNobodyElse(t *testing.T) {
	s := start(t)
	ada := s.as("ada").Play(t)
	whole := gossh.Marshal(struct {
		Term          string
		Columns, Rows uint32
	}{"xterm", 80, 24})
	payloads := [][]byte{{0xff, 0xff, 0xff, 0xff}, {0xff, 0xff, 0xff, 0xfc, 'x'}}
	for length := range whole {
		payloads = append(payloads, whole[:length])
	}
	for _, payload := range payloads {
		client := s.as("bob").Connect(t)
		session, err := client.NewSession()
		sshtest.Check(t, err)
		if ok, _ := session.SendRequest("pty-req", true, payload); ok {
			t.Errorf("%q was accepted", payload)
		}
		client.Close()
	}
	s.awaitConnections(t, 1)
	ada.Do(t, "look")
}

func TestPanicInAHandlerCostsOneConnection(t *testing.T) {
	panicOnJoining := func(_ []string, field slog.Attr) slog.Attr {
		if field.Value.String() == "joined" {
			panic("a fault")
		}
		return field
	}
	s := start(t, func(s *testServer) {
		s.Lobby.Log = slog.New(slog.NewTextHandler(io.Discard, &slog.HandlerOptions{ReplaceAttr: panicOnJoining}))
	})
	session, err := s.as("ada").Connect(t).NewSession()
	sshtest.Check(t, err)
	if err := session.Run("look"); err == nil {
		t.Error("the session went well")
	}
	s.awaitConnections(t, 0)
	if !s.log.holds("after a panic") {
		t.Error("nothing was logged")
	}
	expect(t, s.as("a b").Run(t, "look"), 1, "no spaces")
}

func TestSessionsAndEnvironmentAreCapped(t *testing.T) {
	client := start(t).as("ada").Connect(t)
	var session *gossh.Session
	for range maxSessions {
		var err error
		session, err = client.NewSession()
		sshtest.Check(t, err)
	}
	if _, err := client.NewSession(); err == nil {
		t.Error("one session too many was opened")
	}
	sshtest.Check(t, session.Setenv("LANG", "C.UTF-8"))
	if err := session.Setenv("BULK", strings.Repeat("x", maxEnvBytes)); err == nil {
		t.Error("too large an environment was kept")
	}
	sshtest.Check(t, session.Run("look"))
}

func TestOnlyTheGameIsServed(t *testing.T) {
	s := start(t)
	client := s.as("ada").Connect(t)
	if _, err := client.Dial("tcp", s.address); err == nil {
		t.Error("a port was forwarded")
	}
	if _, err := client.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("a port was forwarded back")
	}
	session, err := client.NewSession()
	sshtest.Check(t, err)
	if err := session.RequestSubsystem("sftp"); err == nil {
		t.Error("sftp was started")
	}
	for _, request := range []string{"auth-agent-req@openssh.com", "x11-req"} {
		if ok, err := session.SendRequest(request, true, nil); ok || err != nil {
			t.Errorf("%s: %v, %v", request, ok, err)
		}
	}
	if got := client.Run(t, "expr 1234 + 1", ""); got.Status != 1 || strings.Contains(got.Stdout, "1235") {
		t.Errorf("a shell command: %+v", got)
	}
}

func TestClosingTheChannelAloneLeavesTheGame(t *testing.T) {
	s := start(t)
	ada := openScreen(t, s.as("ada").Connect(t), 80)
	sshtest.Check(t, ada.Shell())
	ada.typeAndSee(t, "nor", "nor")
	ada.Close()
	sshtest.Eventually(t, "ada has left", func() bool { return s.log.holds("msg=left name=ada") })
}

func TestClientThatStopsReadingIsClosed(t *testing.T) {
	s := start(t, func(s *testServer) { s.timeouts.write = 300 * time.Millisecond })
	session, err := s.as("ada").Connect(t).NewSession()
	sshtest.Check(t, err)
	_, err = session.StdoutPipe() // and never read
	sshtest.Check(t, err)
	session.Stdin = strings.NewReader(strings.Repeat("help\n", 50_000))
	sshtest.Check(t, session.Start("json"))
	s.awaitConnections(t, 0)
}
