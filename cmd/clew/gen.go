package main

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/lab/progress"
	"clew/cmd/internal/show/picture"
	"clew/world/generate"
)

// maxRandomSeed keeps a seed short enough to copy by eye.
const maxRandomSeed = 1e9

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
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&f.size, "size", "10x19", "the size in rooms, as `ROWSxCOLS`")
	flags.StringVar(&f.algorithm, "algo", generate.Algorithms()[0], "the algorithm's `name`")
	flags.Uint64Var(&f.seed, "seed", 0, "make maze number `N` (default: a random one)")
	flags.StringVar(&f.loops, "loops", "0", "open this `percent` of the dead ends")
	flags.StringVarP(&f.output, "output", "o", mazeio.Standard, "write to this `file`; .png, .svg and .gif are pictures")
	addOutputFormat(cmd, &f.format)
	completeWith(cmd, "algo", generate.Algorithms())
	return cmd
}

func (f *genFlags) run(cmd *cobra.Command, _ []string) error {
	stderr := cmd.ErrOrStderr()
	seeded := cmd.Flags().Changed("seed")
	if !seeded {
		f.seed = rand.Uint64N(maxRandomSeed)
	}
	options, err := f.options()
	if err != nil {
		return err
	}
	out, err := mazeio.ChooseOutput(f.output, f.outputFormat(), cmd.OutOrStdout(), stderr)
	if err != nil {
		return err
	}

	carving := progress.Start(stderr, "carving", options.Rows*options.Cols)
	options.Progress = carving.Add
	m, err := generate.Maze(options)
	carving.Finish()
	if err != nil {
		return err
	}
	if !seeded {
		fmt.Fprintf(stderr, "seed %d\n", f.seed)
	}
	return out.Write(m, progress.Start(stderr, "writing", progress.Unknown))
}

// outputFormat takes a name that ends in .png to ask for a picture, where convert gives a pixel a square.
func (f *genFlags) outputFormat() string {
	kind, _ := picture.KindOf(f.output)
	if f.format == "" && kind == picture.PNG {
		return mazeio.LargePNG
	}
	return f.format
}

func (f *genFlags) options() (generate.Options, error) {
	rows, cols, ok := parseSize(f.size)
	if !ok {
		return generate.Options{}, fmt.Errorf("--size: %q is not a size: write ROWSxCOLS, such as 10x20", f.size)
	}
	loops, err := strconv.Atoi(strings.TrimSuffix(f.loops, "%"))
	if err != nil {
		return generate.Options{}, fmt.Errorf("--loops: %q is not a whole percentage, from 0 to 100", f.loops)
	}
	return generate.Options{Algorithm: f.algorithm, Rows: rows, Cols: cols, Seed: f.seed, Loops: loops}, nil
}

// parseSize reads ROWSxCOLS, or one number for a square.
func parseSize(size string) (rows, cols int, ok bool) {
	size = strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(size)
	rowText, colText, hasBoth := strings.Cut(size, "x")
	if !hasBoth {
		colText = rowText
	}
	rows, rowErr := strconv.Atoi(rowText)
	cols, colErr := strconv.Atoi(colText)
	return rows, cols, rowErr == nil && colErr == nil
}
