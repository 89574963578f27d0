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
		report, err := describe(file)
		if err != nil {
			in.Refuse(err)
		}
		if _, err := io.WriteString(out, report); err != nil {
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

const noRoute = "no route"

// A description is a maze's name and size, and then its facts, one a line.
type description struct{ strings.Builder }

func newDescription(file *mazefile.File) *description {
	report := &description{}
	m := file.Maze
	fmt.Fprintf(report, "%s: %s, %d x %d %s\n", text.Clean(file.Name), file.Format, m.Rows(), m.Cols(), unitOf(m))
	return report
}

func unitOf(m *maze.Maze) string {
	if m.Thin() {
		return "rooms"
	}
	return "squares"
}

func (d *description) fact(name, value string) { fmt.Fprintf(d, "  %-10s %s\n", name, value) }

func (d *description) ends(file *mazefile.File) {
	d.fact("start", file.Maze.Start().String())
	d.fact("goals", listGoals(file.Maze.Ends().Goals))
	if file.Assumed != "" {
		d.fact("assumed", strings.TrimPrefix(file.Assumed, "assumed "))
	}
}

func describe(file *mazefile.File) (string, error) {
	if file.Puzzle != nil {
		return describePuzzle(file)
	}
	return describeMaze(file), nil
}

func describeMaze(file *mazefile.File) string {
	m := file.Maze
	census := m.Census()
	report := newDescription(file)
	report.ends(file)
	report.fact("loops", strconv.Itoa(census.Loops))
	report.fact("dead ends", strconv.Itoa(census.DeadEnds))
	if census.CutOff > 0 {
		report.fact("cut off", fmt.Sprintf("%d of %d %s", census.CutOff, census.CutOff+census.Squares, unitOf(m)))
	}
	report.fact("shortest", describeShortest(m))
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
		return noRoute
	}
	return text.Count(moves, "move")
}
