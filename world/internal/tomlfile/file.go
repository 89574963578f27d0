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
	"unicode/utf8"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"clew/world/fileerr"
)

// maxBytes limits one file. The shipped world's largest is under a hundredth of it.
const maxBytes = 1 << 20

// remark is a fault or a note.
type remark struct {
	file  string
	line  int
	cause string
}

// Reader opens the files of one folder and gathers their faults.
type Reader struct {
	FS fs.FS
	// Label gives the name by which a person knows a file.
	Label func(name string) string

	faults, notes []remark
	tables        []*Table
}

// Open parses a file. One that cannot be parsed is a fault, and ok is false.
func (r *Reader) Open(name string) (table *Table, ok bool) {
	label := r.Label(name)
	text, err := r.read(name)
	if err != nil {
		r.Fault(label, 0, fileerr.Cause(err).Error())
		return nil, false
	}
	if line := firstLineTooDeep(text); line > 0 {
		r.Fault(label, line, fmt.Sprintf("this is nested past the limit of %d deep: is a bracket left open?", maxDepth))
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
	info, err := fs.Stat(r.FS, name)
	if errors.Is(err, fs.ErrNotExist) {
		return "", errors.New("the file is missing")
	}
	if err == nil && !info.Mode().IsRegular() {
		return "", errors.New("this is not a file")
	}
	file, err := r.FS.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > maxBytes {
		return "", fmt.Errorf("the file is past the limit of %d bytes", maxBytes)
	}
	return decode(data)
}

// decode reads text as editors save it: with any line ends, and in UTF-8, UTF-16 or Windows' own encoding.
func decode(data []byte) (string, error) {
	var unmarked transform.Transformer = transform.Nop
	if !utf8.Valid(data) {
		unmarked = charmap.Windows1252.NewDecoder()
	}
	text, _, err := transform.String(unicode.BOMOverride(unmarked), string(data))
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(text), err
}

// Fault records a fault in any file. A line of 0 means the file as a whole.
func (r *Reader) Fault(file string, line int, cause string) {
	r.faults = append(r.faults, remark{file, line, cause})
}

// Note records what is allowed, but may not be what the author meant.
func (r *Reader) Note(file string, line int, text string) {
	r.notes = append(r.notes, remark{file, line, "note: " + text})
}

// CloseTables closes every table so far, so that Faulty knows of their missing and unknown keys.
func (r *Reader) CloseTables() {
	for _, table := range r.tables {
		table.Close()
	}
}

// Faults returns every fault as "file:line: cause", in order, keys that nobody asked for included.
func (r *Reader) Faults() []string {
	r.CloseTables()
	return inOrder(r.faults)
}

// Faulty reports whether any fault has been found so far.
func (r *Reader) Faulty() bool { return len(r.faults) > 0 }

// Notes returns every note, in the manner of Faults.
func (r *Reader) Notes() []string { return inOrder(r.notes) }

func inOrder(remarks []remark) (lines []string) {
	slices.SortStableFunc(remarks, func(a, b remark) int {
		return cmp.Or(cmp.Compare(a.file, b.file), cmp.Compare(a.line, b.line))
	})
	for _, r := range remarks {
		if r.line == 0 {
			lines = append(lines, r.file+": "+r.cause)
		} else {
			lines = append(lines, fmt.Sprintf("%s:%d: %s", r.file, r.line, r.cause))
		}
	}
	return slices.Compact(lines)
}
