package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/lab/arena"
	"clew/cmd/internal/lab/progress"
	"clew/cmd/internal/show/animation"
	"clew/cmd/internal/show/text"
	"clew/world/mazefile"
)

// maxJobs keeps a mistyped number from starting a process for each of thousands of mazes.
const maxJobs = 1024

type arenaFlags struct {
	mazeFlags
	rules                     arena.Rules
	jobs, speed               int
	watch, json, csv, mmsEnds bool
}

func arenaCommand() *cobra.Command {
	var f arenaFlags
	cmd := &cobra.Command{
		Use:   "arena --run 'COMMAND' MAZE...",
		Short: "Score your own mouse program on mazes",
		Long: `Run a mouse program once on each maze, and score it. The program speaks the
protocol of the mms simulator on its standard input and output.

The exit status is 0 if it solved every maze, 1 if it did not, and 2 for bad
usage, an unreadable maze or an interrupt.`,
		Example: `  clew arena --run 'python3 mouse.py' mazes/
  clew arena --run ./mouse --csv mazes/ > scores.csv
  clew arena --run 'java Main' --watch --mms-ends maze.txt`,
		Args: needMazes,
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&f.rules.Command, "run", "", "the shell `command` that starts the program")
	flags.BoolVar(&f.watch, "watch", false, "show the run on one maze in this terminal")
	flags.IntVar(&f.speed, "speed", animation.DefaultSpeed, "with --watch, `N` moves a second")
	flags.BoolVar(&f.json, "json", false, "print a JSON object for each maze")
	flags.BoolVar(&f.csv, "csv", false, "print a CSV row for each maze")
	flags.BoolVar(&f.mmsEnds, "mms-ends", false, "start at the bottom left and end in the centre, whatever the file says")
	flags.IntVarP(&f.jobs, "jobs", "j", min(runtime.GOMAXPROCS(0), maxJobs), "run `N` mazes at a time")
	flags.DurationVar(&f.rules.Timeout, "timeout", arena.DefaultTimeout, "the time allowed on each maze")
	flags.DurationVar(&f.rules.Patience, "patience", 0, "how long a program may stand still after the goal (default: a third of --timeout, from 0.5s to 3s)")
	flags.IntVar(&f.rules.MaxMoves, "max-moves", 0, "stop after `N` moves and turns (default: by the maze's size)")
	flags.IntVar(&f.rules.MaxRequests, "max-requests", 0, "stop after `N` requests that have a reply (default: by the maze's size)")
	flags.IntVar(&f.rules.ResetAfter, "reset-after", 0, "press mms's reset button once, after `N` moves and turns")
	f.addFormat(cmd)
	f.addEnds(cmd)
	return cmd
}

func (f *arenaFlags) check() error {
	switch {
	case strings.TrimSpace(f.rules.Command) == "":
		return errors.New("name the program with --run, as in: clew arena --run 'python3 mouse.py' mazes/")
	case f.json && f.csv:
		return errors.New("choose one of --json and --csv")
	case f.mmsEnds && (f.start != "" || len(f.goals) > 0):
		return errors.New("--mms-ends sets both ends, so it cannot go with --start or --goal")
	case f.jobs < 1 || f.jobs > maxJobs:
		return fmt.Errorf("--jobs must be from 1 to %d", maxJobs)
	case f.rules.Timeout <= 0:
		return errors.New("--timeout must be more than 0, such as 10s")
	case min(f.rules.MaxMoves, f.rules.MaxRequests, f.rules.ResetAfter) < 0 || f.rules.Patience < 0:
		return errors.New("--patience, --max-moves, --max-requests and --reset-after cannot be negative")
	case f.speed < 1:
		return errors.New("--speed must be 1 or more")
	}
	return nil
}

func (f *arenaFlags) run(cmd *cobra.Command, args []string) error {
	if err := f.check(); err != nil {
		return err
	}
	in, err := f.open(cmd, args)
	if err != nil {
		return err
	}
	in.quietEnds = true // the ends matter only where they are not mms's

	// The programs are out of the terminal's reach, so nothing may end us before we have ended them.
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	defer arena.AdoptOrphans()()

	if f.watch {
		return f.watchOne(ctx, in, cmd.OutOrStdout())
	}
	bar := progress.Start(in.stderr, "mazes", in.count())
	defer bar.Finish()
	in.stderr = bar.Above(in.stderr)
	rows := arena.RunAll(ctx, f.entries(in), f.rules, f.jobs, func() { bar.Add(1) })
	return f.report(ctx, rows, in, bar.Above(cmd.OutOrStdout()))
}

func (f *arenaFlags) watchOne(ctx context.Context, in *mazeInput, stdout io.Writer) error {
	if in.count() > 1 {
		return errors.New("--watch shows one maze: name one file")
	}
	entries := slices.Collect(f.entries(in))
	if len(entries) == 0 {
		return errBadInput
	}
	screen, err := terminal.Open()
	if err != nil {
		return fmt.Errorf("--watch: %w", err)
	}
	result, err := arena.Watch(ctx, screen, text.TerminalStyle(os.Environ()), entries[0].Maze, f.rules, animation.Options{Speed: f.speed})
	screen.Close()
	if err != nil {
		return err
	}
	return f.report(ctx, slices.Values([]arena.Row{entries[0].Row(result)}), in, stdout)
}

// entries settles each maze's ends, which the protocol has no way to tell a program.
func (f *arenaFlags) entries(in *mazeInput) iter.Seq[arena.Entry] {
	return func(yield func(arena.Entry) bool) {
		for file := range in.all() {
			m, err := file.Maze, error(nil)
			if f.mmsEnds {
				m, err = arena.WithMMSEnds(m)
			} else if !arena.HasMMSEnds(m) {
				in.note(file.Name, endsWarning(file))
			}
			if err != nil {
				in.refuse(fmt.Errorf("%s: --mms-ends: %w; clew convert --format walls makes rooms of solid walls", file.Name, err))
			} else if !yield(arena.Entry{File: file.Name, Maze: m}) {
				return
			}
		}
	}
}

func endsWarning(file *mazefile.File) string {
	ends := file.Maze.Ends()
	where := fmt.Sprintf("start %v, %d goals", ends.Start, len(ends.Goals))
	if len(ends.Goals) == 1 {
		where = fmt.Sprintf("start %v, goal %v", ends.Start, ends.Goals[0])
	}
	if file.Assumed != "" {
		where += ", assumed"
	}
	return "warning: the ends (" + where + ") are not mms's corner and centre; --mms-ends forces those"
}

func (f *arenaFlags) report(ctx context.Context, rows iter.Seq[arena.Row], in *mazeInput, stdout io.Writer) error {
	report := arena.NewTable(stdout)
	if f.json {
		report = arena.NewJSON(stdout)
	} else if f.csv {
		report = arena.NewCSV(stdout)
	}
	var failed error
	for row := range rows {
		if err := report.Add(row); err != nil {
			return err
		}
		if !row.Solved {
			failed = errFailed
		}
	}
	if err := report.Finish(); err != nil {
		return err
	}
	if ctx.Err() != nil {
		return errors.New("interrupted")
	}
	return errors.Join(in.err(), failed)
}
