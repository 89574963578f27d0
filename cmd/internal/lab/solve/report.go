package solve

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math"

	"clew/cmd/internal/lab/layout"
	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/show/playback"
	"clew/cmd/internal/show/search"
	"clew/cmd/internal/show/text"
	"clew/game/view"
)

// A report writes runs to a printer, in one format.
type report interface {
	add(run)
	addPuzzle(puzzleRun)
	finish()
}

func newReport(in *mazeio.Input, out *printer, options Options) report {
	switch {
	case options.Trace:
		return traceReport{in: in, out: out}
	case options.Format == layout.AsJSON:
		return jsonReport{encoder: layout.JSONLines(out), showPath: options.ShowPath}
	case options.Format == layout.AsCSV:
		return &csvReport{in: in, rows: csv.NewWriter(out), showPath: options.ShowPath}
	case options.SeveralRuns(in):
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

func (t traceReport) addPuzzle(r puzzleRun) {
	for _, move := range r.record.Route {
		fmt.Fprintln(t.out, move)
	}
	if !r.record.Solved {
		t.in.Note(r.file.Name, r.record.Reason)
	}
}

func (traceReport) finish() {}

// jsonReport gives an object a line.
type jsonReport struct {
	encoder  *json.Encoder
	showPath bool
}

func (j jsonReport) add(r run) {
	record := playback.NewRecord(r.file.Name, string(r.file.Format), r.file.Maze, r.mouse, r.result, r.shortest)
	record.EndsAssumed = r.file.Assumed != ""
	if j.showPath {
		record.Path = playback.Coordinates(r.result.Path)
	}
	_ = j.encoder.Encode(record)
}

// puzzleRecord has room for assumed ends, which come with a plain maze that --rules made a logic maze.
type puzzleRecord struct {
	search.Record
	EndsAssumed bool `json:"ends_assumed,omitzero"`
}

func (j jsonReport) addPuzzle(r puzzleRun) {
	record := puzzleRecord{Record: r.record, EndsAssumed: r.file.Assumed != ""}
	record.Format = string(r.file.Format)
	if j.showPath {
		record.Path = playback.Coordinates(r.path())
	}
	_ = j.encoder.Encode(record)
}

func (jsonReport) finish() {}

// drawnReport is for one mouse in one maze, or for one logic maze.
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
	d.out.say(playback.Printed(r.result.Printed, math.MaxInt)...)
	d.out.say(playback.Verdict(r.mouse, r.result, r.shortest, style.ASCII))
	d.out.say(playback.FaultyLine(r.result.Fault)...)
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

func (d drawnReport) addPuzzle(r puzzleRun) {
	d.out.heading(r.file)
	style := d.out.style()
	if d.options.PicturePath == "" {
		_, _ = d.out.Write(search.AppendReport(nil, style, r.request))
	} else {
		_, _ = d.out.Write(style.AppendBlocks(nil, search.Verdict(r.request)))
	}
	if d.options.ShowPath && r.record.Solved {
		fmt.Fprintln(d.out, "Path:", mazeio.JoinSquares(r.path(), " "))
	}
}

func (drawnReport) finish() {}
