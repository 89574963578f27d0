package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"clew/cmd/internal/lab/solve"
	"clew/world/mouse"
)

const (
	maxSpeed = 1_000_000
	// allMice stands for every name in --mouse.
	allMice = "all"
)

type solveFlags struct {
	input                    mazeFlags
	mice, programs           []string
	trace, path, watch, step bool
	speed                    int
	seed                     uint64
	output, pictureFormat    string
	formatFlags
}

func solveCommand() *cobra.Command {
	var f solveFlags
	cmd := &cobra.Command{
		Use:   "solve MAZE...",
		Short: "Solve mazes with a built-in mouse, or one written in Python",
		Long: `Run a mouse through each maze: a file, a folder of them, or - for standard
input. A mouse is a way of solving a maze: one of those below, or your own.

The exit status is 0 if every mouse reached a goal, 1 if one did not, and 2 if a
file could not be read.

A logic maze has a rule, which no mouse can follow. It gets a search instead,
which finds a best route, or that there is none.

The mice:
` + describeMice(),
		Example: `  clew solve maze.txt                       draw the right-hand mouse's route
  clew solve maze.txt --mouse all           compare all twelve
  clew solve maze.txt --mouse stack,queue --watch
  clew solve maze.txt --mouse tremaux -o run.gif
  clew solve --program mouse.py maze.txt    run a learner's own mouse
  clew solve mazes/ --csv > results.csv
  clew solve puzzle.txt -o answer.gif       play a logic maze's best route
  clew gen | clew solve - --trace`,
		Args: needMazes,
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.StringSliceVarP(&f.mice, "mouse", "m", []string{mouse.RightHand().Name}, "the mouse's `name`, several with commas between, or all")
	flags.StringArrayVar(&f.programs, "program", nil, "run the Karel or Reeborg Python in this `file` as the mouse; may be repeated")
	flags.BoolVar(&f.trace, "trace", false, "print the actions alone, one a line")
	flags.BoolVar(&f.path, "path", false, "add the route found, with the dead ends removed")
	flags.BoolVar(&f.watch, "watch", false, "animate the run: Space pauses, Enter steps, + and - set the speed, q leaves")
	flags.BoolVar(&f.step, "step", false, "watch, starting paused")
	flags.IntVar(&f.speed, "speed", 0, "watch at `N` actions a second (default: to suit the maze)")
	flags.BoolVar(&f.json, "json", false, "print a JSON object a line")
	flags.BoolVar(&f.csv, "csv", false, "print CSV")
	flags.Uint64Var(&f.seed, "seed", 0, "seed the random mouse with `N`")
	flags.StringVarP(&f.output, "output", "o", "", "draw the route in this .png or .svg `file`, or the run in a .gif; for several runs, a folder")
	addPictureFormat(cmd, &f.pictureFormat)
	f.input.addTo(cmd)
	f.input.addRulesTo(cmd)
	completeWith(cmd, "mouse", append(mouseNames(), allMice))
	return cmd
}

func describeMice() string {
	var lines []string
	for _, m := range mouse.All() {
		lines = append(lines, definition(m.Name, m.How, 17))
	}
	return strings.Join(lines, "\n")
}

func mouseNames() (names []string) {
	for _, m := range mouse.All() {
		names = append(names, m.Name)
	}
	return names
}

func (f *solveFlags) run(cmd *cobra.Command, args []string) error {
	mice, err := f.chosenMice(cmd)
	if err != nil {
		return err
	}
	in, err := f.input.list(cmd, args)
	if err != nil {
		return err
	}
	format, err := f.format()
	if err != nil {
		return err
	}
	options := solve.Options{
		Mice:          mice,
		MiceNamed:     cmd.Flags().Changed("mouse") || len(f.programs) > 0,
		Seed:          f.seed,
		Format:        format,
		Trace:         f.trace,
		ShowPath:      f.path,
		Watch:         f.watch || f.step,
		StartPaused:   f.step,
		Speed:         f.speed,
		PicturePath:   f.output,
		PictureFormat: f.pictureFormat,
	}
	if err := f.validate(cmd, options.SeveralRuns(in)); err != nil {
		return err
	}
	return answer(solve.Run(cmd.Context(), in, cmd.OutOrStdout(), options))
}

// chosenMice puts the programs first. They take the place of the default mouse.
func (f *solveFlags) chosenMice(cmd *cobra.Command) ([]mouse.Mouse, error) {
	var mice []mouse.Mouse
	for _, path := range f.programs {
		taught, err := solve.ReadProgram(path)
		if err != nil {
			return nil, err
		}
		mice = append(mice, taught)
	}
	if len(mice) > 0 && !cmd.Flags().Changed("mouse") {
		return mice, nil
	}
	builtIn, err := f.namedMice()
	return append(mice, builtIn...), err
}

func (f *solveFlags) namedMice() ([]mouse.Mouse, error) {
	choices := strings.Join(mouseNames(), ", ") + " or " + allMice
	var mice []mouse.Mouse
	for _, name := range f.mice {
		if strings.EqualFold(name, allMice) {
			mice = append(mice, mouse.All()...)
			continue
		}
		m, found := mouse.Lookup(name)
		if !found {
			return nil, fmt.Errorf("--mouse: there is no mouse called %q; choose from %s", name, choices)
		}
		mice = append(mice, m)
	}
	if len(mice) == 0 {
		return nil, fmt.Errorf("--mouse: choose from %s", choices)
	}
	return mice, nil
}

func (f *solveFlags) validate(cmd *cobra.Command, severalRuns bool) error {
	printsMore := f.json || f.csv || f.path
	speedInRange := 1 <= f.speed && f.speed <= maxSpeed
	switch {
	case f.trace && printsMore:
		return errors.New("--trace prints the actions alone, so it cannot go with --json, --csv or --path")
	case f.trace && severalRuns:
		return errors.New("--trace takes one maze and one mouse")
	case cmd.Flags().Changed("speed") && !speedInRange:
		return fmt.Errorf("--speed must be from 1 to %d actions a second", maxSpeed)
	}
	return nil
}
