package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/lab/progress"
	"clew/cmd/internal/show/playback"
	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/mazefile"
	"clew/world/mouse"
)

const maxSpeed = 1_000_000

type solveFlags struct {
	mazeFlags
	mice                                []string
	trace, path, watch, step, json, csv bool
	speed                               int
	seed                                uint64
	output, pictureFormat               string
}

func solveCommand() *cobra.Command {
	var f solveFlags
	cmd := &cobra.Command{
		Use:   "solve MAZE...",
		Short: "Run a mouse through mazes",
		Long: `Run a mouse through each maze: a file, a folder of them, or - for standard input.
The exit status is 0 if every mouse reached a goal, 1 if one did not, and 2 if a
file could not be read.

The mice:
` + catalogue(),
		Example: `  clew solve maze.txt                         draw the right-hand mouse's route
  clew solve maze.txt --mouse all             compare all twelve
  clew solve maze.txt --mouse stack,queue --watch
  clew solve maze.txt --mouse tremaux -o run.gif
  clew solve mazes/ --csv > results.csv
  clew gen | clew solve - --trace`,
		Args: needMazes,
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.StringSliceVarP(&f.mice, "mouse", "m", []string{mouse.RightHand().Name}, "the mouse's `name`, several with commas between, or all")
	flags.BoolVar(&f.trace, "trace", false, "print the actions alone, one a line")
	flags.BoolVar(&f.path, "path", false, "add the route found, with the dead ends removed")
	flags.BoolVar(&f.watch, "watch", false, "animate the run: Space pauses, Enter steps, + and - set the speed, q leaves")
	flags.BoolVar(&f.step, "step", false, "watch, starting paused")
	flags.IntVar(&f.speed, "speed", 0, "watch at `N` actions a second (default: to suit the maze)")
	flags.BoolVar(&f.json, "json", false, "print a JSON object a line")
	flags.BoolVar(&f.csv, "csv", false, "print CSV")
	flags.Uint64Var(&f.seed, "seed", 0, "seed the random mouse with `N`")
	f.addEnds(cmd)
	f.addFormat(cmd)
	f.addPictures(cmd)
	completeWith(cmd, "mouse", append(mouseNames(), "all"))
	return cmd
}

func catalogue() string {
	var lines []string
	for _, m := range mouse.All() {
		lines = append(lines, fmt.Sprintf("  %-14s %s", m.Name, m.How))
	}
	return strings.Join(lines, "\n")
}

func mouseNames() (names []string) {
	for _, m := range mouse.All() {
		names = append(names, m.Name)
	}
	return names
}

func (f *solveFlags) chosenMice() (mice []mouse.Mouse, err error) {
	for _, name := range f.mice {
		if m, ok := mouse.Lookup(name); ok {
			mice = append(mice, m)
		} else if strings.EqualFold(name, "all") {
			mice = append(mice, mouse.All()...)
		} else {
			return nil, fmt.Errorf("--mouse: there is no mouse called %q; choose from %s or all", name, strings.Join(mouseNames(), ", "))
		}
	}
	if len(mice) == 0 {
		return nil, fmt.Errorf("--mouse: choose from %s or all", strings.Join(mouseNames(), ", "))
	}
	return mice, nil
}

func (f *solveFlags) check(cmd *cobra.Command, severalRuns bool) error {
	switch {
	case f.json && f.csv:
		return errors.New("choose one of --json and --csv")
	case f.trace && (f.json || f.csv || f.path):
		return errors.New("--trace prints the actions alone, so it cannot go with --json, --csv or --path")
	case f.trace && severalRuns:
		return errors.New("--trace takes one maze and one mouse")
	case cmd.Flags().Changed("speed") && (f.speed < 1 || f.speed > maxSpeed):
		return fmt.Errorf("--speed must be from 1 to %d actions a second", maxSpeed)
	}
	return nil
}

// solver is one call of "clew solve".
type solver struct {
	*solveFlags
	in       *mazeInput
	mice     []mouse.Mouse
	out      *bufio.Writer
	report   solveReport
	pictures solvePictures
	watching bool
	unsolved bool
}

// solveRun is one mouse's run through one maze.
type solveRun struct {
	file     *mazefile.File
	mouse    mouse.Mouse
	result   mouse.Result
	shortest playback.Shortest
}

func (f *solveFlags) run(cmd *cobra.Command, args []string) (err error) {
	s := &solver{solveFlags: f, watching: f.watch || f.step}
	if s.mice, err = f.chosenMice(); err != nil {
		return err
	}
	if s.in, err = f.open(cmd, args); err != nil {
		return err
	}
	if err = f.check(cmd, s.several()); err != nil {
		return err
	}
	if s.pictures, err = s.newPictures(); err != nil {
		return err
	}
	s.in.quietEnds = !f.trace
	return s.solveAll(cmd)
}

func (s *solver) several() bool { return s.in.several || len(s.mice) > 1 }

func (s *solver) solveAll(cmd *cobra.Command) error {
	total := s.in.count() * len(s.mice)
	if total == 1 {
		total = 0
	}
	bar := progress.Start(s.in.stderr, "solving", total)
	defer bar.Finish()
	if s.watching || s.trace {
		bar.Finish()
	}
	s.in.stderr, s.out = bar.Above(s.in.stderr), bufio.NewWriter(bar.Above(cmd.OutOrStdout()))
	s.report = s.newReport()
	for file := range s.in.all() {
		if err := s.solve(cmd.Context(), file, bar); err != nil {
			return err
		}
	}
	bar.Finish()
	s.report.finish()
	if err := errors.Join(s.out.Flush(), s.in.err()); err != nil || !s.unsolved {
		return err
	}
	return errFailed
}

func (s *solver) solve(ctx context.Context, file *mazefile.File, bar *progress.Bar) error {
	if s.watching {
		if err := s.animate(ctx, file); err != nil {
			return err
		}
	}
	// The search for the shortest route takes as long as most mice do, so it runs beside them.
	found := make(chan playback.Shortest, 1)
	go func() { found <- playback.ShortestOf(file.Maze) }()
	run := solveRun{file: file}
	for i, m := range s.mice {
		run.mouse, run.result = m, m.Run(file.Maze, s.runOptions())
		s.pictures.save(run)
		if i == 0 {
			run.shortest = <-found
		}
		s.report.add(run)
		s.unsolved = s.unsolved || !run.result.Solved()
		bar.Add(1)
		if err := s.out.Flush(); err != nil {
			return err
		}
	}
	return nil
}

func (s *solver) runOptions() mouse.Options {
	options := mouse.Options{Seed: s.seed, Path: s.path || s.output != "" || len(s.mice) > 1}
	if s.trace {
		options.Observe = func(a mouse.Action) bool {
			if a.Kind == mouse.Mark {
				return true
			}
			_, _ = s.out.WriteString(a.String()) // the writer keeps its first error
			return s.out.WriteByte('\n') == nil
		}
	}
	return options
}

// animate shows a few mice side by side, and more of them in turn. Whoever leaves early has seen enough.
func (s *solver) animate(ctx context.Context, file *mazefile.File) error {
	const abreast = 3
	screen, err := openScreen()
	if err != nil {
		s.in.note("--watch", "there is no terminal to draw in, so here is the result")
		s.watching = false
		return nil //nolint:nilerr // a pipe still gets the result
	}
	defer screen.Close()
	request := view.Mouse{Title: text.Clean(file.Name), Maze: file.Maze, Paused: s.step, Seed: s.seed}
	for i := 0; i < len(s.mice) && s.watching; i++ {
		request.Mice = append(request.Mice, s.mice[i].Name)
		if len(s.mice) > abreast || i == len(s.mice)-1 {
			if s.watching, err = playback.AnimateForSolve(ctx, screen, text.TerminalStyle(os.Environ()), request, s.speed); err != nil {
				return err
			}
			request.Mice = nil
		}
	}
	return nil
}

func openScreen() (*terminal.Terminal, error) {
	if os.Getenv("TERM") == "dumb" {
		return nil, terminal.ErrNoTerminal
	}
	return terminal.Open()
}
