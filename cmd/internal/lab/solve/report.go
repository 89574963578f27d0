package solve

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/lab/spreadsheet"
	"clew/cmd/internal/show/playback"
	"clew/cmd/internal/show/text"
	"clew/game/view"
)

// A report writes runs to a printer, in one format.
type report interface {
	add(run)
	finish()
}

func newReport(in *mazeio.Input, out *printer, options Options) report {
	switch options.Format {
	case Trace:
		return traceReport{in: in, out: out}
	case JSON:
		return newJSONReport(out, options.ShowPath)
	case CSV:
		return newCSVReport(out, options.ShowPath)
	}
	if options.SeveralRuns(in) {
		return &tableReport{out: out, options: options, severalMazes: in.Several()}
	}
	return drawnReport{out: out, options: options}
}

// traceReport has only a failure to add to the actions, and keeps it off standard output.
type traceReport struct {
	in  *mazeio.Input
	out *printer
}

func (t traceReport) add(r run) {
	if r.result.Solved() {
		return
	}
	// A mouse that was stopped by a failed write has no failure of its own to report.
	if err := t.out.Flush(); err == nil {
		t.in.Note(r.file.Name, r.result.Reason)
	}
}

func (traceReport) finish() {}

// jsonReport gives an object a line.
type jsonReport struct {
	encoder  *json.Encoder
	showPath bool
}

func newJSONReport(out *printer, showPath bool) jsonReport {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return jsonReport{encoder: encoder, showPath: showPath}
}

func (j jsonReport) add(r run) {
	record := playback.NewRecord(r.file.Name, string(r.file.Format), r.file.Maze, r.mouse, r.result, r.shortest)
	record.EndsAssumed = r.file.Assumed != ""
	if j.showPath {
		record.Path = playback.Coordinates(r.result.Path)
	}
	_ = j.encoder.Encode(record)
}

func (jsonReport) finish() {}

// csvReport gives a header, and a row to each run.
type csvReport struct {
	rows     *csv.Writer
	showPath bool
}

func newCSVReport(out *printer, showPath bool) csvReport {
	c := csvReport{rows: csv.NewWriter(out), showPath: showPath}
	header := strings.Fields("file format rows cols start goals mouse solved moves turns shortest reason ends_assumed")
	if showPath {
		header = append(header, "path")
	}
	c.write(header)
	return c
}

func (c csvReport) add(r run) {
	m := r.file.Maze
	row := []string{
		spreadsheet.Cell(r.file.Name),
		string(r.file.Format),
		strconv.Itoa(m.Rows()),
		strconv.Itoa(m.Cols()),
		m.Start().String(),
		mazeio.JoinSquares(m.Ends().Goals, " "),
		r.mouse.Name,
		strconv.FormatBool(r.result.Solved()),
		strconv.Itoa(r.result.Moves),
		strconv.Itoa(r.result.Turns),
		r.shortest.Or(""),
		r.result.Reason,
		strconv.FormatBool(r.file.Assumed != ""),
	}
	if c.showPath {
		row = append(row, mazeio.JoinSquares(r.result.Path, " "))
	}
	c.write(row)
}

func (c csvReport) write(row []string) {
	_ = c.rows.Write(row)
	c.rows.Flush()
}

func (csvReport) finish() {}

// drawnReport is for one mouse in one maze.
type drawnReport struct {
	out     *printer
	options Options
}

func (d drawnReport) add(r run) {
	style := d.out.style()
	d.out.heading(r.file)
	if d.options.PicturePath == "" {
		d.draw(r, style)
	}
	d.out.say(playback.Verdict(r.mouse, r.result, r.shortest, style.ASCII))
	if d.options.ShowPath && r.result.Solved() {
		fmt.Fprintln(d.out, "Path:", mazeio.JoinSquares(r.result.Path, " "))
	}
}

func (d drawnReport) draw(r run, style text.Style) {
	drawing, fits := playback.DrawRun(style, r.file.Maze, r.mouse, d.options.Seed)
	switch {
	case fits:
		_, _ = d.out.Write(drawing)
	case d.options.Watch:
		d.out.say(view.Format("It is too large to draw here. Add `-o route.png` for a picture."))
	default:
		d.out.say(view.Format("It is too large to draw here. Add `-o route.png` for a picture, or `--watch`."))
	}
}

func (drawnReport) finish() {}
