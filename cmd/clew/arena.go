package main

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"clew/cmd/internal/lab/arena"
	"clew/cmd/internal/show/animation"
)

// maxJobs keeps a mistyped number from starting a process for each of thousands of mazes.
const maxJobs = 1024

func addJobs(cmd *cobra.Command, jobs *int, usage string) {
	cmd.Flags().IntVarP(jobs, "jobs", "j", min(runtime.GOMAXPROCS(0), maxJobs), usage+" (default: one for each core)")
	cmd.Flag("jobs").DefValue = "0" // which help leaves out: a man page must not have the count of the machine that built it
}

type arenaFlags struct {
	input       mazeFlags
	contest     arena.Contest
	jobs, speed int
	watch       bool
	formatFlags
}

func arenaCommand() *cobra.Command {
	var f arenaFlags
	cmd := &cobra.Command{
		Use:   "arena --run 'COMMAND' MAZE...",
		Short: "Score a mouse program that was written for the mms simulator",
		Long: `Run a mouse program once on each maze, and score it. The program speaks the
protocol of the mms simulator on its standard input and output. That has no
way to tell it a rule, so a logic maze is refused, or in a folder passed over.

"score" counts every move to the end, and "best" is the lowest that it has been,
which is the figure to go by for a program that never exits. Repeat --run to
rank several programs by it.

The exit status is 0 if every run solved its maze, 1 if one did not, and 2 for
bad usage, a file that could not be read or written, or an interrupt.`,
		Example: `  clew arena --run 'python3 mouse.py' mazes/
  clew arena --run ./mouse --csv mazes/ > scores.csv
  clew arena --run ./old --run ./new mazes/
  clew arena --run ./mouse -o run.gif maze.num
  clew arena --run 'java Main' --watch --mms-ends maze.txt`,
		Args: needMazes,
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&f.contest.Commands, "run", nil, "the shell `command` that starts the program; repeat it to compare several")
	flags.BoolVar(&f.watch, "watch", false, "show the run on one maze in this terminal")
	flags.IntVar(&f.speed, "speed", animation.DefaultSpeed, "with --watch, `N` moves a second")
	flags.BoolVar(&f.json, "json", false, "print a JSON object for each run")
	flags.BoolVar(&f.csv, "csv", false, "print a CSV row for each run")
	flags.BoolVar(&f.contest.MMSEnds, "mms-ends", false, "start at the bottom left and end in the centre, whatever the file says")
	addJobs(cmd, &f.jobs, "have `N` runs going at a time")
	flags.DurationVar(&f.contest.Setup.Timeout, "timeout", arena.DefaultTimeout, "the time allowed on each maze")
	flags.DurationVar(&f.contest.Setup.IdleLimit, "patience", 0, "how long a program may stand still after the goal (default: a third of --timeout, from 0.5s to 3s)")
	flags.IntVar(&f.contest.Setup.MaxMoves, "max-moves", 0, "stop after `N` moves and turns (default: by the maze's size)")
	flags.IntVar(&f.contest.Setup.MaxRequests, "max-requests", 0, "stop after `N` requests that have a reply (default: by the maze's size)")
	flags.IntVar(&f.contest.Setup.ResetAfter, "reset-after", 0, "press mms's reset button once, after `N` moves and turns")
	flags.StringVarP(&f.contest.PicturePath, "output", "o", "", "draw the best route in this .png or .svg `file`, or the run in a .gif; for several runs, a folder")
	addPictureFormat(cmd, &f.contest.PictureFormat)
	f.input.addTo(cmd)
	warnOfRepeats(cmd)
	return cmd
}

func (f *arenaFlags) validate() error {
	namesEnds := f.input.start != "" || len(f.input.goals) > 0
	setup := f.contest.Setup
	isBlank := func(command string) bool { return strings.TrimSpace(command) == "" }
	switch {
	case len(f.contest.Commands) == 0 || slices.ContainsFunc(f.contest.Commands, isBlank):
		return errors.New("name the program with --run, as in: clew arena --run 'python3 mouse.py' mazes/")
	case f.contest.MMSEnds && namesEnds:
		return errors.New("--mms-ends sets both ends, so it cannot go with --start or --goal")
	case f.jobs < 1 || f.jobs > maxJobs:
		return fmt.Errorf("--jobs must be from 1 to %d", maxJobs)
	case setup.Timeout <= 0:
		return errors.New("--timeout must be more than 0, such as 10s")
	case min(setup.MaxMoves, setup.MaxRequests, setup.ResetAfter) < 0 || setup.IdleLimit < 0:
		return errors.New("--patience, --max-moves, --max-requests and --reset-after cannot be negative")
	case f.speed < 1:
		return errors.New("--speed must be 1 or more")
	}
	return nil
}

func (f *arenaFlags) run(cmd *cobra.Command, args []string) (err error) {
	if err := f.validate(); err != nil {
		return err
	}
	f.contest.Format, err = f.format()
	if err != nil {
		return err
	}
	in, err := f.input.list(cmd, args)
	if err != nil {
		return err
	}

	ctx, finish := arena.Guard(cmd.Context())
	defer finish()

	if f.watch {
		return answer(f.contest.Watch(ctx, in, cmd.OutOrStdout(), f.speed))
	}
	return answer(f.contest.Run(ctx, in, cmd.OutOrStdout(), f.jobs))
}
