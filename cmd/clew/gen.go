package main

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"clew/cmd/internal/lab/progress"
	"clew/cmd/internal/show/picture"
	"clew/world/generate"
	"clew/world/mazefile"
)

type genFlags struct {
	size, algorithm, loops, format, output string
	seed                                   uint64
}

func genCommand() *cobra.Command {
	var f genFlags
	cmd := &cobra.Command{
		Use:   "gen",
		Short: "Make a maze",
		Long: `Make a maze with an entry at the top left and an exit at the bottom right.
It has one route between any two rooms, until --loops opens dead ends.
The same seed gives the same maze.

Algorithms: backtracker, growing-tree, prim, kruskal, wilson, aldous-broder,
hunt-and-kill, eller, division, binary-tree and sidewinder.`,
		Example: `  clew gen
  clew gen --size 8x12 --algo prim --seed 7 --format walls
  clew gen --size 30x20 --loops 10 -o worksheet.svg
  clew gen | clew solve -`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	flags := cmd.Flags()
	flags.StringVar(&f.size, "size", "10x19", "the size in rooms, as `ROWSxCOLS`")
	flags.StringVar(&f.algorithm, "algo", generate.Algorithms()[0], "the algorithm's `name`")
	flags.Uint64Var(&f.seed, "seed", 0, "make maze number `N` (default: a random one)")
	flags.StringVar(&f.loops, "loops", "0", "open this `percent` of the dead ends")
	flags.StringVarP(&f.output, "output", "o", "-", "write to this `file`; .png, .svg and .gif are pictures")
	addOutputFormat(cmd, &f.format)
	completeWith(cmd, "algo", generate.Algorithms())
	return cmd
}

func (f *genFlags) run(cmd *cobra.Command) error {
	seeded := cmd.Flags().Changed("seed")
	if !seeded {
		f.seed = rand.Uint64N(1e9) // short enough to copy by eye
	}
	options, err := f.options()
	if err != nil {
		return err
	}
	out, err := chooseOutput(f.output, f.format)
	if err != nil {
		return err
	}
	if f.format == "" && out.format == mazefile.PNG {
		out.picture = picture.PNG
	}
	bar := progress.Start(cmd.ErrOrStderr(), "carving", options.Rows*options.Cols)
	defer bar.Finish()
	options.Progress = bar.Add
	m, err := generate.Maze(options)
	if err != nil {
		return err
	}
	bar.Finish()
	if !seeded {
		fmt.Fprintf(cmd.ErrOrStderr(), "seed %d\n", f.seed)
	}
	writing := progress.Start(cmd.ErrOrStderr(), "writing", 0)
	defer writing.Finish()
	return out.write(cmd, m, writing)
}

func (f *genFlags) options() (generate.Options, error) {
	rowText, colText, ok := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(f.size), "x")
	if !ok {
		colText = rowText
	}
	rows, rowErr := strconv.Atoi(rowText)
	cols, colErr := strconv.Atoi(colText)
	if rowErr != nil || colErr != nil {
		return generate.Options{}, fmt.Errorf("--size: %q is not a size: write ROWSxCOLS, such as 10x20", f.size)
	}
	loops, err := strconv.Atoi(strings.TrimSuffix(f.loops, "%"))
	if err != nil {
		return generate.Options{}, fmt.Errorf("--loops: %q is not a whole percentage, from 0 to 100", f.loops)
	}
	return generate.Options{Algorithm: f.algorithm, Rows: rows, Cols: cols, Seed: f.seed, Loops: loops}, nil
}
