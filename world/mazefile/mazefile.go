// Package mazefile reads and writes maze files. Formats are told apart by
// content, and a file that could be read in two ways is refused.
package mazefile

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"clew/world/fileerr"
	"clew/world/maze"
)

// Format names a kind of maze file.
type Format string

// The formats, which docs/formats.md describes.
const (
	Header     Format = "header"
	Dat        Format = "dat"
	Grid       Format = "grid"
	Walls      Format = "walls"
	Underscore Format = "underscore"
	Maz        Format = "maz"
	Num        Format = "num"
	MovingAI   Format = "movingai"
	PNG        Format = "png"
)

// Formats lists what Read reads.
func Formats() []Format {
	return []Format{Header, Dat, Grid, Walls, Underscore, Maz, Num, MovingAI, PNG}
}

// ParseFormat finds a format by its name.
func ParseFormat(name string) (Format, error) {
	if format := Format(strings.ToLower(name)); slices.Contains(Formats(), format) {
		return format, nil
	}
	return "", fmt.Errorf("no format is called %q: there are %s", name, list(Formats()))
}

func list(formats []Format) string {
	names := make([]string, len(formats))
	for i, format := range formats {
		names[i] = string(format)
	}
	return strings.Join(names, ", ")
}

// Options override what a file says. The zero value overrides nothing.
type Options struct {
	Format Format
	Start  *maze.Square
	Goals  []maze.Square
}

// File is a maze and where it came from.
type File struct {
	Name   string
	Format Format
	Maze   *maze.Maze
	// Assumed says which ends were assumed, and why. It is empty if none was.
	Assumed string
	// Warnings name what was read by the rules but may not be what the author meant.
	Warnings []string
}

// ErrNotMaze matches the Error for a file that is plainly no maze, as opposed to a broken one.
var ErrNotMaze = errors.New("not a maze")

// Error is why a file was refused.
type Error struct {
	File string
	// Line counts from 1. It is 0 where the fault has no line, as in a binary file.
	Line  int
	Cause string
	kind  error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.File + ": " + e.Cause
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause)
}

// Unwrap gives ErrNotMaze, the system's error, or nil.
func (e *Error) Unwrap() error { return e.kind }

func faultAt(line int, format string, args ...any) error {
	return &Error{Line: line, Cause: fmt.Sprintf(format, args...)}
}

func notMaze(line int, why string) error {
	return &Error{Line: line, Cause: "not a maze: " + why, kind: ErrNotMaze}
}

// named makes any error an *Error about the named file.
func named(name string, err error) error {
	fault, ok := errors.AsType[*Error](err)
	if !ok {
		fault = &Error{Cause: fileerr.Cause(err).Error(), kind: err}
	}
	fault.File = name
	return fault
}

// Read reads one maze. Its errors are of type *Error. The name is for messages,
// except that a drawing named *.map has a micromouse maze's ends.
func Read(name string, r io.Reader, options Options) (*File, error) {
	d, format, err := parse(r, options.Format)
	if err != nil {
		return nil, named(name, err)
	}
	d.micromouse = d.micromouse || namedForMicromouse(name, format)
	ends, assumed, err := d.ends(options)
	if err != nil {
		return nil, named(name, err)
	}
	m, err := d.plan.Build(ends)
	if err != nil {
		return nil, named(name, err)
	}
	return &File{name, format, m, assumed, d.warnings}, nil
}

func parse(r io.Reader, format Format) (*draft, Format, error) {
	data, err := load(r, format)
	if err != nil {
		return nil, "", err
	}
	if format == "" {
		if format, err = detectSignature(data); err != nil {
			return nil, "", err
		}
	}
	var d *draft
	switch format {
	case PNG:
		d, err = readPNG(data)
	case Maz:
		d, err = readMaz(data)
	default:
		return parseText(data, format)
	}
	return d, format, err
}

func parseText(data []byte, format Format) (*draft, Format, error) {
	body, err := findBody(data)
	if err != nil {
		return nil, "", err
	}
	forced := format != ""
	if !forced {
		if format, err = detectText(body); err != nil {
			return nil, "", err
		}
	}
	d, err := readText(body, format)
	if err != nil && !forced && format != MovingAI && body.mostlyProse() {
		err = notMaze(body.first, wordsNotDrawing)
	}
	return d, format, err
}

func readText(body text, format Format) (*draft, error) {
	switch format {
	case Header:
		return readHeader(body)
	case Dat:
		return readDat(body)
	case Grid:
		return readGrid(body)
	case Walls:
		return readWalls(body.trimmed(line.blank))
	case Underscore:
		return readUnderscore(body.trimmed(line.blank))
	case Num:
		return readNum(body)
	case MovingAI:
		return readMovingAI(body)
	}
	return nil, fmt.Errorf("no format is called %q", format)
}
