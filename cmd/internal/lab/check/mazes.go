// Package check reports on maze files and worlds.
package check

import (
	"errors"
	"io"
	"io/fs"
	"slices"

	"clew/cmd/internal/lab/layout"
	"clew/cmd/internal/lab/mazeio"
	"clew/world/mazefile"
)

// A Report prints what was found, for people or as an object a line.
type Report struct {
	out    io.Writer
	asJSON bool
	// err is the first failure to write.
	err error
}

// NewReport prints to stdout.
func NewReport(stdout io.Writer, asJSON bool) *Report { return &Report{out: stdout, asJSON: asJSON} }

// Mazes describes each sound maze, and reports whether all were. A file that
// cannot even be opened is no fault of a maze, and gives mazeio.ErrUnreadable.
func (r *Report) Mazes(in *mazeio.Input) (allSound bool, err error) {
	in.QuietEnds = true
	in.QuietNotes = true
	in.OnRefusal = r.Fault
	bar := in.StartProgress("checking", in.Count())
	defer bar.Finish()
	r.out = bar.Above(r.out)
	for file := range in.All() {
		r.maze(in, file)
		if r.err != nil {
			break
		}
		bar.Add(1)
	}
	if r.err != nil {
		return false, r.err
	}
	if slices.ContainsFunc(in.Faults(), isUnopened) {
		return false, mazeio.ErrUnreadable
	}
	return len(in.Faults()) == 0, nil
}

func isUnopened(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission)
}

func (r *Report) maze(in *mazeio.Input, file *mazefile.File) {
	found, err := examine(file)
	if err != nil {
		in.Refuse(err)
		r.Fault(file.Name, err)
		return
	}
	if warning := offCentreWarning(file); warning != "" {
		in.Note(file.Name, "warning: "+warning)
		found.Warnings = append(found.Warnings, warning)
	}
	if r.asJSON {
		r.encode(found)
	} else {
		_, r.err = io.WriteString(r.out, describe(found))
	}
}

type faultRecord struct {
	File  string `json:"file"`
	OK    bool   `json:"ok"`
	Line  int    `json:"line,omitzero"`
	Error string `json:"error"`
}

// Fault adds to JSON a fault that has already been told on standard error.
func (r *Report) Fault(path string, err error) {
	if !r.asJSON {
		return
	}
	record := faultRecord{File: path, Error: err.Error()}
	if fault, ok := errors.AsType[*mazefile.Error](err); ok {
		record.Line = fault.Line
	}
	r.encode(record)
}

// A record is one line of JSON.
type record interface{ isRecord() }

func (findings) isRecord()    {}
func (faultRecord) isRecord() {}
func (worldRecord) isRecord() {}

func (r *Report) encode(line record) {
	r.err = errors.Join(r.err, layout.JSONLines(r.out).Encode(line))
}

// orEmpty keeps null out of a list's place in JSON.
func orEmpty(list []string) []string { return append([]string{}, list...) }
