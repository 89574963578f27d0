// Package check reports on maze files and worlds.
package check

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/show/text"
	"clew/world/maze"
	"clew/world/mazefile"
)

// Mazes describes each sound maze, and reports whether all were. A file that
// cannot even be opened is no fault of a maze, and gives mazeio.ErrUnreadable.
func Mazes(in *mazeio.Input, stdout io.Writer) (allSound bool, err error) {
	in.QuietEnds = true
	bar := in.StartProgress("checking", in.Count())
	defer bar.Finish()
	out := bar.Above(stdout)
	for file := range in.All() {
		if _, err := io.WriteString(out, describeMaze(file)); err != nil {
			return false, err
		}
		bar.Add(1)
	}
	if slices.ContainsFunc(in.Faults(), isUnopened) {
		return false, mazeio.ErrUnreadable
	}
	return len(in.Faults()) == 0, nil
}

func isUnopened(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission)
}

func describeMaze(file *mazefile.File) string {
	m := file.Maze
	census := m.Census()
	unit := "squares"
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
	fact("loops", strconv.Itoa(census.Loops))
	fact("dead ends", strconv.Itoa(census.DeadEnds))
	if census.CutOff > 0 {
		fact("cut off", fmt.Sprintf("%d of %d %s", census.CutOff, census.CutOff+census.Squares, unit))
	}
	fact("shortest", describeShortest(m))
	return report.String()
}

func listGoals(goals []maze.Square) string {
	const mostListed = 6
	switch {
	case len(goals) == 0:
		return "none: the maze has no exit"
	case len(goals) > mostListed:
		return fmt.Sprintf("%s and %d more", mazeio.JoinSquares(goals[:mostListed], " "), len(goals)-mostListed)
	}
	return mazeio.JoinSquares(goals, " ")
}

func describeShortest(m *maze.Maze) string {
	moves, found := m.Shortest()
	if !found {
		return "no route"
	}
	return text.Count(moves, "move")
}
