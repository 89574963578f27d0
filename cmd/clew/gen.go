package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/lab/mazeset"
	"clew/world/generate"
	"clew/world/logic"
)

type genFlags struct {
	size, algorithm, loops, format, output string
	rules, difficulty                      string
	start                                  string
	goals                                  []string
	seed                                   uint64
	count, minRoute                        int
	unsolvable, contest                    bool
}

func genCommand() *cobra.Command {
	var f genFlags
	cmd := &cobra.Command{
		Use:   "gen",
		Short: "Make a maze, or a set of them",
		Long: `Make a maze with an entry at the top left and an exit at the bottom right.
It has one route between any two rooms, until --loops opens dead ends.
The same seed and flags give the same maze.

With --count it fills a new or empty folder with mazes that all differ. Each
file's name holds the seed that makes it again.

--start and --goal take a room as ROW,COL, counted from 0 from the top left, or:
` + strings.Join(mazeset.PlaceWords(), ", ") + `.

--contest follows micromouse rules, so no wall follower finds the goal.
A .num, .maz or .map file is for micromouse tools such as mms. Its outer wall
is whole, its start is at the bottom left, and its goal is the centre.

Algorithms: backtracker, growing-tree, prim, kruskal, wilson, aldous-broder,
hunt-and-kill, eller, division, binary-tree and sidewinder.

With --rules it makes a logic maze, where the plain walk to the goal fails. Its
difficulty is measured, and with no --size it has one that suits. The rules:

` + describeRules(),
		Example: `  clew gen
  clew gen --size 8x12 --algo prim --seed 7 --format walls
  clew gen --size 30x20 --loops 10 -o worksheet.svg
  clew gen --count 30 --goal centre --min-route 60 -o homework
  clew gen --contest -o practice.num
  clew gen --rules ` + logic.Names()[0] + ` --difficulty hard -o puzzle.txt
  clew gen --unsolvable | clew solve -`,
		Args: cobra.NoArgs,
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&f.size, "size", "10x19", "the size in rooms, as `ROWSxCOLS`")
	flags.StringVar(&f.algorithm, "algo", generate.Algorithms()[0], "the algorithm's `name`")
	flags.Uint64Var(&f.seed, "seed", 0, "make maze number `N` (default: a random one)")
	flags.StringVar(&f.loops, "loops", "0", "open this `percent` of the dead ends")
	flags.StringVarP(&f.output, "output", "o", mazeio.Standard, "write to this `file`, or with --count this folder; .png, .svg and .gif are pictures")
	flags.IntVar(&f.count, "count", 0, "make a set of `N` mazes, in the folder that -o names")
	flags.StringVar(&f.start, "start", "", "start in this `room` (default: top-left)")
	flags.StringArrayVar(&f.goals, "goal", nil, "end in this `room`; repeat it for several goals (default: bottom-right)")
	flags.IntVar(&f.minRoute, "min-route", 0, "make the shortest route at least `N` moves, from room to room")
	flags.BoolVar(&f.unsolvable, "unsolvable", false, "leave no route from the start to a goal")
	flags.BoolVar(&f.contest, "contest", false, "follow micromouse contest rules, at 16x16 unless --size is given")
	flags.StringVar(&f.difficulty, "difficulty", string(logic.Medium), "a logic maze's `level`: easy, medium or hard")
	addRules(cmd, &f.rules, "make a logic maze under this `rule`")
	completeWith(cmd, "difficulty", []logic.Difficulty{logic.Easy, logic.Medium, logic.Hard})
	addOutputFormat(cmd, &f.format)
	completeWith(cmd, "algo", generate.Algorithms())
	completeWith(cmd, "start", mazeset.PlaceWords())
	completeWith(cmd, "goal", mazeset.PlaceWords())
	return cmd
}

