package main

import (
	"bufio"
	"bytes"
	"crypto/tls"
	"database/sql"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"clew/cmd/internal/door/sshtest"
	"clew/cmd/internal/door/webtest"
)

// firstSite finds the address that a banner tells a player to open.
func firstSite(banner string) string {
	return regexp.MustCompile(`https?://[^/\s]+`).FindString(banner)
}

// runOwnWeb starts a real "clew web", with its data in dir.
func runOwnWeb(t *testing.T, dir string, args ...string) *testServer {
	t.Helper()
	s := &testServer{dir: dir, Cmd: exec.Command("clew", append([]string{"web", "--no-open"}, args...)...)}
	s.Env = append(os.Environ(), "XDG_DATA_HOME="+dir, "USER=ada", "GORACE=atexit_sleep_ms=0 halt_on_error=1")
	s.Stderr = &s.log
	out, err := s.StdoutPipe()
	sshtest.Check(t, err)
	sshtest.Check(t, s.Start())
	t.Cleanup(s.kill)
	for lines := bufio.NewScanner(out); !strings.Contains(s.banner, "Ctrl-C"); s.banner += lines.Text() + "\n" {
		if !lines.Scan() {
			ending := s.Wait()
			t.Fatalf("clew web ended (%v):\n%s", ending, &s.log)
		}
	}
	return s
}

// stopAndReadLog checks that the process ends well.
func (s *testServer) stopAndReadLog(t *testing.T) string {
	t.Helper()
	sshtest.Check(t, s.Process.Signal(syscall.SIGTERM))
	sshtest.Check(t, s.Wait())
	return s.log.String()
}

func TestWebCommandPlaysTheSavesOfPlay(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	play := func(name, lines string) string {
		cmd := exec.Command("clew", "play", "--name", name)
		cmd.Env = briskEnviron("XDG_DATA_HOME=" + dir)
		cmd.Stdin = strings.NewReader(lines)
		played, err := cmd.CombinedOutput()
		sshtest.Check(t, err)
		return string(played)
	}
	wantWords(t, play("ada", "north\nweb\n"), `"clew web"`)

	s := runOwnWeb(t, dir, "--listen=127.0.0.1:0")
	b := webtest.NewBrowser(t, firstSite(s.banner))
	if me := b.Me(t).OK(t); !me.Local || me.Suggested != "ada" || me.Name != "" {
		t.Errorf("got %s", me.Body)
	}
	b.Ask(t, "GET", "/lab", "").OK(t)
	b.LogIn(t, "ada", "").OK(t)
	b.Play(t).Do(t, "look", "Cellar")
	if claimed := b.LogIn(t, "admin", "").OK(t); claimed.Passphrase != "" {
		t.Errorf("got %s", claimed.Body)
	}
	page := b.Play(t)
	page.Do(t, "password", "on your own machine")
	page.Do(t, "north")
	if log := s.stopAndReadLog(t); log != "" {
		t.Errorf("it logged:\n%s", log)
	}
	page.Hear(t, "Your game is saved")

	wantWords(t, play("admin", "look\n"), "Welcome back", "Cellar")
	db, err := sql.Open("sqlite3", filepath.Join(dir, "clew", "play-clew.db"))
	sshtest.Check(t, err)
	defer db.Close()
	var secrets int
	sshtest.Check(t, db.QueryRow("SELECT count(*) + (SELECT count(*) FROM daily_secret) FROM accounts WHERE password != ''").Scan(&secrets))
	if secrets > 0 {
		t.Errorf("the saves have %d passwords or daily secrets", secrets)
	}
}

func TestWebCommandIsShutToOtherSitesPages(t *testing.T) {
	t.Parallel()
	s := runOwnWeb(t, t.TempDir(), "--fresh", "--listen=127.0.0.1:0", marketWorld)
	b := webtest.NewBrowser(t, firstSite(s.banner))
	b.LogIn(t, "ada", "").OK(t)
	// The first is a page whose name has been pointed at this machine.
	for _, header := range []http.Header{
		{"Host": {"other.test"}, "Origin": {"http://other.test"}},
		{"Origin": {"http://other.test"}},
		{"Origin": {"http://127.0.0.1:1"}},
	} {
		b.Header = header
		_, _, err := b.Dial(t)
		if login := b.LogIn(t, "ada", ""); login.Status != http.StatusForbidden || err == nil {
			t.Errorf("with %v, a login gets %d and a socket %v", header, login.Status, err)
		}
	}
}

