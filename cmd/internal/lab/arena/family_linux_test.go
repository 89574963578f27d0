package arena

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// interrupt runs a command until it has logged its children's numbers and then "ready".
func interrupt(t *testing.T, command string) (children []int) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	run := newTrial(command, openFloor(t, 3, 3), untimed)
	go func() {
		for ctx.Err() == nil && !slices.Contains(run.log.lines(logLines), "ready") {
			time.Sleep(time.Millisecond)
		}
		cancel()
	}()
	result := run.run(ctx)
	for _, line := range result.Log {
		if pid, err := strconv.Atoi(line); err == nil {
			children = append(children, pid)
		}
	}
	if len(children) == 0 {
		t.Fatal("no child was started")
	}
	return children
}

func checkGone(t *testing.T, children []int) {
	for _, pid := range children {
		if p, ok := readProc(pid); ok && !p.dead {
			t.Errorf("process %d outlived the run", pid)
		}
	}
}

func TestNothingOutlivesTheRun(t *testing.T) {
	for name, start := range map[string]string{
		"a child":                  "sleep 60 & echo $! >&2",
		"an orphan":                "(sleep 60 & echo $! >&2)",
		"one that ignores signals": "(trap '' TERM INT HUP; sleep 60 & echo $! >&2)",
		"a daemon":                 `setsid -w sh -c 'sleep 60 & echo $! >&2'`,
		"an unmarked one":          `env -i sh -c 'sleep 60 & echo $! >&2'`,
	} {
		for ending, rest := range map[string]string{"exits": "", "is interrupted": "; echo ready >&2; sleep 60"} {
			t.Run(name+" of a program that "+ending, func(t *testing.T) { checkGone(t, interrupt(t, start+rest)) })
		}
	}
}

func TestAnUnmarkedDaemonIsKilledAsAnOrphan(t *testing.T) {
	killOrphans := adoptOrphans()
	children := interrupt(t, `env -i setsid -w sh -c 'sleep 60 >&- 2>&- & echo $! >&2'`)
	killOrphans()
	checkGone(t, children)
}

func TestDeadlocksAreToldWithoutWaiting(t *testing.T) {
	t.Parallel()
	for command, want := range map[string]string{
		"read reply":                   "flush standard output",
		"printf wallFront; read reply": "newline",
		"echo movForward; read reply":  `its last line, "movForward", gets none`,
		"yes wallFront":                "never reads its replies",
		`printf 'moveForward\nturnRight\nmoveForward\n'; cat >/dev/null`: "waits for input",
	} {
		t.Run(command, func(t *testing.T) {
			t.Parallel()
			// These limits would outlast the test.
			setup := Setup{Timeout: time.Hour, IdleLimit: time.Hour}
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			if got := newTrial(command, openFloor(t, 3, 3), setup).run(ctx); !strings.Contains(got.Why, want) {
				t.Errorf("got %+v", got)
			}
		})
	}
}

// Nothing serves these programs, as if the machine were too busy to.
func TestAProgramThatWaitsForUsIsNotDeadlocked(t *testing.T) {
	t.Parallel()
	for command, logged := range map[string]string{
		"read reply":                 "thinking\n",
		"echo wallFront; read reply": "",
		"yes clearAllText":           "",
	} {
		run := newTrial(command, openFloor(t, 3, 3), untimed)
		p, err := startProcess(run.command, &run.log)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(p.close)
		for !p.family.blockedOnPipes() {
			time.Sleep(time.Millisecond)
		}
		var watch stopwatch
		for range 2 * deadlockTime / tick {
			_, _ = run.log.Write([]byte(logged))
			if reached := run.checkClock(&watch, p); reached.isSet() {
				t.Fatalf("%q ended as %+v", command, reached)
			}
		}
	}
}

func TestOneUnreadReplyIsNoticed(t *testing.T) {
	t.Parallel()
	setup := Setup{Timeout: 1500 * time.Millisecond, IdleLimit: time.Hour}
	if got := newTrial("echo wallFront; sleep 60", openFloor(t, 3, 3), setup).run(t.Context()); got.Ending != Unread {
		t.Errorf("got %+v", got)
	}
}
