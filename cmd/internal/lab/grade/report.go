package grade

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"clew/cmd/internal/lab/grade/submission"
	"clew/cmd/internal/lab/layout"
	"clew/cmd/internal/lab/spreadsheet"
	"clew/cmd/internal/show/text"
)

func writeReport(w io.Writer, format layout.Format, sheets []*sheet) error {
	switch format {
	case layout.AsJSON:
		return writeJSON(w, sheets)
	case layout.AsCSV:
		return writeCSV(w, sheets)
	}
	return writeTable(w, layout.WidthOf(w), sheets)
}

// remark is the first thing that went wrong, if anything did.
func (s *sheet) remark() string {
	if s.problem != nil {
		return text.Clean(s.problem.reason)
	}
	failed := s.firstFailure()
	if failed == nil {
		return ""
	}
	remark := filepath.Base(failed.task.Name) + ": " + failed.Reason
	if len(failed.Notes) > 0 {
		remark += "; " + failed.Notes[0]
	}
	if skipped := s.skipped(); skipped > 0 && failed.outcome != notRun {
		remark += "; " + text.Count(skipped, "maze") + " not run"
	}
	return text.Clean(remark)
}

func (s *sheet) skipped() (mazes int) {
	for _, a := range s.attempts {
		if a.outcome == notRun {
			mazes++
		}
	}
	return mazes
}

func (s *sheet) percent() float64 {
	return math.Round(1000*float64(s.right)/float64(len(s.attempts))) / 10
}

func writeTable(w io.Writer, width int, sheets []*sheet) error {
	rankWidth := len(strconv.Itoa(len(sheets)))
	table := [][]string{{fmt.Sprintf("%*s  student", rankWidth, "#"), "kind", "right", "extra", "shortest", "moves"}}
	for _, s := range sheets {
		figures := []string{"-", "-", "-"}
		if s.solved > 0 {
			figures = []string{strconv.Itoa(s.extraMoves), strconv.Itoa(s.shortest), strconv.Itoa(s.moves)}
		}
		name := fmt.Sprintf("%*d  %s", rankWidth, s.rank, text.Clean(s.Student))
		score := fmt.Sprintf("%d/%d", s.right, len(s.attempts))
		table = append(table, append([]string{name, cmp.Or(string(s.Kind), "-"), score}, figures...))
	}
	out := &layout.Page{Width: width}
	columns := fitColumns(table, width)
	for _, fields := range table {
		out.Row(columns, fields, "")
	}
	legend := "The rank goes by mazes right, then by extra moves beyond the shortest routes."
	out.Paragraph("", "\n"+legend)
	writeFirstFailures(out, sheets)
	_, err := out.WriteTo(w)
	return err
}

// fitColumns leaves out figures from the right until the names have room, since those matter more.
func fitColumns(table [][]string, width int) []int {
	const fewestColumns, roomyName = 3, 16
	forNames := min(roomyName, layout.FitColumns(table, layout.AnyWidth, fewestColumns)[0])
	columns := layout.FitColumns(table, width, fewestColumns)
	for len(columns) > fewestColumns && columns[0] < forNames {
		for i := range table {
			table[i] = table[i][:len(columns)-1]
		}
		columns = layout.FitColumns(table, width, fewestColumns)
	}
	return columns
}

func writeFirstFailures(out *layout.Page, sheets []*sheet) {
	failed := slices.DeleteFunc(slices.Clone(sheets), func(s *sheet) bool { return s.remark() == "" })
	if len(failed) > 0 {
		out.Paragraph("", "\nThe first failure of each:")
	}
	for _, s := range failed {
		out.Paragraph("", strings.TrimSpace(text.Clean(s.Student)))
		out.Detail(s.remark())
	}
}

func writeCSV(w io.Writer, sheets []*sheet) error {
	rows := [][]string{{"student", "id", "rank", "right", "mazes", "percent", "solved", "shortest_routes", "moves", "extra_moves", "kind", "program", "first_failure"}}
	for _, s := range sheets {
		rows = append(rows, []string{
			spreadsheet.Cell(s.Student), s.ID, strconv.Itoa(s.rank), strconv.Itoa(s.right), strconv.Itoa(len(s.attempts)),
			strconv.FormatFloat(s.percent(), 'f', -1, 64), strconv.Itoa(s.solved), strconv.Itoa(s.shortest),
			strconv.Itoa(s.moves), strconv.Itoa(s.extraMoves), string(s.Kind), spreadsheet.Cell(s.Program), spreadsheet.Cell(s.remark()),
		})
	}
	return csv.NewWriter(w).WriteAll(rows)
}

type studentRecord struct {
	Student      string          `json:"student"`
	ID           string          `json:"id,omitzero"`
	Rank         int             `json:"rank"`
	Right        int             `json:"right"`
	Mazes        int             `json:"mazes"`
	Percent      float64         `json:"percent"`
	Solved       int             `json:"solved"`
	Shortest     int             `json:"shortest_routes"`
	Moves        int             `json:"moves"`
	ExtraMoves   int             `json:"extra_moves"`
	Kind         submission.Kind `json:"kind"`
	Program      string          `json:"program"`
	FirstFailure string          `json:"first_failure,omitzero"`
	Runs         []runRecord     `json:"runs"`
}

type runRecord struct {
	File     string   `json:"file"`
	Outcome  outcome  `json:"outcome"`
	Solved   bool     `json:"solved"`
	Moves    int      `json:"moves"`
	Shortest *int     `json:"shortest"`
	Reading  string   `json:"reading,omitzero"`
	Reason   string   `json:"reason,omitzero"`
	Line     int      `json:"line,omitzero"`
	Notes    []string `json:"notes,omitempty"`
	Stderr   string   `json:"stderr,omitzero"`
}

func writeJSON(w io.Writer, sheets []*sheet) error {
	encoder := layout.JSONLines(w)
	for _, s := range sheets {
		record := studentRecord{
			Student: s.Student, ID: s.ID, Rank: s.rank, Right: s.right, Mazes: len(s.attempts), Percent: s.percent(), Solved: s.solved,
			Shortest: s.shortest, Moves: s.moves, ExtraMoves: s.extraMoves, Kind: s.Kind, Program: s.Program, FirstFailure: s.remark(),
		}
		for _, a := range s.attempts {
			record.Runs = append(record.Runs, runRecord{
				File: a.task.Name, Outcome: a.outcome, Solved: a.Solved, Moves: a.Moves, Shortest: a.task.Shortest,
				Reading: a.Reading, Reason: a.Reason, Line: a.programLine, Notes: a.Notes, Stderr: cleanLines(a.log),
			})
		}
		if err := encoder.Encode(record); err != nil {
			return err
		}
	}
	return nil
}
