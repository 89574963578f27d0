package main

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"clew/cmd/internal/lab/arena"
	"clew/cmd/internal/show/animation"
)

// maxJobs keeps a mistyped number from starting a process for each of thousands of mazes.
const maxJobs = 1024

type arenaFlags struct {
	input                     mazeFlags
	setup                     arena.Setup
	jobs, speed               int
	watch, json, csv, mmsEnds bool
}

func arenaCommand() *cobra.Command {
	var f arenaFlags
	cmd := &cobra.Command{
		Use:   "arena --run 'COMMAND' MAZE...",
		Short: "Score your own mouse program on mazes",
		Long: `Run a mouse program once on each maze, and score it. The program speaks the
protocol of the mms simulator on its standard input and output. That has no
way to tell it a rule, so a logic maze is refused, or in a folder passed over.

The exit status is 0 if it solved every maze, 1 if it did not, and 2 for bad
usage, an unreadable maze or an interrupt.`,
		Example: `  clew arena --run 'python3 mouse.py' mazes/
  clew arena --run ./mouse --csv mazes/ > scores.csv
  clew arena --run 'java Main' --watch --mms-ends maze.txt`,
		Args: needMazes,
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&f.setup.Command, "run", "", "the shell `command` that starts the program")
	flags.BoolVar(&f.watch, "watch", false, "show the run on one maze in this terminal")
	flags.IntVar(&f.speed, "speed", animation.DefaultSpeed, "with --watch, `N` moves a second")
	flags.BoolVar(&f.json, "json", false, "print a JSON object for each maze")
	flags.BoolVar(&f.csv, "csv", false, "print a CSV row for each maze")
	flags.BoolVar(&f.mmsEnds, "mms-ends", false, "start at the bottom left and end in the centre, whatever the file says")
	flags.IntVarP(&f.jobs, "jobs", "j", min(runtime.GOMAXPROCS(0), maxJobs), "run `N` mazes at a time")
	flags.DurationVar(&f.setup.Timeout, "timeout", arena.DefaultTimeout, "the time allowed on each maze")
	flags.DurationVar(&f.setup.IdleLimit, "patience", 0, "how long a program may stand still after the goal (default: a third of --timeout, from 0.5s to 3s)")
	flags.IntVar(&f.setup.MaxMoves, "max-moves", 0, "stop after `N` moves and turns (default: by the maze's size)")
	flags.IntVar(&f.setup.MaxRequests, "max-requests", 0, "stop after `N` requests that have a reply (default: by the maze's size)")
	flags.IntVar(&f.setup.ResetAfter, "reset-after", 0, "press mms's reset button once, after `N` moves and turns")
	f.input.addTo(cmd)
	return cmd
}

func (f *arenaFlags) validate() error {
	namesEnds := f.input.start != "" || len(f.input.goals) > 0
	switch {
	case strings.TrimSpace(f.setup.Command) == "":
		return errors.New("name the program with --run, as in: clew arena --run 'python3 mouse.py' mazes/")
	case f.json && f.csv:
		return errors.New("choose one of --json and --csv")
	case f.mmsEnds && namesEnds:
		return errors.New("--mms-ends sets both ends, so it cannot go with --start or --goal")
	case f.jobs < 1 || f.jobs > maxJobs:
		return fmt.Errorf("--jobs must be from 1 to %d", maxJobs)
	case f.setup.Timeout <= 0:
		return errors.New("--timeout must be more than 0, such as 10s")
	case min(f.setup.MaxMoves, f.setup.MaxRequests, f.setup.ResetAfter) < 0 || f.setup.IdleLimit < 0:
		return errors.New("--patience, --max-moves, --max-requests and --reset-after cannot be negative")
	case f.speed < 1:
		return errors.New("--speed must be 1 or more")
	}
	return nil
}

func (f *arenaFlags) run(cmd *cobra.Command, args []string) error {
	if err := f.validate(); err != nil {
		return err
	}
	in, err := f.input.list(cmd, args)
	if err != nil {
		return err
	}

	// The programs are out of the terminal's reach, so nothing may end us before we have ended them.
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	killOrphans := arena.AdoptOrphans()
	defer killOrphans()

	contest := arena.Contest{Setup: f.setup, Format: f.reportFormat(), MMSEnds: f.mmsEnds}
	if f.watch {
		return answer(contest.Watch(ctx, in, cmd.OutOrStdout(), f.speed))
	}
	return answer(contest.Run(ctx, in, cmd.OutOrStdout(), f.jobs))
}

func (f *arenaFlags) reportFormat() arena.Format {
	switch {
	case f.json:
		return arena.JSON
	case f.csv:
		return arena.CSV
	}
	return arena.Table
}
