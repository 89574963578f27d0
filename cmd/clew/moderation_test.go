package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/door/sshtest"
	"clew/world"
)

// runDailyMaze takes a player from the Park to the goal and back, and gives the maze's day.
func runDailyMaze(t *testing.T, player *sshtest.Bot) (day string) {
	t.Helper()
	level, _, _ := strings.Cut(player.Do(t, "daily").Location, ":")
	day = strings.TrimPrefix(level, world.DailyID(""))
	for !strings.Contains(player.Do(t, "replay maze "+day).Text, player.Welcome.Player) {
		player.Do(t, "explore")
	}
	player.Do(t, "go to park")
	return day
}

// mentioned lists those of some names that a text holds.
func mentioned(text string, names []string) string {
	var found []string
	for _, name := range names {
		if strings.Contains(text, name) {
			found = append(found, name)
		}
	}
	return strings.Join(found, " ")
}

func TestModerationShowsAtOnceInNotesAndReplaysAndOutlastsARestart(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	keys := map[string]gossh.Signer{"root": sshtest.NewKey(t), "reader": sshtest.NewKey(t)}
	admins := filepath.Join(dir, "admins")
	sshtest.Check(t, os.WriteFile(admins, []byte(sshtest.PublicLine(keys["root"])), 0o600))
	var s *testServer
	var root, reader *sshtest.Bot
	serve := func() {
		s = serveWith(t, dir, nil, "--rate=0", "--admin-keys", admins)
		root, reader = s.as("root", keys["root"]).Play(t), s.as("reader", keys["reader"]).Play(t)
	}
	serve()
	day := runDailyMaze(t, reader)
	for _, name := range []string{"alice", "bruno", "carol"} {
		author := s.as(name, sshtest.NewKey(t)).Play(t)
		runDailyMaze(t, author)
		author.Do(t, "chalk hello")
	}

	names := []string{"alice", "bruno", "carol", "robin"}
	expect := func(when, notes, replays string) {
		t.Helper()
		for line, want := range map[string]string{"read chalk": notes, "replay maze " + day: replays} {
			if text := reader.Do(t, line).Text; mentioned(text, names) != want {
				t.Errorf("%s, %q should name %q:\n%s", when, line, want, text)
			}
		}
		for _, name := range names {
			reply, err := reader.Try("replay " + name + " maze " + day)
			sshtest.Check(t, err)
			if reply.OK != strings.Contains(replays, name) {
				t.Errorf("%s, the replay of %s gives: %s", when, name, reply.Text)
			}
		}
	}
	for _, c := range []struct {
		order, notes, replays string
		restart               bool
	}{
		{"kick alice", "alice bruno carol", "alice bruno carol", false},
		{"mute alice", "bruno carol", "alice bruno carol", false},
		{"ban bruno", "carol", "alice carol", false},
		{"rename carol robin", "robin", "alice robin", true},
		{"unmute alice", "alice robin", "alice robin", false},
		{"unban bruno", "alice bruno robin", "alice bruno robin", false},
		{"erase alice", "alice bruno robin", "bruno robin", false},
		{"erase bruno notes", "alice robin", "bruno robin", false},
		{"delete robin", "alice", "bruno", true},
		{"erase bruno chalk maze", "alice", "", false},
		{"erase note", "", "", true},
	} {
		root.Do(t, c.order)
		expect("after "+c.order, c.notes, c.replays)
		if c.restart {
			s.kill()
			serve()
			expect("after "+c.order+" and a restart", c.notes, c.replays)
		}
	}
}
