package main

import (
	"bufio"
	"database/sql"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/door/sshtest"
)

// marketWorld starts each player in a shop with an opal. The lane is east of it.
const marketWorld = "testdata/market"

// testServer is a real "clew serve" on loopback.
type testServer struct {
	*exec.Cmd
	dir, banner, address, metrics string
	// log may be read once the process has ended.
	log strings.Builder
}

// serveMarket serves marketWorld with no limits, from the files in dir.
func serveMarket(t *testing.T, dir string) *testServer {
	t.Helper()
	return serveWith(t, dir, nil, marketWorld, "--db", filepath.Join(dir, "game.db"), "--rate=0", "--max-per-address=0")
}

func serveWith(t *testing.T, dir string, environ []string, args ...string) *testServer {
	t.Helper()
	args = append([]string{"serve", "--listen=127.0.0.1:0", "--metrics=127.0.0.1:0"}, args...)
	s := &testServer{dir: dir, Cmd: exec.Command("clew", args...)}
	s.Env = append(os.Environ(), "XDG_DATA_HOME="+dir, "GORACE=atexit_sleep_ms=0 halt_on_error=1")
	s.Env = append(s.Env, environ...)
	s.Stderr = &s.log
	out, err := s.StdoutPipe()
	sshtest.Check(t, err)
	sshtest.Check(t, s.Start())
	t.Cleanup(s.kill)
	banner := bufio.NewReader(out)
	for !strings.Contains(s.banner, "Ctrl-C") {
		line, err := banner.ReadString('\n')
		if err != nil {
			ending := s.Wait()
			t.Fatalf("the server ended (%v):\n%s", ending, &s.log)
		}
		s.banner += line
	}
	addresses := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindAllString(s.banner, -1)
	s.address, s.metrics = addresses[0], addresses[1]
	return s
}

func (s *testServer) kill() {
	_ = s.Process.Kill()
	_ = s.Wait()
}

func (s *testServer) as(name string, keys ...gossh.Signer) sshtest.Login {
	return sshtest.Login{Address: s.address, Name: name, Keys: keys}
}

func (s *testServer) get(t *testing.T, path string) (status int, body string) {
	t.Helper()
	response, err := http.Get("http://" + s.metrics + path)
	sshtest.Check(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	sshtest.Check(t, err)
	return response.StatusCode, string(text)
}

func (s *testServer) metric(t *testing.T, name string) int {
	t.Helper()
	_, body := s.get(t, "/metrics")
	_, rest, _ := strings.Cut(body, "\n"+name+" ")
	text, _, _ := strings.Cut(rest, "\n")
	value, err := strconv.Atoi(text)
	sshtest.Check(t, err)
	return value
}

func checkIntegrity(t *testing.T, path string) {
	t.Helper()
	db, err := sql.Open("sqlite3", "file:"+path+"?mode=ro&_busy_timeout=60000")
	sshtest.Check(t, err)
	defer db.Close()
	var verdict string
	var orphans int
	row := db.QueryRow("SELECT *, (SELECT count(*) FROM pragma_foreign_key_check) FROM pragma_integrity_check")
	sshtest.Check(t, row.Scan(&verdict, &orphans))
	if verdict != "ok" || orphans > 0 {
		t.Fatalf("%s: %s, and %d broken references", path, verdict, orphans)
	}
}

func wantWords(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("no %q in:\n%s", word, text)
		}
	}
}

func TestServeNeedsNoSetUpAndStopsCleanly(t *testing.T) {
	t.Parallel()
	s := serveWith(t, t.TempDir(), []string{"CLEW_LOG_FORMAT=json"})
	_, port, _ := strings.Cut(s.address, ":")
	wantWords(t, s.banner, "ssh -p "+port+" NAME@localhost", "local only", "does not ask", "--listen :"+port)

	ada, bob := s.as("ada").Play(t), s.as("bob", sshtest.NewKey(t)).Play(t)
	bob.Do(t, "say hello \x1b[2J\u202ethere")
	ada.Hear(t, "there")
	if ada.Heard("\x1b") || ada.Heard("\u202e") {
		t.Errorf("%+v", ada.Events)
	}
	wantWords(t, ada.Do(t, "look").Text, "bob")
	moved := ada.Do(t, "north")
	if status, _ := s.get(t, "/debug/pprof/"); status != http.StatusNotFound {
		t.Errorf("pprof answers %d", status)
	}
	if players := s.metric(t, "clew_players"); players != 2 {
		t.Errorf("the metrics count %d players", players)
	}

	sshtest.Check(t, s.Process.Signal(syscall.SIGTERM))
	for _, player := range []*sshtest.Bot{ada, bob} {
		player.Hear(t, "The server is stopping")
		player.Client.Close()
	}
	sshtest.Check(t, s.Wait())
	for line := range strings.Lines(s.log.String()) {
		if !json.Valid([]byte(line)) || strings.Contains(line, ada.Welcome.Passphrase) {
			t.Errorf("logged %s", line)
		}
	}

	again := serveWith(t, s.dir, []string{"CLEW_REQUIRE_PASSWORDS=true"})
	wantWords(t, again.banner, regexp.MustCompile(`SHA256:\S+`).FindString(s.banner))
	login := again.as("ada")
	if got := login.Run(t, "look"); got.Status != 255 {
		t.Errorf("no passphrase was needed: %+v", got)
	}
	login.Password = ada.Welcome.Passphrase
	if back := login.Play(t).Welcome; back.Location != moved.Location {
		t.Errorf("back at %s, not %s", back.Location, moved.Location)
	}
}

func TestSecondProcessIsToldWhatHasTheDatabase(t *testing.T) {
	t.Parallel()
	s := serveMarket(t, t.TempDir())
	out, err := exec.Command("clew", "play", marketWorld, "--db", filepath.Join(s.dir, "game.db")).CombinedOutput()
	if err == nil {
		t.Error("both had it")
	}
	wantWords(t, string(out), `in use by "clew serve`, "process "+strconv.Itoa(s.Process.Pid), "To play together")
}

func TestOpenSSHJoinsWithAKeyAndWithout(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("ssh"); err != nil {
		t.Skip("OpenSSH is not installed")
	}
	s := serveWith(t, t.TempDir(), nil)
	_, port, _ := strings.Cut(s.address, ":")
	ssh := func(identity string, args ...string) string {
		options := []string{
			"-F", os.DevNull,
			"-p", port,
			"-o", "IdentityAgent=none",
			"-o", "IdentityFile=" + identity,
			"-o", "StrictHostKeyChecking=accept-new",
			"-o", "UserKnownHostsFile=" + filepath.Join(s.dir, "known_hosts"),
		}
		cmd := exec.Command("ssh", append(options, args...)...)
		cmd.Stdin = strings.NewReader("go north\nquit\n")
		cmd.WaitDelay = time.Second
		out, _ := cmd.CombinedOutput()
		return string(out) + "status " + strconv.Itoa(cmd.ProcessState.ExitCode())
	}
	key := filepath.Join(s.dir, "clew", "host_key") // any private key will do
	wantWords(t, ssh("none", "-T", "ada@127.0.0.1"), "Park", "> go north", "Your passphrase", "status 0")
	wantWords(t, ssh(key, "-tt", "bob@127.0.0.1"), "Park", "go north", "status 0")
	wantWords(t, ssh("none", "bob@127.0.0.1", "look"), "only to its SSH key", "Permission denied (publickey).", "status 255")
}
