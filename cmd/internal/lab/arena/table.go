package arena

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"

	"clew/cmd/internal/show/cells"
	"clew/cmd/internal/show/text"
)

// briefLog is how many lines of log the table shows for a program that did not crash.
const briefLog = 3

// tableReport writes aligned columns and a summary, once it has all the rows.
type tableReport struct {
	w    io.Writer
	rows []row
}

func (t *tableReport) add(r row) error {
	t.rows = append(t.rows, r)
	return nil
}

func (t *tableReport) finish() error {
	if len(t.rows) == 0 {
		return nil
	}
	rows := [][]string{{"maze", "solved", "score", "distance", "turns", "crashes", "shortest"}}
	for _, r := range t.rows {
		solved := "no"
		if r.Solved {
			solved = "yes"
		}
		fields := []string{text.Clean(r.file), solved, fmt.Sprintf("%.2f", r.Score)}
		rows = append(rows, append(fields, r.counts("-")...))
	}
	lines := align(rows)
	out := bytes.NewBufferString(lines[0] + "\n")
	var previous []string
	for i, r := range t.rows {
		headline, details := r.explain()
		fmt.Fprintln(out, strings.TrimSpace(lines[i+1]+"  "+headline))
		if len(details) > 1 && slices.Equal(details, previous) {
			fmt.Fprintln(out, "    as above")
			continue
		}
		for _, line := range details {
			fmt.Fprintln(out, "    "+line)
		}
		previous = details
	}
	fmt.Fprintf(out, "\n%s\n", summary(t.rows))
	_, err := out.WriteTo(t.w)
	return err
}

// explain returns a few words for the row itself, and lines to go under it.
func (r row) explain() (headline string, details []string) {
	reason, note := r.reasonAndNote()
	headline, rest, _ := strings.Cut(text.Clean(reason+note), ": ")
	if rest != "" {
		details = append(details, rest)
	}
	log := r.shownLog()
	if r.Ending != Crashed {
		log = lastN(log, briefLog)
	}
	for _, line := range log {
		details = append(details, "| "+line)
	}
	return headline, details
}

// align sets the first column to the left, and the others to the right.
func align(rows [][]string) []string {
	lines := make([]string, len(rows))
	for col := range rows[0] {
		width := 0
		for _, fields := range rows {
			width = max(width, cells.Width(fields[col]))
		}
		for i, fields := range rows {
			padding := strings.Repeat(" ", width-cells.Width(fields[col]))
			if col == 0 {
				lines[i] = fields[col] + padding
			} else {
				lines[i] += "  " + padding + fields[col]
			}
		}
	}
	return lines
}

func summary(rows []row) string {
	var solved int
	var sum, solvedSum float64
	for _, r := range rows {
		sum += r.Score
		if r.Solved {
			solved++
			solvedSum += r.Score
		}
	}
	line := fmt.Sprintf("Solved %d of %d. Mean score %.2f", solved, len(rows), sum/float64(len(rows)))
	if solved > 0 && solved < len(rows) {
		line += fmt.Sprintf(", or %.2f over those solved", solvedSum/float64(solved))
	}
	return line + "; lower is better."
}
