package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"clew/cmd/internal/lab/mazeio"
	"clew/world/logic"
	"clew/world/maze"
	"clew/world/mazefile"
)

// mazeFlags are the flags that say how to read maze files.
type mazeFlags struct {
	format, start, rules string
	goals                []string
	legend               mazefile.Legend
}

// addTo adds --input-format, --start, --goal, the legend's flags and --max-squares.
func (f *mazeFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.format, "input-format", "", "read as this `format`, whatever the content looks like")
	flags.StringVar(&f.start, "start", "", "start at `ROW,COL`, counted from 0 from the top left")
	flags.StringArrayVar(&f.goals, "goal", nil, "end at `ROW,COL`; repeat it for several goals")
	markAsReading(cmd, "input-format", "start", "goal")
	completeWith(cmd, "input-format", mazefile.Formats())
	f.addLegendTo(cmd)
	addMaxSquares(cmd)
}

// addLegendTo adds the flags that say what a drawing's characters mean.
func (f *mazeFlags) addLegendTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.legend.Wall, "wall", "", "read these `CHARS` as wall; in a picture, dark or light")
	flags.StringVar(&f.legend.Floor, "floor", "", "read these `CHARS` as floor")
	flags.StringVar(&f.legend.Start, "start-mark", "", "read these `CHARS` as the start")
	flags.StringVar(&f.legend.Goal, "goal-mark", "", "read these `CHARS` as a goal")
	markAsReading(cmd, "wall", "floor", "start-mark", "goal-mark")
}

const maxSquaresFlag = "max-squares"

func addMaxSquares(cmd *cobra.Command) {
	cmd.Flags().Uint64(maxSquaresFlag, 0, "refuse a maze of over `N` squares (default: CLEW_MAX_SQUARES, or as many as fit in memory)")
	markAsReading(cmd, maxSquaresFlag)
}

// listMazes finds the mazes that args name, for a command that has --max-squares.
func listMazes(cmd *cobra.Command, args []string, options mazefile.Options) (*mazeio.Input, error) {
	if err := flagFromEnvironment(cmd, cmd.Flag(maxSquaresFlag)); err != nil {
		return nil, err
	}
	maxSquares, err := cmd.Flags().GetUint64(maxSquaresFlag)
	if err != nil {
		return nil, err
	}
	in := mazeio.List(args, options, cmd.InOrStdin(), cmd.ErrOrStderr())
	in.MaxSquares = maxSquares
	return in, nil
}

// addRulesTo adds --rules, for a command that takes logic mazes.
func (f *mazeFlags) addRulesTo(cmd *cobra.Command) {
	addRules(cmd, &f.rules, "read as a logic maze under this `rule`, whatever the file says")
	markAsReading(cmd, "rules")
}

func addRules(cmd *cobra.Command, rules *string, usage string) {
	cmd.Flags().StringVar(rules, "rules", "", usage+": "+strings.Join(logic.Names(), ", "))
	completeWith(cmd, "rules", logic.Names())
}

func parseRules(name string) (*logic.Rule, error) {
	rule, err := logic.Lookup(name)
	if err != nil {
		return nil, fmt.Errorf("--rules: %w", err)
	}
	return rule, nil
}

// list finds the mazes that args name, to be read as the flags say.
func (f *mazeFlags) list(cmd *cobra.Command, args []string) (*mazeio.Input, error) {
	options, err := f.readOptions()
	if err != nil {
		return nil, err
	}
	return listMazes(cmd, args, options)
}

func (f *mazeFlags) readOptions() (mazefile.Options, error) {
	options := mazefile.Options{Legend: f.legend}
	const longestLegend = 1000
	if len(f.legend.Wall+f.legend.Floor+f.legend.Start+f.legend.Goal) > longestLegend {
		return options, fmt.Errorf("--wall, --floor, --start-mark and --goal-mark are past the limit of %d bytes in all", longestLegend)
	}
	if f.format != "" {
		format, err := mazefile.ParseFormat(f.format)
		if err != nil {
			return options, fmt.Errorf("--input-format: %w", err)
		}
		options.Format = format
	}
	if f.rules != "" {
		rule, err := parseRules(f.rules)
		if err != nil {
			return options, err
		}
		options.Rules = rule
	}
	if f.start != "" {
		start, err := maze.ParseSquare(f.start)
		if err != nil {
			return options, fmt.Errorf("--start: %w", err)
		}
		options.Start = &start
	}
	for _, written := range f.goals {
		goal, err := maze.ParseSquare(written)
		if err != nil {
			return options, fmt.Errorf("--goal: %w", err)
		}
		options.Goals = append(options.Goals, goal)
	}
	return options, nil
}

// needMazes is the Args of a command that takes any number of mazes.
func needMazes(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return fmt.Errorf("name a maze: a file, a folder, or - for standard input; clew %s --help has examples", cmd.Name())
	}
	return nil
}

// addOutputFormat adds the --format of a command that writes a maze.
func addOutputFormat(cmd *cobra.Command, format *string) {
	cmd.Flags().StringVar(format, "format", "", "write this `format`: "+strings.Join(mazeio.OutputFormats(), ", "))
	completeWith(cmd, "format", mazeio.OutputFormats())
}

// completeWith has the shell offer these names for a flag.
func completeWith[Name ~string](cmd *cobra.Command, flag string, names []Name) {
	choices := make([]string, len(names))
	for i, name := range names {
		choices[i] = string(name)
	}
	complete := cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, complete))
}
