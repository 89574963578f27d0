package main

import (
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/charmbracelet/x/vt"
	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/door/sshtest"
	"clew/game/view"
)

// sshScreen is a player at an emulated terminal, over real SSH.
type sshScreen struct {
	t    *testing.T
	keys io.Writer

	drawing sync.Mutex
	screen  *vt.Emulator
}

func sitAtTerminal(t *testing.T, login sshtest.Login, width int) *sshScreen {
	t.Helper()
	const height = 24
	s := &sshScreen{t: t, screen: vt.NewEmulator(width, height)}
	session, err := login.Connect(t).NewSession()
	sshtest.Check(t, err)
	sshtest.Check(t, session.RequestPty("xterm", height, width, gossh.TerminalModes{}))
	session.Stdout = s
	s.keys, err = session.StdinPipe()
	sshtest.Check(t, err)
	sshtest.Check(t, session.Shell())
	s.awaits("\n>")
	return s
}

func (s *sshScreen) Write(output []byte) (int, error) {
	s.drawing.Lock()
	defer s.drawing.Unlock()
	return s.screen.Write(output)
}

func (s *sshScreen) shows() string {
	s.drawing.Lock()
	defer s.drawing.Unlock()
	return s.screen.String()
}

func (s *sshScreen) types(keys string) {
	s.t.Helper()
	_, err := io.WriteString(s.keys, keys)
	sshtest.Check(s.t, err)
}

// awaits waits until the screen holds all the parts at once, and gives it.
func (s *sshScreen) awaits(parts ...string) (screen string) {
	s.t.Helper()
	defer func() {
		if s.t.Failed() {
			s.t.Log(screen)
		}
	}()
	sshtest.Eventually(s.t, "the screen shows "+strings.Join(parts, " and "), func() bool {
		screen = s.shows()
		return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(screen, part) })
	})
	return screen
}

func serveCompany(t *testing.T) *testServer {
	t.Helper()
	dir := t.TempDir()
	return serveWith(t, dir, nil, "--db", filepath.Join(dir, "game.db"), "--rate=0")
}

var (
	compass   = []string{"north", "east", "south", "west"}
	arrowKeys = map[string]string{"north": "\x1b[A", "east": "\x1b[C", "south": "\x1b[B", "west": "\x1b[D"}
)

// explore searches a maze depth first until a reply is the last, and gives every step that it took.
func explore(t *testing.T, bot *sshtest.Bot, isLast func(sshtest.Message) bool) (steps []string) {
	t.Helper()
	offsets := [][2]int{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}
	seen := map[[2]int]bool{}
	step := func(way int) sshtest.Message {
		steps = append(steps, compass[way])
		return bot.Do(t, compass[way])
	}
	var search func(here sshtest.Message) (ended bool)
	search = func(here sshtest.Message) bool {
		seen[here.Square] = true
		for way, offset := range offsets {
			next := [2]int{here.Square[0] + offset[0], here.Square[1] + offset[1]}
			if seen[next] || min(next[0], next[1]) < 0 || !slices.Contains(here.Exits, compass[way]) {
				continue
			}
			there := step(way)
			ended := isLast(there) || search(there)
			if ended {
				return true
			}
			step((way + 2) % 4)
		}
		return false
	}
	if found := search(bot.Do(t, "look")); !found {
		t.Fatalf("the search ended after %v", steps)
	}
	return steps
}