func (f *genFlags) run(cmd *cobra.Command, _ []string) error {
	given := cmd.Flags().Changed
	if err := checkClashes(cmd); err != nil {
		return err
	}
	order, err := f.order(cmd)
	if err != nil {
		return err
	}
	job := mazeset.Job{Order: order, Seed: f.seed, Path: f.output, Format: f.format, Stdout: cmd.OutOrStdout(), Stderr: cmd.ErrOrStderr()}
	if !given("seed") {
		job.Seed = mazeset.RandomSeed()
		job.TellSeed = true
	}
	if given("count") {
		return job.WriteSet(f.count)
	}
	return job.WriteOne()
}

// genClashes lists the flags that cannot go with another, and why.
var genClashes = []struct {
	flags     []string
	with, why string
}{
	{[]string{"algo", "loops"}, "rules", "a logic maze's walls are chosen to suit its rule"},
	{[]string{"start", "goal"}, "rules", "a logic maze's ends are chosen to suit its rule"},
	{[]string{"min-route"}, "rules", "--difficulty sets the length of a logic maze's route"},
	{[]string{"unsolvable"}, "rules", "every logic maze that is made can be solved"},
	{[]string{"contest"}, "rules", "a contest maze is a plain one"},
	{[]string{"algo", "loops"}, "contest", "a contest maze's walls and loops are chosen to suit the contest's rules"},
	{[]string{"start", "goal"}, "contest", "a contest maze runs from the bottom left to the centre"},
	{[]string{"unsolvable"}, "contest", "a contest maze has a route"},
	{[]string{"min-route"}, "unsolvable", "there is no route to measure"},
}

func checkClashes(cmd *cobra.Command) error {
	isAsked := func(name string) bool {
		flag := cmd.Flag(name)
		isOff := flag.Value.Type() == "bool" && flag.Value.String() == "false"
		return flag.Changed && !isOff
	}
	if isAsked("difficulty") && !isAsked("rules") {
		return errors.New("--difficulty is for a logic maze, so it needs --rules, as in: clew gen --rules NAME --difficulty hard")
	}
	for _, clash := range genClashes {
		for _, name := range clash.flags {
			if isAsked(name) && isAsked(clash.with) {
				return fmt.Errorf("--%s cannot go with --%s: %s", name, clash.with, clash.why)
			}
		}
	}
	return nil
}

func (f *genFlags) order(cmd *cobra.Command) (mazeset.Order, error) {
	if cmd.Flags().Changed("rules") {
		options, err := f.puzzleOptions(cmd)
		return mazeset.Puzzles(options), err
	}
	if f.contest && !cmd.Flags().Changed("size") {
		f.size = strconv.Itoa(mazeset.ContestSide)
	}
	options, err := f.options()
	if err != nil {
		return nil, err
	}
	if f.minRoute < 0 {
		return nil, fmt.Errorf("--min-route: %d is not a number of moves", f.minRoute)
	}
	recipe := mazeset.Recipe{Options: options, MinRoute: f.minRoute, Unsolvable: f.unsolvable, Contest: f.contest}
	if cmd.Flags().Changed("start") {
		recipe.Start, err = mazeset.ParsePlace(f.start)
		if err != nil {
			return nil, fmt.Errorf("--start: %w", err)
		}
	}
	for _, written := range f.goals {
		goal, err := mazeset.ParsePlace(written)
		if err != nil {
			return nil, fmt.Errorf("--goal: %w", err)
		}
		recipe.Goals = append(recipe.Goals, goal)
	}
	return recipe, nil
}

func (f *genFlags) options() (generate.Options, error) {
	rows, cols, err := mazeset.ParseSize(f.size)
	if err != nil {
		return generate.Options{}, err
	}
	loops, err := strconv.Atoi(strings.TrimSuffix(f.loops, "%"))
	if err != nil {
		return generate.Options{}, fmt.Errorf("--loops: %q is not a whole percentage, from 0 to 100", f.loops)
	}
	return generate.Options{Algorithm: f.algorithm, Rows: rows, Cols: cols, Loops: loops}, nil
}
