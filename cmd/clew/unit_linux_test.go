package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"clew/cmd/internal/door/sshtest"
)

// unit is the text of docs/clew.service.
type unit string

func readUnit(t *testing.T) unit {
	text, err := os.ReadFile(filepath.Join(repository, "docs", "clew.service"))
	sshtest.Check(t, err)
	return unit(text)
}

// words gives those of every line with a key. A key that begins with # finds the lines that are offered as comments.
func (u unit) words(key string) (words []string) {
	for line := range strings.Lines(string(u)) {
		if value, found := strings.CutPrefix(line, key+"="); found {
			words = append(words, strings.Fields(value)...)
		}
	}
	return words
}

// start runs the unit's command as systemd would: in /, with no home and only the unit's environment.
// It differs in where the program and the state directory are, and in listening on loopback.
func (u unit) start(t *testing.T, state string) *testServer {
	command := u.words("ExecStart")
	s := &testServer{Cmd: exec.Command(filepath.Base(command[0]), command[1:]...)}
	s.Dir = "/"
	s.Env = []string{"GORACE=atexit_sleep_ms=0"}
	moved := strings.NewReplacer("=/var/lib/"+u.words("StateDirectory")[0]+"/", "="+state+"/", "=:2222", "=127.0.0.1:0")
	for _, setting := range u.words("Environment") {
		if moved.Replace(setting) == setting {
			t.Fatalf("%s is outside the state directory, or this test must learn of it", setting)
		}
		s.Env = append(s.Env, moved.Replace(setting))
	}
	s.Stderr = &s.log
	out, err := s.StdoutPipe()
	sshtest.Check(t, err)
	sshtest.Check(t, s.Start())
	t.Cleanup(s.kill)
	for lines := bufio.NewScanner(out); !strings.Contains(s.banner, "Ctrl-C"); s.banner += lines.Text() + "\n" {
		if !lines.Scan() {
			ending := s.Wait()
			t.Fatalf("the service ended (%v):\n%s", ending, &s.log)
		}
	}
	s.address = regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(s.banner)
	return s
}

func TestSystemdUnitServesReloadsAndStops(t *testing.T) {
	t.Parallel()
	u := readUnit(t)
	state := t.TempDir()
	key := sshtest.NewKey(t)
	s := u.start(t, state)
	ada := s.as("ada", key).Play(t)

	reload := exec.Command("sh", "-c", strings.Join(u.words("ExecReload"), " "))
	reload.Env = []string{"MAINPID=" + strconv.Itoa(s.Process.Pid)}
	sshtest.Check(t, reload.Run())
	moved := ada.Do(t, "north")

	sshtest.Check(t, s.Process.Signal(syscall.SIGTERM))
	ada.Hear(t, "The server is stopping")
	ada.Client.Close()
	sshtest.Check(t, s.Wait()) // any other status would count as a failure
	wantWords(t, s.log.String(), "msg=reloaded", "msg=stopped")

	again := u.start(t, state)
	wantWords(t, again.banner, regexp.MustCompile(`SHA256:\S+`).FindString(s.banner))
	if back := again.as("ada", key).Play(t).Welcome; back.Location != moved.Location {
		t.Errorf("back at %s, not %s", back.Location, moved.Location)
	}
}

// A variable that clew does not know would be passed over in silence.
func TestSystemdUnitNamesOnlyRealSettings(t *testing.T) {
	t.Parallel()
	u := readUnit(t)
	flags := serveCommand().Flags()
	for _, setting := range append(u.words("Environment"), u.words("#Environment")...) {
		variable, value, _ := strings.Cut(setting, "=")
		flag := strings.ToLower(strings.ReplaceAll(strings.TrimPrefix(variable, "CLEW_"), "_", "-"))
		if err := flags.Set(flag, value); err != nil {
			t.Errorf("%s: %v", setting, err)
		}
	}
}