func TestMetricsAndLogCountBothDoors(t *testing.T) {
	t.Parallel()
	s := serveWith(t, t.TempDir(), nil, marketWorld, "--web=127.0.0.1:0", "--metrics=127.0.0.1:0")
	s.as("ada").Play(t)
	b := webtest.NewBrowser(t, firstSite(s.banner))
	b.LogIn(t, "bob", "").OK(t)
	b.Play(t)
	b.LogIn(t, "b0b", "").Want(t, 400, "bad_name")
	b.Header.Set("Origin", "http://other.test")
	b.LogIn(t, "cy", "").Want(t, 403, "bad_origin")
	for name, want := range map[string]int{
		"clew_players": 2, "clew_connections": 2, "clew_logins_total": 2, "clew_new_characters_total": 2,
		`clew_refusals_total{reason="bad_name"}`: 1, `clew_refusals_total{reason="bad_origin"}`: 1,
	} {
		if got := s.metric(t, name); got != want {
			t.Errorf("%s is %v, want %v", name, got, want)
		}
	}
	wantWords(t, s.stopAndReadLog(t), "browser=false", "browser=true", "msg=left name=ada", "msg=left name=bob", "reason=bad_name")
}

func TestWebCommandFindsAFreePortAndLinksAGivenName(t *testing.T) {
	t.Parallel()
	if holder, err := net.Listen("tcp", usualWebAddress); err == nil { // or else it is taken already
		defer holder.Close()
	}
	s := runOwnWeb(t, t.TempDir(), "--fresh", "--name", "bob", marketWorld)
	b := webtest.NewBrowser(t, firstSite(s.banner))
	if name := b.Follow(t, s.banner).OK(t).Name; name != "bob" {
		t.Errorf("the link opens %q", name)
	}
	b.Play(t).Do(t, "inventory", "opal")
}

// overLoopback is the site of a server that listens on every address.
func overLoopback(banner string) string {
	site := firstSite(banner)
	return "http://127.0.0.1" + site[strings.LastIndexByte(site, ':'):]
}

func TestWebCommandBeyondLoopbackOpensOnlyToItsLink(t *testing.T) {
	t.Parallel()
	s := runOwnWeb(t, t.TempDir(), "--fresh", "--listen=:0")
	b := webtest.NewBrowser(t, overLoopback(s.banner))
	if me := b.Me(t).OK(t); me.Local || me.Suggested != "" {
		t.Errorf("got %s", me.Body)
	}
	b.LogIn(t, "ada", "").Want(t, 403, "name_taken")
	b.Follow(t, s.banner).OK(t)

	if name := b.Me(t).Name; name != "ada" {
		t.Errorf("the link opens %q", name)
	}
	wantWords(t, s.stopAndReadLog(t), "without TLS")
}

func TestServeTrustsThisMachineOnlyIfBothDoorsAreLocal(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		environ         []string
		trusts          bool
		banner, warning string
	}{
		"local":   {[]string{"CLEW_WEB=127.0.0.1:0"}, true, "--web :", ""},
		"open":    {[]string{"CLEW_WEB=:0"}, false, "open to anyone", "open to other machines without TLS"},
		"plain":   {[]string{"CLEW_WEB=127.0.0.1:0", "CLEW_WEB_URL=http://maze.test"}, false, "http://maze.test/", "without TLS"},
		"tunnel":  {[]string{"CLEW_WEB=127.0.0.1:0", "CLEW_WEB_URL=https://maze.test"}, false, "https://maze.test/", "--trusted-proxy"},
		"proxied": {[]string{"CLEW_WEB=127.0.0.1:0", "CLEW_WEB_URL=https://maze.test", "CLEW_TRUSTED_PROXY=127.0.0.1"}, false, "open to anyone", ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := serveWith(t, t.TempDir(), c.environ, marketWorld)
			wantWords(t, s.banner, c.banner)
			wantWords(t, s.as("ada").Run(t, "web").Stdout, "\n"+firstSite(s.banner)+"/#link=")
			if again := s.as("ada").Run(t, "look"); (again.Status == 0) != c.trusts {
				t.Errorf("without the passphrase: %+v", again)
			}
			log := s.stopAndReadLog(t)
			if !strings.Contains(log, c.warning) || strings.Contains(log, "WARN") != (c.warning != "") {
				t.Errorf("want the warning %q in:\n%s", c.warning, log)
			}
		})
	}
}

