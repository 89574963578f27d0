package mazeio

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"clew/cmd/internal/lab/progress"
	"clew/cmd/internal/show/picture"
	"clew/store/atomicfile"
	"clew/world/fileerr"
	"clew/world/maze"
	"clew/world/mazefile"
)

// LargePNG names the format of a PNG picture, as opposed to a PNG with a pixel a square.
const LargePNG = "picture"

// OutputFormats lists the names that ChooseOutput takes.
func OutputFormats() []string {
	var names []string
	for _, format := range mazefile.WritableFormats() {
		names = append(names, string(format))
	}
	return append(names, string(picture.SVG), string(picture.GIF), LargePNG)
}

// Output is where a maze is to go, and as what.
type Output struct {
	// CloseGaps has Convert make the outer wall whole.
	CloseGaps bool

	path string
	// With neither a picture nor a format, it is written as a grid.
	picture picture.Kind
	format  mazefile.Format
	// formatNamed means that the choice was not made by the path's ending.
	formatNamed bool

	stdout, stderr io.Writer
}

// ChooseOutput goes by the path's ending where no format is named. Warnings go to stderr.
func ChooseOutput(path, format string, stdout, stderr io.Writer) (Output, error) {
	out := Output{path: path, formatNamed: format != "", stdout: stdout, stderr: stderr}
	name := strings.ToLower(format)
	if name == "" {
		name = formatByEnding(path)
	}
	choices := strings.Join(OutputFormats(), ", ")
	switch {
	case name == "":
		return out, nil
	case name == LargePNG:
		out.picture = picture.PNG
	case name == string(picture.SVG) || name == string(picture.GIF):
		out.picture = picture.Kind(name)
	case slices.Contains(OutputFormats(), name):
		out.format = mazefile.Format(name)
	case format == "":
		return out, fmt.Errorf("%s: the ending names no format that can be written: give --format, one of %s", path, choices)
	default:
		return out, fmt.Errorf("--format: %q cannot be written: choose from %s", format, choices)
	}
	return out, nil
}

// formatByEnding gives "" for an ending that leaves the choice open.
func formatByEnding(path string) string {
	ending := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	switch ending {
	case "txt":
		return ""
	case "map":
		return string(mazefile.Walls)
	}
	return ending
}

// NamesFormat reports whether a path ends as a maze's file does.
func NamesFormat(path string) bool {
	return strings.EqualFold(filepath.Ext(path), ".txt") || slices.Contains(OutputFormats(), formatByEnding(path))
}

// Ending suits a file of this output, and has no dot.
func (out Output) Ending() string {
	if out.picture != "" {
		return string(out.picture)
	}
	return EndingOf(cmp.Or(out.format, mazefile.Grid))
}

// EndingOf suits a file of a format, and has no dot.
func EndingOf(format mazefile.Format) string {
	if slices.Contains([]mazefile.Format{mazefile.Grid, mazefile.Walls, mazefile.Box, mazefile.Header}, format) {
		return "txt"
	}
	return string(format)
}

// PreferThin chooses thin walls, where the format was left open.
func (out Output) PreferThin() Output {
	out.format = cmp.Or(out.format, mazefile.Walls)
	return out
}

// CheckEnds refuses a format that marks no ends, unless a reader would assume the maze's own.
func (out Output) CheckEnds(m *maze.Maze) error {
	if !slices.Contains([]mazefile.Format{mazefile.Num, mazefile.Maz, mazefile.PNG}, out.format) {
		return nil
	}
	warnings, err := mazefile.Write(out.path, io.Discard, m, out.format)
	if err != nil || len(warnings) == 0 {
		return err
	}
	instead := "a file named .map, or --format walls,"
	if out.format == mazefile.PNG {
		instead = "--format " + LargePNG
	}
	return fmt.Errorf("%s; %s can hold them", warnings[0], instead)
}

// Write writes a maze, and finishes the bar before anything else reaches the screen.
func (out Output) Write(m *maze.Maze, bar *progress.Bar) error {
	if err := out.checkRoom(m, 0); err != nil {
		bar.Finish()
		return err
	}
	var warnings []string
	encode := func(w io.Writer) (err error) {
		warnings, err = out.encode(w, m)
		return err
	}
	if err := out.deliver(bar, encode); err != nil {
		return err
	}
	for _, warning := range warnings {
		note(out.stderr, out.path, "warning: "+warning)
	}
	return nil
}

func (out Output) deliver(bar *progress.Bar, encode func(io.Writer) error) error {
	if out.path == Standard {
		bar.Finish()
		return encode(out.stdout)
	}
	defer bar.Finish()
	return fileerr.Named(out.path, atomicfile.Replace(out.path, encode))
}

func (out Output) encode(w io.Writer, m *maze.Maze) (warnings []string, err error) {
	if out.picture != "" {
		return nil, picture.Write(w, out.picture, picture.Subject{Maze: m})
	}
	warnings, err = mazefile.Write(out.path, w, m, cmp.Or(out.format, mazefile.Grid))
	if out.IsMicromouse() && HasGaps(m) {
		warnings = append(warnings, gapsWarning)
	}
	return warnings, err
}

// Convert writes the input's first maze. Where the format was left open, thin walls stay thin.
func Convert(in *Input, out Output) error {
	bar := in.StartProgress("converting", progress.Unknown)
	defer bar.Finish()
	for file := range in.All() {
		return out.convert(file, bar)
	}
	return in.Err()
}

func (out Output) convert(file *mazefile.File, bar *progress.Bar) error {
	if file.Puzzle != nil && out.CloseGaps {
		return fmt.Errorf("%s: --close-gaps is for a plain maze, and this is a logic maze", file.Name)
	}
	if file.Puzzle != nil {
		return out.WritePuzzle(file.Puzzle, bar)
	}
	m := file.Maze
	if m.Thin() {
		out = out.PreferThin()
	}
	if !out.CloseGaps {
		return out.Write(m, bar)
	}
	copyBytes := int64(m.Rows()) * int64(m.Cols())
	if err := out.checkRoom(m, copyBytes); err != nil {
		return err
	}
	closed, err := closeGaps(m)
	if err != nil {
		return fmt.Errorf("%s: --close-gaps: %w", file.Name, err)
	}
	return out.Write(closed, bar)
}
