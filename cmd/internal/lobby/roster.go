package lobby

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"clew/cmd/internal/lobby/names"
	"clew/cmd/internal/lobby/password"
	"clew/cmd/internal/textfile"
	"clew/store"
)

const (
	maxRoster = 5000
	// maxTitles is how many lines may stand above the headings.
	maxTitles = 3
)

// The headings of a roster's columns. Where several could hold the names, the first listed here does.
var (
	nameHeadings       = []string{"username", "user name", "usernames", "login", "logins", "name", "names"}
	passphraseHeadings = []string{"passphrase", "password"}
)

// roster is the only names that may join.
type roster struct {
	path    string
	entries []rosterEntry
	// byLook finds an entry by its folded name, or by anything that it could be mistaken for.
	byLook map[string]rosterEntry
	notes  []string
}

type rosterEntry struct {
	line int
	name store.Name
	// passphrase is empty unless the host chose one.
	passphrase string
}

func (r *roster) lists(name store.Name) bool {
	return r.byLook[name.Folded].name.Folded == name.Folded
}

// rosterRow is a line of the file that is not blank.
type rosterRow struct {
	line  int
	cells []string
}

// cell is empty for a column that the row lacks.
func (row rosterRow) cell(column int) string {
	if column < 0 || column >= len(row.cells) {
		return ""
	}
	return row.cells[column]
}

func (row rosterRow) filled() []string {
	return slices.DeleteFunc(slices.Clone(row.cells), func(cell string) bool { return cell == "" })
}

// column is -1 unless the row has one of the headings.
func (row rosterRow) column(headings []string) int {
	for _, heading := range headings {
		matches := func(cell string) bool { return strings.EqualFold(strings.TrimSuffix(cell, ":"), heading) }
		if i := slices.IndexFunc(row.cells, matches); i >= 0 {
			return i
		}
	}
	return -1
}

// readRoster takes a name a line, or a spreadsheet's columns under their headings.
func readRoster(path string) (*roster, error) {
	text, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	rows, err := splitRows(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	r := &roster{path: path, byLook: map[string]rosterEntry{}}
	heading, rows := r.cutHeading(rows)
	if len(rows) == 0 || len(rows) > maxRoster {
		return nil, fmt.Errorf("%s: a roster has from 1 to %d names, and this has %d", path, maxRoster, len(rows))
	}
	for _, row := range rows {
		if err := r.add(row, heading); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, row.line, err)
		}
	}
	return r, nil
}

// splitRows parts cells at whichever of commas, semicolons and tabs the text has most of.
func splitRows(text string) (rows []rosterRow, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = slices.MaxFunc([]rune{',', ';', '\t'}, func(a, b rune) int {
		return strings.Count(text, string(a)) - strings.Count(text, string(b))
	})
	reader.Comment = '#'
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if err != nil {
			return nil, err
		}
		var row rosterRow
		row.line, _ = reader.FieldPos(0)
		for _, cell := range cells {
			row.cells = append(row.cells, strings.TrimSpace(cell))
		}
		if len(row.filled()) > 0 {
			rows = append(rows, row)
		}
	}
}

// cutHeading takes off the row of headings, which is nil if there is none, and any title.
func (r *roster) cutHeading(rows []rosterRow) (heading *rosterRow, rest []rosterRow) {
	isHeading := func(row rosterRow) bool { return row.column(nameHeadings) >= 0 }
	// With no headings, only a first line that could not be a name is a title.
	titles := slices.IndexFunc(rows[:min(len(rows), maxTitles+1)], isHeading)
	switch {
	case titles >= 0:
		heading, rest = &rows[titles], rows[titles+1:]
	case len(rows) > 1 && strings.Contains(rows[0].filled()[0], " "):
		titles, rest = 1, rows[1:]
	default:
		return nil, rows
	}
	for _, row := range rows[:titles] {
		r.notes = append(r.notes, fmt.Sprintf("%s:%d: taken for a title, and not for a name: %q", r.path, row.line, row.filled()[0]))
	}
	return heading, rest
}

func (r *roster) add(row rosterRow, heading *rosterRow) (err error) {
	entry := rosterEntry{line: row.line}
	typed, columns := row.filled()[0], 1
	if heading != nil {
		columns = len(heading.cells)
		typed = row.cell(heading.column(nameHeadings))
		entry.passphrase = row.cell(heading.column(passphraseHeadings))
	}
	if len(row.filled()) > columns {
		return errors.New(`more than a name is on this line; put one name on each, or head the columns, as in "name,passphrase"`)
	}
	entry.name, err = names.Parse(typed)
	if err != nil {
		return fmt.Errorf("%q cannot be used: %w", clip(typed, 2*names.MaxLength), err)
	}
	if entry.passphrase != "" {
		if err := password.Check(entry.passphrase); err != nil {
			return err
		}
	}
	looks := append([]string{entry.name.Folded}, entry.name.Looks...)
	for _, look := range looks {
		if other, taken := r.byLook[look]; taken {
			return fmt.Errorf("%s cannot be told from %s, on line %d; give one of them another name", entry.name.Text, other.name.Text, other.line)
		}
	}
	for _, look := range looks {
		r.byLook[look] = entry
	}
	r.entries = append(r.entries, entry)
	return nil
}
