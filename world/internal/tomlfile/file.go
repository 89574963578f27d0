// Package tomlfile reads TOML a value at a time, so that every fault in a file is
// found in one pass and reported with its line. Decoding into structs stops at the first.
package tomlfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes limits one file. The shipped world's largest is under a hundredth of it.
const MaxBytes = 1 << 20

type fault struct {
	file  string
	line  int
	cause string
}

// Reader opens the files of one folder and gathers their faults.
type Reader struct {
	FS fs.FS
	// Label gives the name by which a person knows a file.
	Label func(name string) string

	faults []fault
	tables []*Table
}

// Open parses a file. One that cannot be parsed is a fault, and ok is false.
func (r *Reader) Open(name string) (table *Table, ok bool) {
	label := r.Label(name)
	text, err := r.read(name)
	if err != nil {
		if path, ok := errors.AsType[*fs.PathError](err); ok {
			err = path.Err
		}
		r.Fault(label, 0, err.Error())
		return nil, false
	}
	var values map[string]any
	if _, err := toml.Decode(text, &values); err != nil {
		syntax, _ := errors.AsType[toml.ParseError](err)
		r.Fault(label, syntax.Position.Line, cmp.Or(syntax.Message, err.Error()))
		return nil, false
	}
	return r.newTable(label, locate(text), "", values), true
}

func (r *Reader) read(name string) (string, error) {
	file, err := r.FS.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	decoded := transform.NewReader(file, unicode.BOMOverride(transform.Nop))
	data, err := io.ReadAll(io.LimitReader(decoded, MaxBytes+1))
	if len(data) > MaxBytes {
		return "", fmt.Errorf("the file is past the limit of %d bytes", MaxBytes)
	}
	text := strings.ReplaceAll(string(data), "\r\n", "\n")
	return strings.ReplaceAll(text, "\r", "\n"), err
}

// Fault records a fault in any file. A line of 0 means the file as a whole.
func (r *Reader) Fault(file string, line int, cause string) {
	r.faults = append(r.faults, fault{file, line, cause})
}

// Faults returns every fault as "file:line: cause", in order, keys that nobody asked for included.
func (r *Reader) Faults() []string {
	for _, table := range r.tables {
		table.reportUnknownKeys()
	}
	r.tables = nil
	slices.SortStableFunc(r.faults, func(a, b fault) int {
		return cmp.Or(cmp.Compare(a.file, b.file), cmp.Compare(a.line, b.line))
	})
	var lines []string
	for _, f := range r.faults {
		if f.line == 0 {
			lines = append(lines, f.file+": "+f.cause)
		} else {
			lines = append(lines, fmt.Sprintf("%s:%d: %s", f.file, f.line, f.cause))
		}
	}
	return slices.Compact(lines)
}
