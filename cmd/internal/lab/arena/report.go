package arena

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"io"
	"strconv"
	"strings"

	"clew/cmd/internal/lab/spreadsheet"
	"clew/cmd/internal/show/text"
)

// A Report writes rows in one format.
type Report interface {
	Add(Row) error
	Finish() error
}

// remarks files the ending's explanation as the reason for a failure, or as a note on a success.
func (r Row) remarks() (reason, note string) {
	if r.Solved {
		return "", r.Why
	}
	if r.Shortest == nil {
		return r.Why + "; no route exists", ""
	}
	return r.Why, ""
}

// evidence is the log of a run that went wrong, made safe to print.
func (r Row) evidence() []string {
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
func (r Row) counts(noRoute string) []string {
	shortest := noRoute
	if r.Shortest != nil {
		shortest = strconv.Itoa(*r.Shortest)
	}
	return []string{number(r.Distance), strconv.Itoa(r.Turns), strconv.Itoa(r.Crashes), shortest}
}

type jsonReport struct{ out *json.Encoder }

// NewJSON writes an object a line.
func NewJSON(w io.Writer) Report {
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	return jsonReport{out}
}

func (j jsonReport) Add(r Row) error {
	reason, note := r.remarks()
	return j.out.Encode(struct {
		File     string  `json:"file"`
		Solved   bool    `json:"solved"`
		Score    float64 `json:"score"`
		Distance float64 `json:"distance"`
		Turns    int     `json:"turns"`
		Crashes  int     `json:"crashes"`
		Shortest *int    `json:"shortest"`
		Ending   Ending  `json:"ending"`
		Reason   string  `json:"reason,omitempty"`
		Note     string  `json:"note,omitempty"`
		Stderr   string  `json:"stderr,omitempty"`
	}{r.File, r.Solved, r.Score, r.Distance, r.Turns, r.Crashes, r.Shortest, r.Ending, reason, note, strings.Join(r.evidence(), "\n")})
}

func (jsonReport) Finish() error { return nil }

type csvReport struct {
	w       io.Writer
	started bool
}

// NewCSV writes a header and a line a row.
func NewCSV(w io.Writer) Report { return &csvReport{w: w} }

func (c *csvReport) Add(r Row) error {
	reason, note := r.remarks()
	record := append([]string{spreadsheet.Cell(r.File), strconv.FormatBool(r.Solved), number(r.Score)}, r.counts("")...)
	return c.write(append(record, string(r.Ending), spreadsheet.Cell(reason), spreadsheet.Cell(note), spreadsheet.Cell(strings.Join(r.evidence(), " | "))))
}

func (c *csvReport) Finish() error { return c.write() }

// write sends whole lines at once, as a bar bar on the same screen needs.
func (c *csvReport) write(records ...[]string) error {
	var out bytes.Buffer
	if !c.started {
		c.started = true
		out.WriteString("file,solved,score,distance,turns,crashes,shortest,ending,reason,note,stderr\n")
	}
	if err := csv.NewWriter(&out).WriteAll(records); err != nil {
		return err
	}
	_, err := out.WriteTo(c.w)
	return err
}
