package backups

import (
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"clew/store"
)

// These tests run on synctest's clock, which starts at midnight on 1 January 2000.

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func hourly(t *testing.T, keep int) Rotation {
	dir := t.TempDir()
	r := Rotation{
		Database: filepath.Join(dir, "game.db"), Folder: filepath.Join(dir, "backups"),
		Every: time.Hour, Keep: keep, Log: slog.New(slog.DiscardHandler),
	}
	saves, err := store.Open(r.Database, "test")
	check(t, err)
	check(t, saves.Close())
	return r
}

// runFor returns the metrics as they stood at the end.
func runFor(t *testing.T, r Rotation, duration time.Duration) (failures int, lastSuccess string) {
	registry := prometheus.NewRegistry()
	stop, err := r.Start(registry)
	check(t, err)
	time.Sleep(duration)
	stop()
	families, err := registry.Gather()
	check(t, err)
	last := time.Unix(int64(families[1].Metric[0].Gauge.GetValue()), 0)
	return int(families[0].Metric[0].Counter.GetValue()), last.UTC().Format(time.Kitchen)
}

func wantFiles(t *testing.T, r Rotation, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(r.Folder)
	check(t, err)
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds %v, want %v", got, want)
	}
}

func at(hhmm string) string { return "game-auto-2000-01-01T" + hhmm + "00Z.db" }

func TestOnlyItsOwnOldestFilesAreRemoved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := hourly(t, 2)
		others := []string{
			"monday.db", "1999-01-01T000000Z.db", "other-auto-1999-01-01T000000Z.db", "game-auto-1999-01-01T000000Z.db.keep",
			"game-auto-2031-01-01T000000Z.db", ".clew-notes",
		}
		staleDraft := ".clew-" + strings.Repeat("A", 26)
		check(t, os.Mkdir(r.Folder, 0o700))
		for _, name := range append(others, staleDraft) {
			check(t, os.WriteFile(filepath.Join(r.Folder, name), nil, 0o600))
			check(t, os.Chtimes(filepath.Join(r.Folder, name), time.Now(), time.Now()))
		}
		if failures, last := runFor(t, r, 210*time.Minute); failures != 0 || last != "3:00AM" {
			t.Errorf("%d failures, and the last success at %s", failures, last)
		}
		wantFiles(t, r, append(others, at("0200"), at("0300"))...)
	})
}

func TestRestartsKeepToTheSchedule(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := hourly(t, 0)
		var last string
		for range 10 {
			_, last = runFor(t, r, 7*time.Minute)
		}
		wantFiles(t, r, at("0000"), at("0100"))
		if last != "1:00AM" {
			t.Errorf("the last success was at %s", last)
		}
	})
}

func TestAFailureRemovesNothingAndIsTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := hourly(t, 2)
		runFor(t, r, 90*time.Minute)
		sound, err := os.ReadFile(r.Database)
		check(t, err)
		check(t, os.Truncate(r.Database, int64(len(sound)/2)))
		var log strings.Builder
		r.Keep = 1
		r.Log = slog.New(slog.NewTextHandler(&log, nil))
		if failures, last := runFor(t, r, 42*time.Minute); failures != 3 || last != "1:00AM" {
			t.Errorf("%d failures, and the last success at %s", failures, last)
		}
		if !strings.Contains(log.String(), "cannot back up") {
			t.Errorf("the log is %q", &log)
		}
		wantFiles(t, r, at("0000"), at("0100"))

		check(t, os.WriteFile(r.Database, sound, 0o600))
		runFor(t, r, time.Minute)
		wantFiles(t, r, at("0212"))
	})
}