func TestServeRemembersAClassAcrossARestartOverHTTPS(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	trusted, err := webtest.WriteCertificate(in("cert.pem"), in("key.pem"))
	sshtest.Check(t, err)
	sshtest.Check(t, os.WriteFile(in("class.txt"), []byte("ada\n"), 0o600))
	serve := func() (*testServer, *webtest.Browser) {
		s := serveWith(t, dir, nil, marketWorld, "--db", in("class.db"), "--roster", in("class.txt"),
			"--web=127.0.0.1:0", "--web-cert", in("cert.pem"), "--web-key", in("key.pem"))
		b := webtest.NewBrowser(t, firstSite(s.banner))
		b.UseTLS(&tls.Config{RootCAs: trusted})
		b.Header.Set("Host", "localhost") // as if the port stayed the same
		b.Header.Set("Origin", "https://localhost")
		return s, b
	}
	s, b := serve()
	slip, err := os.ReadFile(in("class-passphrases.txt"))
	sshtest.Check(t, err)
	wantWords(t, string(slip), b.Site+" or ssh -p")
	b.LogIn(t, "ada", strings.Fields(string(slip))[2]).OK(t)
	b.Play(t).Do(t, "east")
	s.kill()

	_, again := serve()
	again.Client.Jar = b.Client.Jar
	wantWords(t, again.Play(t).Welcome.Text(), "Welcome back, ada")
}

func TestAutomaticCertificatesAreAskedOfTheGivenAuthorityForOneName(t *testing.T) {
	t.Parallel()
	asked := make(chan string, 100)
	authority := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked <- r.URL.Path
		http.Error(w, "closed today", http.StatusForbidden)
	}))
	defer authority.Close()
	s := serveWith(t, t.TempDir(), nil, marketWorld, "--web=127.0.0.1:0", "--web-url=https://maze.test", "--web-acme", "--web-acme-directory", authority.URL+"/directory")
	_, rest, _ := strings.Cut(s.banner, "Web door: ")
	address, _, _ := strings.Cut(rest, ",")
	for i, name := range []string{"other.test", "maze.test"} {
		if _, err := tls.Dial("tcp", address, &tls.Config{ServerName: name}); err == nil || len(asked) != i {
			t.Fatalf("for %s the authority has had %d requests, and the handshake gave %v", name, len(asked), err)
		}
	}
	wantWords(t, <-asked, "/directory")
	wantWords(t, s.stopAndReadLog(t), `ERROR msg="cannot get a certificate`, "closed today")
}

func TestWebVerbWithoutADoorAndInANarrowTerminal(t *testing.T) {
	t.Parallel()
	without := serveMarket(t, t.TempDir())
	without.as("ada").Play(t).Fail(t, "web", `"--web"`)

	s := serveWith(t, t.TempDir(), nil, marketWorld, "--web=127.0.0.1:0")
	session, err := s.as("ada").Connect(t).NewSession()
	sshtest.Check(t, err)
	sshtest.Check(t, session.RequestPty("xterm", 24, 40, nil))
	out, err := session.StdoutPipe()
	sshtest.Check(t, err)
	session.Stdin = strings.NewReader("web\rquit\r")
	sshtest.Check(t, session.Shell())
	screen, err := io.ReadAll(out)
	sshtest.Check(t, err)
	if !bytes.Contains(screen, []byte("\n"+firstSite(s.banner)+"/#link=")) {
		t.Errorf("the screen has:\n%q", screen)
	}
	webtest.NewBrowser(t, firstSite(s.banner)).Follow(t, string(screen)).OK(t)
}
