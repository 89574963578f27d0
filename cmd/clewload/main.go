// Command clewload measures the real server against a bare SSH echo server, the floor. Each runs
// as a process of its own on loopback, and is driven by real SSH clients with a PTY. One scenario
// sets the web door beside SSH.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
)

type settings struct {
	only               []string
	span, crowd, churn time.Duration
	scale              float64
	clew, dir, profile string
}

var errMissed = errors.New("a target was missed")

func main() {
	// The clients' own collections would be timed as the server's, so they come only when memory is short.
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(3 << 30)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := command().ExecuteContext(ctx)
	stop()
	switch {
	case errors.Is(err, errMissed):
		os.Exit(1)
	case err != nil:
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
}

func command() *cobra.Command {
	var s settings
	var list strings.Builder
	for _, scenario := range scenarios() {
		fmt.Fprintf(&list, "\n  %-8s %s", scenario.name, scenario.about)
	}
	cmd := &cobra.Command{
		Use: "clewload",
		Long: `Measure the server against a bare SSH echo server, the floor, and print each figure beside
its target. Run it in the source tree, on Linux. The exit status is 1 if a target is missed.

Scenarios:` + list.String(),
		Example: `  go run ./cmd/clewload
  go run ./cmd/clewload --only spread,gate --profile profiles
  go run ./cmd/clewload --scale 0.05 --time 2s --crowd 5s --churn 10s`,
		Args:          cobra.NoArgs,
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return s.run(cmd.Context(), &report{out: cmd.OutOrStdout()})
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringSliceVar(&s.only, "only", nil, "run only these `SCENARIOS`, with commas between")
	flags.DurationVar(&s.span, "time", 20*time.Second, "how long each measurement lasts")
	flags.DurationVar(&s.crowd, "crowd", 150*time.Second, "how long the crowd moves, which must span several collections")
	flags.DurationVar(&s.churn, "churn", 10*time.Minute, "how long players come and go")
	flags.Float64Var(&s.scale, "scale", 1, "multiply the numbers of players by `N`, up to 2")
	flags.StringVar(&s.clew, "clew", "", "measure this `PROGRAM` (default: build it)")
	flags.StringVar(&s.dir, "dir", "", "keep the databases under `DIR`, which should be on a real disk (default: the temporary folder)")
	flags.StringVar(&s.profile, "profile", "", "write the server's CPU and heap profiles to `DIR`")
	return cmd
}

func (s settings) run(ctx context.Context, r *report) error {
	chosen, err := s.chosen()
	if err != nil {
		return err
	}
	b := &bench{settings: s, report: r}
	b.dir, err = os.MkdirTemp(s.dir, "clewload-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	if err := b.setUp(ctx); err != nil {
		return err
	}
	r.heading()
	for _, scenario := range chosen {
		runErr := scenario.run(b, ctx)
		if err := errors.Join(runErr, ctx.Err()); err != nil {
			return fmt.Errorf("%s: %w", scenario.name, err)
		}
	}
	if r.missed > 0 {
		return errMissed
	}
	return nil
}

func (s settings) chosen() ([]scenario, error) {
	scaleInRange := s.scale > 0 && s.scale <= 2
	if !scaleInRange || min(s.span, s.crowd, s.churn) < time.Second {
		return nil, errors.New("--scale must be above 0 and at most 2, and --time, --crowd and --churn at least 1s")
	}
	all := scenarios()
	if len(s.only) == 0 {
		return all, nil
	}
	var chosen []scenario
	for _, name := range s.only {
		i := slices.IndexFunc(all, func(known scenario) bool { return known.name == name })
		if i < 0 {
			return nil, fmt.Errorf("no scenario is called %q; --help lists them", name)
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}
