package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"clew/cmd/internal/lab/progress"
	"clew/cmd/internal/show/text"
	"clew/world/maze"
	"clew/world/mazefile"
)

func checkCommand() *cobra.Command {
	var input mazeFlags
	cmd := &cobra.Command{
		Use:   "check PATH...",
		Short: "Check maze files or a world folder",
		Long: `Check maze files, folders of them, or a world folder. A sound maze gets its size,
ends, loops, dead ends and shortest route. The exit status is 1 if there are
faults, and 2 if a file cannot be opened.`,
		Example: `  clew check maze.txt
  clew check submissions/
  clew check my-world/`,
		Args: needMazes,
		RunE: func(cmd *cobra.Command, args []string) error { return check(cmd, &input, args) },
	}
	input.addFormat(cmd)
	input.addEnds(cmd)
	return cmd
}

func check(cmd *cobra.Command, input *mazeFlags, paths []string) error {
	var verdict error
	paths = slices.DeleteFunc(paths, func(path string) bool {
		folder, isWorld := worldFolder(path)
		if !isWorld {
			return false
		}
		if faults := checkWorld(folder, cmd.OutOrStdout()); faults != nil {
			complain(cmd.ErrOrStderr(), faults)
			verdict = errFailed
		}
		return true
	})
	in, err := input.open(cmd, paths)
	if err != nil {
		return err
	}
	return cmp.Or(checkMazes(in, cmd.OutOrStdout()), verdict)
}

func checkMazes(in *mazeInput, out io.Writer) error {
	bar := progress.Start(in.stderr, "checking", in.count())
	defer bar.Finish()
	in.stderr, in.quietEnds = bar.Above(in.stderr), true
	for file := range in.all() {
		if _, err := io.WriteString(bar.Above(out), describeMaze(file)); err != nil {
			return err
		}
		bar.Add(1)
	}
	switch {
	case slices.ContainsFunc(in.faults, isUnopened):
		return errBadInput
	case len(in.faults) > 0:
		return errFailed
	}
	return nil
}

func isUnopened(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission)
}

func describeMaze(file *mazefile.File) string {
	m, census, unit := file.Maze, file.Maze.Census(), "squares"
	if m.Thin() {
		unit = "rooms"
	}
	var report strings.Builder
	fact := func(name, value string) { fmt.Fprintf(&report, "  %-10s %s\n", name, value) }
	fmt.Fprintf(&report, "%s: %s, %d x %d %s\n", text.Clean(file.Name), file.Format, m.Rows(), m.Cols(), unit)
	fact("start", m.Start().String())
	fact("goals", listGoals(m.Ends().Goals))
	if file.Assumed != "" {
		fact("assumed", strings.TrimPrefix(file.Assumed, "assumed "))
	}
	fact("loops", fmt.Sprint(census.Loops))
	fact("dead ends", fmt.Sprint(census.DeadEnds))
	if census.CutOff > 0 {
		fact("cut off", fmt.Sprintf("%d of %d %s", census.CutOff, census.CutOff+census.Squares, unit))
	}
	switch moves, ok := m.Shortest(); {
	case !ok:
		fact("shortest", "no route")
	case moves == 1:
		fact("shortest", "1 move")
	default:
		fact("shortest", fmt.Sprintf("%d moves", moves))
	}
	return report.String()
}

func listGoals(goals []maze.Square) string {
	const most = 6
	if len(goals) == 0 {
		return "none: the maze has no exit"
	}
	var names []string
	for _, goal := range goals[:min(len(goals), most)] {
		names = append(names, goal.String())
	}
	if len(goals) > most {
		names = append(names, fmt.Sprintf("and %d more", len(goals)-most))
	}
	return strings.Join(names, " ")
}
