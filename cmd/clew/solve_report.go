package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"

	"golang.org/x/term"

	"clew/cmd/internal/lab/spreadsheet"
	"clew/cmd/internal/show/playback"
	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/maze"
	"clew/world/mazefile"
)

// solveReport writes runs to the solver's buffer, whose Flush reports any failure to write.
type solveReport interface {
	add(solveRun)
	finish()
}

func (s *solver) newReport() solveReport {
	switch {
	case s.trace:
		return traceReport{s}
	case s.json:
		return jsonReport{s}
	case s.csv:
		return newCSVReport(s)
	case s.several():
		return &tableReport{solver: s}
	}
	return drawnReport{s}
}

// traceReport has only a failure to add to the actions, and keeps it off standard output.
type traceReport struct{ *solver }

func (r traceReport) add(run solveRun) {
	if !run.result.Solved() && r.out.Flush() == nil {
		r.in.note(run.file.Name, run.result.Reason)
	}
}

func (traceReport) finish() {}

type jsonReport struct{ *solver }

func (r jsonReport) add(run solveRun) {
	record := playback.NewRecord(run.file.Name, string(run.file.Format), run.file.Maze, run.mouse, run.result, run.shortest)
	record.EndsAssumed = run.file.Assumed != ""
	if r.path {
		record.Path = playback.Coordinates(run.result.Path)
	}
	encoder := json.NewEncoder(r.out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(record)
}

func (jsonReport) finish() {}

type csvReport struct {
	rows *csv.Writer
	path bool
}

func newCSVReport(s *solver) csvReport {
	r := csvReport{csv.NewWriter(s.out), s.path}
	r.write(strings.Fields("file format rows cols start goals mouse solved moves turns shortest reason ends_assumed path"))
	return r
}

func (r csvReport) add(run solveRun) {
	m := run.file.Maze
	r.write([]string{
		spreadsheet.Cell(run.file.Name), string(run.file.Format), strconv.Itoa(m.Rows()), strconv.Itoa(m.Cols()),
		m.Start().String(), squareList(m.Ends().Goals), run.mouse.Name, strconv.FormatBool(run.result.Solved()),
		strconv.Itoa(run.result.Moves), strconv.Itoa(run.result.Turns), run.shortest.Or(""), run.result.Reason,
		strconv.FormatBool(run.file.Assumed != ""), squareList(run.result.Path),
	})
}

// write drops the last column, the path, unless it was asked for.
func (r csvReport) write(row []string) {
	if !r.path {
		row = row[:len(row)-1]
	}
	_ = r.rows.Write(row)
	r.rows.Flush()
}

func (csvReport) finish() {}

func squareList(squares []maze.Square) string {
	var list strings.Builder
	for _, s := range squares {
		list.WriteString(" " + s.String())
	}
	return strings.TrimPrefix(list.String(), " ")
}

// drawnReport is for one mouse in one maze.
type drawnReport struct{ *solver }

func (r drawnReport) add(run solveRun) {
	style := stdoutStyle()
	r.describe(run.file)
	if r.output == "" {
		r.draw(run, style)
	}
	r.say(playback.Verdict(run.mouse, run.result, run.shortest, style.ASCII))
	if r.path && run.result.Solved() {
		fmt.Fprintln(r.out, "Path:", squareList(run.result.Path))
	}
}

func (r drawnReport) draw(run solveRun, style text.Style) {
	switch drawing, ok := playback.DrawRun(style, run.file.Maze, run.mouse, r.seed); {
	case ok:
		_, _ = r.out.Write(drawing)
	case r.watch || r.step:
		r.say(view.Format("It is too large to draw here. Add `-o route.png` for a picture."))
	default:
		r.say(view.Format("It is too large to draw here. Add `-o route.png` for a picture, or `--watch`."))
	}
}

func (drawnReport) finish() {}

// stdoutStyle keeps to ASCII in a pipe, where nothing is known of the reader.
func stdoutStyle() text.Style {
	width, height, err := term.GetSize(int(os.Stdout.Fd()))
	if err != nil {
		return text.Style{ASCII: true}
	}
	style := text.TerminalStyle(os.Environ())
	style.Width, style.Height = width, height
	return style
}

// say leaves every letter as it is, since a file's name must be recognised.
func (s *solver) say(text view.Text) {
	style := stdoutStyle()
	style.ASCII = false
	_, _ = s.out.Write(style.AppendBlocks(nil, []view.Block{text}))
}

func (s *solver) describe(file *mazefile.File) {
	const listed = 4
	m, goals := file.Maze, file.Maze.Ends().Goals
	to := "to " + strings.ReplaceAll(squareList(goals[:min(len(goals), listed)]), " ", " or ")
	if len(goals) == 0 {
		to = "with no goal"
	} else if len(goals) > listed {
		to = fmt.Sprintf("to any of %d goals", len(goals))
	}
	s.say(view.Text{
		{Role: view.Title, Text: file.Name},
		{Text: fmt.Sprintf(": %s, %d x %d, from %v %s", file.Format, m.Rows(), m.Cols(), m.Start(), to)},
	})
	if file.Assumed != "" {
		s.say(view.Text{{Role: view.Faint, Text: strings.ToUpper(file.Assumed[:1]) + file.Assumed[1:] + "."}})
	}
}
