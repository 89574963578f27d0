package main

import (
	"fmt"
	"strconv"

	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/mouse"
)

// tableReport gives a row to each run, and then the totals.
type tableReport struct {
	*solver
	table   view.Table
	solved  int
	assumed bool
}

// column is one cell of a row, with its heading.
type column struct {
	shown         bool
	heading, cell string
}

func (r *tableReport) columns(run solveRun) []column {
	m, result, name, route := run.file.Maze, run.result, run.file.Name, "-"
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
	if len(r.table.Rows) == 0 && !r.in.several {
		r.describe(run.file)
	}
	var head []string
	var row []view.Span
	for _, c := range r.columns(run) {
		if c.shown {
			head, row = append(head, c.heading), append(row, view.Span{Text: c.cell})
		}
	}
	r.table = view.Table{Head: head, Rows: append(r.table.Rows, row)}
	if run.result.Solved() {
		r.solved++
	}
}

func (r *tableReport) finish() {
	runs := len(r.table.Rows)
	if runs == 0 {
		return
	}
	// A row is one line however narrow the window, and a file's name keeps its letters.
	_, _ = r.out.Write(text.Style{Colour: stdoutStyle().Colour}.AppendBlocks(nil, []view.Block{r.table}))
	if len(r.mice) == 1 {
		r.say(view.Text{{Text: fmt.Sprintf("The %s mouse solved %d of %d.", r.mice[0].Name, r.solved, runs)}})
	} else {
		r.say(view.Text{{Text: fmt.Sprintf("%d of %d runs reached a goal.", r.solved, runs)}})
	}
	if r.assumed {
		r.say(view.Text{{Text: "* The file does not mark both ends, so they were assumed."}})
	}
}