func TestARaceOverSSH(t *testing.T) {
	t.Parallel()
	s := serveCompany(t)
	ada := s.as("ada").Play(t)
	bob := sitAtTerminal(t, s.as("bob"), 40)
	cy := sitAtTerminal(t, s.as("cy"), 80)
	opened := ada.Do(t, "race small")
	bob.types("join " + opened.Race.Code + "\rsay ha")
	bob.awaits("2 in: you, ada", "> say ha")
	cy.types("watch bob\r")
	cy.awaits("│ ", "bob: look")

	ada.Do(t, "start")
	started := ada.Await(t, func(event sshtest.Message) bool { return event.Level == view.RaceLevel })
	if started.Kind != view.RaceEvent || started.Race.Stage != "running" || len(started.Exits) == 0 {
		t.Fatalf("the start: %+v", started)
	}
	bob.awaits("Go!", "@", "0 of 2 finished", "> say ha")
	steps := explore(t, ada, func(reply sshtest.Message) bool { return reply.Level != view.RaceLevel })
	if ada.Last.Location != opened.Location {
		t.Errorf("ada is in %s, and not back in %s", ada.Last.Location, opened.Location)
	}
	bob.awaits("1 ada ████", "2 you ░░░░ 0 moves", "> say ha")

	// The course is the same for both, so her steps are his keys. The last is held down.
	bob.types("\x15" + arrowKeys[steps[0]])
	bob.awaits("1 move")
	cy.awaits("│ bob: go "+steps[0], "@")
	var keys strings.Builder
	for _, step := range steps[1:] {
		keys.WriteString(arrowKeys[step])
	}
	bob.types(keys.String() + strings.Repeat(arrowKeys["north"], 20) + "wave\r")
	if screen := bob.awaits("The race is over.", "> wave"); strings.Contains(screen, "finished,") {
		t.Errorf("the strip has outlived the race:\n%s", screen)
	}
	cy.awaits("│ You finish 2nd!")
	over := ada.Await(t, func(event sshtest.Message) bool { return event.Race != nil && event.Race.Stage == "over" })
	want := []sshtest.Racer{
		{Name: "ada", Status: "finished", Quarters: 4, Moves: len(steps), Place: 1},
		{Name: "bob", Status: "finished", Quarters: 4, Moves: len(steps), Place: 2},
	}
	if !slices.Equal(over.Race.Racers, want) {
		t.Errorf("the result is %+v, want %+v", over.Race.Racers, want)
	}
}

func TestAPartyAndAWatcherOverSSH(t *testing.T) {
	t.Parallel()
	s := serveCompany(t)
	ada, cy, dee := s.as("ada").Play(t), s.as("cy").Play(t), s.as("dee").Play(t)
	bob := sitAtTerminal(t, s.as("bob"), 80)
	bob.types("follow ada\rbuy cof")
	bob.awaits("> follow ada", "> buy cof")
	cy.Do(t, "follow ada")
	if reply := dee.Do(t, "watch ada"); reply.Watching != "ada" {
		t.Errorf("dee is watching %q", reply.Watching)
	}

	ada.Do(t, "tell cy the password is swordfish")
	shop := ada.Do(t, "west")
	bob.awaits("Coffee Shop", "You follow", "> buy cof")
	bob.types("\t")
	bob.awaits("> buy coffee")
	followed := cy.Await(t, func(event sshtest.Message) bool { return event.Kind == "follow" })
	if followed.Player != "cy" || followed.Location != shop.Location || !slices.Equal(followed.Wares, shop.Wares) {
		t.Errorf("cy followed to %+v, want %+v", followed, shop)
	}
	dee.Await(t, func(event sshtest.Message) bool {
		return event.Kind == view.WatchEvent && event.Player == "ada" && event.Location == shop.Location
	})
	if dee.Heard("swordfish") {
		t.Errorf("dee saw a tell: %+v", dee.Events)
	}
}

func TestNotesAndAReplayOverSSH(t *testing.T) {
	t.Parallel()
	s := serveCompany(t)
	ada := s.as("ada").Play(t)
	ada.Do(t, "chalk \x1b[2Jmind the `gap` {}")
	ada.Do(t, "daily")
	steps := explore(t, ada, func(reply sshtest.Message) bool { return slices.Contains(reply.Exits, "down") })
	if got := ada.Do(t, "replay ada maze").Replay; got.Player != "ada" || got.Moves != len(steps) || !slices.Equal(got.Route, steps) {
		t.Errorf("the replay is %+v, want the steps %v", got, steps)
	}
	ada.Do(t, "quit")
	wantWords(t, s.as("ada").Run(t, "replay ada maze").Stdout, "The route from the start: ", "ada took ")

	again := sitAtTerminal(t, s.as("ada"), 80)
	again.types("replay ada maze step\r\r")
	again.awaits("ada's run", "Move 1 of ", steps[0])
	again.types("q")
	again.awaits("ada took ")

	bob := sitAtTerminal(t, s.as("bob"), 80)
	bob.types("read chalk\r")
	bob.awaits("> read chalk", "mind the `gap` {}")
}
