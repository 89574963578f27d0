package arena

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"io"
	"strconv"
	"strings"

	"clew/cmd/internal/lab/layout"
	"clew/cmd/internal/lab/spreadsheet"
	"clew/cmd/internal/show/text"
)

// A report writes rows in one format.
type report interface {
	add(row) error
	finish() error
}

// newReport takes the number of programs and the width for a table's sake.
func newReport(format layout.Format, w io.Writer, programs, width int) report {
	switch format {
	case layout.AsJSON:
		return jsonReport{layout.JSONLines(w)}
	case layout.AsCSV:
		return &csvReport{w: w}
	}
	return &tableReport{w: w, programs: programs, width: width}
}

// reasonAndNote files the ending's explanation as the reason for a failure, or as a note on a success.
func (r row) reasonAndNote() (reason, note string) {
	if r.Solved {
		return "", r.Why
	}
	if r.shortest == nil {
		return r.Why + "; no route exists", ""
	}
	return r.Why, ""
}

// shownLog is the log of a run that went wrong, made safe to print.
func (r row) shownLog() []string {
	if r.Why == "" {
		return nil
	}
	lines := make([]string, len(r.Log))
	for i, line := range r.Log {
		lines[i] = text.Clean(line)
	}
	return lines
}

// counts are the columns that the table and CSV share.
func (r row) counts(noRoute string) []string {
	shortest := noRoute
	if r.shortest != nil {
		shortest = strconv.Itoa(*r.shortest)
	}
	return []string{formatNumber(r.Distance), strconv.Itoa(r.Turns), strconv.Itoa(r.Crashes), shortest}
}

// jsonReport writes an object a line.
type jsonReport struct{ encoder *json.Encoder }

type jsonRow struct {
	File      string  `json:"file"`
	Solved    bool    `json:"solved"`
	Score     float64 `json:"score"`
	Distance  float64 `json:"distance"`
	Turns     int     `json:"turns"`
	Crashes   int     `json:"crashes"`
	Shortest  *int    `json:"shortest"`
	Ending    Ending  `json:"ending"`
	Reason    string  `json:"reason,omitempty"`
	Note      string  `json:"note,omitempty"`
	Stderr    string  `json:"stderr,omitempty"`
	BestScore float64 `json:"best_score"`
	Program   string  `json:"program"`
}

func (j jsonReport) add(r row) error {
	reason, note := r.reasonAndNote()
	return j.encoder.Encode(jsonRow{
		File:      r.file,
		Solved:    r.Solved,
		Score:     r.Score,
		Distance:  r.Distance,
		Turns:     r.Turns,
		Crashes:   r.Crashes,
		Shortest:  r.shortest,
		Ending:    r.Ending,
		Reason:    reason,
		Note:      note,
		Stderr:    strings.Join(r.shownLog(), "\n"),
		BestScore: r.BestScore,
		Program:   r.program.command,
	})
}

func (jsonReport) finish() error { return nil }

// csvReport writes a header, and a line a row.
type csvReport struct {
	w         io.Writer
	hasHeader bool
}

func (c *csvReport) add(r row) error {
	reason, note := r.reasonAndNote()
	log := strings.Join(r.shownLog(), " | ")
	record := []string{spreadsheet.Cell(r.file), strconv.FormatBool(r.Solved), formatNumber(r.Score)}
	record = append(record, r.counts("")...)
	record = append(record, string(r.Ending), spreadsheet.Cell(reason), spreadsheet.Cell(note), spreadsheet.Cell(log))
	record = append(record, formatNumber(r.BestScore), spreadsheet.Cell(r.program.command))
	return c.write(record)
}

// finish writes the header, if no row has.
func (c *csvReport) finish() error { return c.write() }

// write sends whole lines at once, as a progress bar on the same screen needs.
func (c *csvReport) write(records ...[]string) error {
	var out bytes.Buffer
	if !c.hasHeader {
		c.hasHeader = true
		out.WriteString("file,solved,score,distance,turns,crashes,shortest,ending,reason,note,stderr,best_score,program\n")
	}
	if err := csv.NewWriter(&out).WriteAll(records); err != nil {
		return err
	}
	_, err := out.WriteTo(c.w)
	return err
}
