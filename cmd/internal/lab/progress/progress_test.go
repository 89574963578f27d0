package progress_test

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"clew/cmd/internal/lab/progress"
)

func TestBarAddsNothingWithoutATerminal(t *testing.T) {
	var out strings.Builder
	bar := progress.Start(&out, "working", 2)
	bar.Add(1)
	_, err := io.WriteString(bar.Above(&out), "a line\n")
	bar.Finish()
	if err != nil || out.String() != "a line\n" {
		t.Errorf("wrote %q, %v", &out, err)
	}
}

func TestLogHearsOnlyOfSlowWorkThatWasExplained(t *testing.T) {
	for _, c := range []struct {
		subject string
		takes   time.Duration
		want    string
	}{
		{"big\x1b.dat", 12 * time.Second, "loading: big.dat...\nloading: ended after 12s\n"},
		{"big.dat", time.Second / 2, ""},
		{"", time.Minute, ""},
	} {
		synctest.Test(t, func(t *testing.T) {
			var log strings.Builder
			bar := progress.Start(&log, "loading", progress.Unknown)
			if c.subject != "" {
				bar.Explain(c.subject)
			}
			time.Sleep(c.takes)
			bar.Finish()
			bar.Finish()
			time.Sleep(time.Minute)
			if log.String() != c.want {
				t.Errorf("%q for %v logged %q", c.subject, c.takes, &log)
			}
		})
	}
}
