package main

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"

	"clew/cmd/internal/render"
	"clew/world/mouse"
)

// tableReport gives a row to each run, and then the totals.
type tableReport struct {
	*solver
	table        *tabwriter.Writer
	laidOut      bytes.Buffer
	runs, solved int
	assumed      bool
}

func newTableReport(s *solver) *tableReport {
	r := &tableReport{solver: s}
	r.table = tabwriter.NewWriter(&r.laidOut, 0, 0, 2, ' ', 0)
	return r
}

// column is one cell of a row, with its heading.
type column struct {
	shown         bool
	heading, cell string
}

func (r *tableReport) columns(run solveRun) []column {
	m, result, name, route := run.file.Maze, run.result, render.Clean(run.file.Name), "-"
	if run.file.Assumed != "" && r.in.several {
		name, r.assumed = name+" *", true
	}
	if result.Solved() {
		route = strconv.Itoa(len(result.Path) - 1)
	}
	outcomes := map[mouse.Outcome]string{
		mouse.Solved: "yes", mouse.NoExit: "no: no exit", mouse.NoRoute: "no: no route", mouse.Lost: "no: missed it",
	}
	return []column{
		{r.in.several, "file", name},
		{r.in.several, "size", fmt.Sprintf("%dx%d", m.Rows(), m.Cols())},
		{len(r.mice) > 1, "mouse", run.mouse.Name},
		{true, "solved", outcomes[result.Outcome]},
		{true, "moves", strconv.Itoa(result.Moves)},
		{true, "turns", strconv.Itoa(result.Turns)},
		{len(r.mice) > 1, "route", route},
		{true, "shortest", run.shortest.Or("-")},
		{r.path, "path", squareList(result.Path)},
	}
}

func (r *tableReport) add(run solveRun) {
	var headings, cells []string
	for _, c := range r.columns(run) {
		if c.shown {
			headings, cells = append(headings, c.heading), append(cells, c.cell)
		}
	}
	if r.runs == 0 {
		if !r.in.several {
			r.describe(run.file)
		}
		fmt.Fprintln(r.table, strings.Join(headings, "\t"))
	}
	fmt.Fprintln(r.table, strings.Join(cells, "\t"))
	if r.runs++; run.result.Solved() {
		r.solved++
	}
}

func (r *tableReport) finish() {
	if r.runs == 0 {
		return
	}
	_ = r.table.Flush()
	for line := range strings.Lines(r.laidOut.String()) {
		fmt.Fprintln(r.out, strings.TrimRight(line, " \n"))
	}
	if len(r.mice) == 1 {
		fmt.Fprintf(r.out, "The %s mouse solved %d of %d.\n", r.mice[0].Name, r.solved, r.runs)
	} else {
		fmt.Fprintf(r.out, "%d of %d runs reached a goal.\n", r.solved, r.runs)
	}
	if r.assumed {
		fmt.Fprintln(r.out, "* The file does not mark both ends, so they were assumed.")
	}
}
