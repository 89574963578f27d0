package solve

import (
	"fmt"
	"strconv"

	"clew/cmd/internal/lab/mazeio"
	"clew/game/view"
	"clew/world/mouse"
)

// tableReport gives a row to each run, and then the totals.
type tableReport struct {
	out          *printer
	options      Options
	severalMazes bool

	table  view.Table
	solved int
	// needsFootnote means that some file's name has a star.
	needsFootnote bool
}

var outcomeWords = map[mouse.Outcome]string{
	mouse.Solved:  "yes",
	mouse.NoExit:  "no: no exit",
	mouse.NoRoute: "no: no route",
	mouse.Lost:    "no: missed it",
}

// A column is one cell of a row, with its heading.
type column struct {
	shown         bool
	heading, cell string
}

func (t *tableReport) columns(r run) []column {
	name := r.file.Name
	if r.file.Assumed != "" {
		name += " *"
	}
	route := "-"
	if r.result.Solved() {
		route = strconv.Itoa(len(r.result.Path) - 1)
	}
	severalMice := len(t.options.Mice) > 1
	return []column{
		{t.severalMazes, "file", name},
		{t.severalMazes, "size", fmt.Sprintf("%dx%d", r.file.Maze.Rows(), r.file.Maze.Cols())},
		{severalMice, "mouse", r.mouse.Name},
		{true, "solved", outcomeWords[r.result.Outcome]},
		{true, "moves", strconv.Itoa(r.result.Moves)},
		{true, "turns", strconv.Itoa(r.result.Turns)},
		{severalMice, "route", route},
		{true, "shortest", r.shortest.Or("-")},
		{t.options.ShowPath, "path", mazeio.JoinSquares(r.result.Path, " ")},
	}
}

func (t *tableReport) add(r run) {
	if !t.severalMazes && len(t.table.Rows) == 0 {
		t.out.heading(r.file)
	}
	var head []string
	var row []view.Span
	for _, c := range t.columns(r) {
		if c.shown {
			head = append(head, c.heading)
			row = append(row, view.Span{Text: c.cell})
		}
	}
	t.table.Head = head
	t.table.Rows = append(t.table.Rows, row)
	if r.result.Solved() {
		t.solved++
	}
	if t.severalMazes && r.file.Assumed != "" {
		t.needsFootnote = true
	}
}

func (t *tableReport) finish() {
	if len(t.table.Rows) == 0 {
		return
	}
	t.out.table(t.table)
	t.out.say(view.Text{{Text: t.totals()}})
	if t.needsFootnote {
		t.out.say(view.Text{{Text: "* The file does not mark both ends, so they were assumed."}})
	}
}

func (t *tableReport) totals() string {
	runs := len(t.table.Rows)
	if len(t.options.Mice) == 1 {
		return fmt.Sprintf("The %s mouse solved %d of %d.", t.options.Mice[0].Name, t.solved, runs)
	}
	return fmt.Sprintf("%d of %d runs reached a goal.", t.solved, runs)
}
