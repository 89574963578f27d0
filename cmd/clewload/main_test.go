package main

import (
	"errors"
	"runtime"
	"strings"
	"testing"
	"time"

	"clew/cmd/internal/door/sshtest"
	"clew/world/testdata/suite"
)

// needPrograms is for a test that builds the servers, and reads /proc.
func needPrograms(t *testing.T) {
	t.Helper()
	suite.FullOnly(t)
	if runtime.GOOS != "linux" {
		t.Skip("the benchmark is for Linux")
	}
}

// The figures are not judged here. The run fails by itself if a move that it counts was not
// saved, so this holds the benchmark to the game's prompt, rules and tables.
func TestSmallRun(t *testing.T) {
	needPrograms(t)
	var out strings.Builder
	small := settings{only: []string{"spread", "gate", "saver"}, span: time.Second, crowd: time.Second, churn: time.Second, scale: 0.025, dir: t.TempDir()}
	err := small.run(t.Context(), &report{out: &out})
	if err != nil && !errors.Is(err, errMissed) {
		t.Fatal(err)
	}
	if got := out.String(); strings.Count(got, "of the floor, with 0 dropped") != 2 || !strings.Contains(got, "with no game") {
		t.Errorf("the report:\n%s", got)
	}
}

func TestSmallRunThroughEachDoor(t *testing.T) {
	needPrograms(t)
	var out strings.Builder
	b := &bench{settings: settings{span: 50 * time.Millisecond, scale: 0.01, dir: t.TempDir()}, report: &report{out: &out}}
	if err := b.setUp(t.Context()); err != nil {
		t.Fatal(err)
	}
	if err := b.compareDoors(t.Context(), b.gateLoad(), "at the gate"); err != nil {
		t.Fatal(err)
	}
	if got := out.String(); strings.Count(got, "at most SSH's") != 6 {
		t.Errorf("the report:\n%s", got)
	}
}

// A race fails by itself unless all join and stay on the course, and an audience unless each is shown the walk.
func TestSmallRaceAndAudience(t *testing.T) {
	needPrograms(t)
	b := &bench{settings: settings{dir: t.TempDir()}}
	sshtest.Check(t, b.setUp(t.Context()))
	saved, err := b.savesForCompany(t.Context(), 3)
	sshtest.Check(t, err)
	s, err := b.start(t.Context(), saved, false)
	sshtest.Check(t, err)
	defer s.stop()
	f := &field{opener: saved.characters[1], racers: saved.characters[2:]}
	a := &audience{walker: saved.characters[1], watchers: saved.characters[2:]}
	for _, begin := range []commotion{f.start, a.gather} {
		wait, err := begin(t.Context(), s, time.Second)
		sshtest.Check(t, err)
		sshtest.Check(t, wait())
	}
	if f.moves == 0 || a.shown == 0 || a.walked.loaded.dropped > 0 {
		t.Errorf("the racers made %d moves, the watchers read %d times, and the walker met %+v", f.moves, a.shown, a.walked.loaded)
	}
}

func TestUnknownScenario(t *testing.T) {
	_, err := settings{only: []string{"sprad"}, span: time.Second, crowd: time.Second, churn: time.Second, scale: 1}.chosen()
	if err == nil || !strings.Contains(err.Error(), `"sprad"`) {
		t.Errorf("got %v", err)
	}
}
