package league

import (
	"fmt"
	"strconv"

	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/mouse"
)

// Refusal tells why a program is not taken.
func Refusal(fault *mouse.Fault) Report {
	blocks := []view.Block{view.Text{{Text: text.Sentence(fault.Error())}}}
	if fault.Code != "" {
		blocks = append(blocks, view.Listing("    "+fault.Code))
	}
	blocks = append(blocks, view.Format("That program is not taken, so your mouse is as it was."))
	return Report{Blocks: blocks, Fault: fault}
}

// describeLesson takes the fault of a practice run, or nil.
func describeLesson(r result, inPractice *mouse.Fault, table *Table) []view.Block {
	score := fmt.Sprintf("%d of %d hidden mazes", r.solved, mazeCount)
	if r.solved > 0 {
		score += ", in " + text.Count(r.moves, "move")
	}
	blocks := []view.Block{view.Format("Your mouse has learnt that. It solves {}.", view.Span{Role: view.Good, Text: score})}
	for _, f := range r.failures {
		blocks = append(blocks, view.Format(f.describe()))
	}
	if inPractice != nil && (inPractice.Kind == mouse.PastLimit || r.solved == 0) {
		blocks = append(blocks, view.Text{{Text: text.Sentence("in a practice maze: " + inPractice.Error())}})
	}
	if r.isLostOnlyAmongIslands() {
		blocks = append(blocks, view.Format("On an island the goal is away from any wall that a follower touches. "+
			"Mark where you have been, with a beeper or with paint."))
	}
	return append(blocks, describeRank(table), view.Format("`mouse mine` shows it at work here, and `league` has the table."))
}

func (r result) isLostOnlyAmongIslands() bool {
	return len(r.failures) == 1 && r.failures[0].kind == mouse.Circling && r.failures[0].plain == 0
}

func (f failure) describe() string {
	deed := "made a mistake"
	switch f.kind {
	case mouse.Circling:
		return "It went round in circles in " + f.where() + "."
	case mouse.StoppedShort:
		return "It stopped short of the goal in " + f.where() + "."
	case mouse.HitWall:
		deed = "walked into a wall"
	case mouse.PastLimit:
		deed = "ran past a limit"
	}
	if f.line == 0 {
		return fmt.Sprintf("It %s in %s.", deed, f.where())
	}
	return fmt.Sprintf("It %s in %s, first at line %d.", deed, f.where(), f.line)
}

func (f failure) where() string {
	some := func(count, of int, sort string) string {
		if count == of {
			return fmt.Sprintf("the %d %s", of, sort)
		}
		return fmt.Sprintf("%d of the %d %s", count, of, sort)
	}
	switch {
	case f.plain+f.islands == mazeCount:
		return "them all"
	case f.plain == 0:
		return some(f.islands, islandMazes, "with islands")
	case f.islands == 0:
		return some(f.plain, plainMazes, "with no island")
	}
	return some(f.plain, plainMazes, "with no island") + ", and " + some(f.islands, islandMazes, "with islands")
}

func describeRank(table *Table) view.Text {
	switch {
	case table.Own == nil:
		return view.Format("`teach mouse` enters your own.")
	case table.Own.Rank == 0:
		return view.Format("Your mouse has no rank: an admin has erased it, or another name of your SSH key is ranked.")
	}
	return view.Format("Your mouse is ranked {} of {}.", number(table.Own.Rank), number(table.Ranked))
}

func describeTable(table *Table, isFull bool) []view.Block {
	// The name comes last, where a long one can wrap on a narrow screen.
	rows := view.Table{Head: []string{"Rank", "Solved", "Moves", "Mouse"}}
	for _, row := range table.Rows {
		rows.Rows = append(rows.Rows, row.cells())
	}
	notes := describeRank(table)
	if table.isCut && !isFull {
		notes = append(notes, view.Format(" `league all` shows more players.")...)
	}
	return []view.Block{
		view.Format("{}: {} hidden mazes, {} with islands.", view.Span{Role: view.Title, Text: "The league"}, number(mazeCount), number(islandMazes)),
		rows,
		view.Text{{Role: view.Faint, Text: "* is built in. Some of those see the whole maze, or jump."}},
		notes,
	}
}

func (row Row) cells() []view.Span {
	rank := number(row.Rank)
	if row.Rank == 0 {
		rank.Text = "-"
	}
	name := view.Span{Role: view.Person, Text: row.Name}
	switch {
	case row.BuiltIn:
		name = view.Span{Text: row.Name + "*"}
	case row.Own:
		name = view.Span{Role: view.Good, Text: row.Name + " (you)"}
	}
	return []view.Span{rank, number(row.Solved), number(row.Moves), name}
}

func number(n int) view.Span { return view.Span{Text: strconv.Itoa(n)} }
