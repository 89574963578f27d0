// Package worksheet is the work of clew worksheet: mazes on pages to print, and their answer key.
package worksheet

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/show/text"
)

// The limits of a worksheet. Those on text are in characters.
const (
	MaxPerPage = 12
	maxMazes   = 1000
	maxTitle   = 120
	maxNote    = 400
)

// Paper is a size of page, in millimetres.
type Paper struct {
	name          string
	width, height float64
}

var papers = map[string]Paper{
	"a4":     {"A4", 210, 297},
	"letter": {"Letter", 215.9, 279.4},
}

// PaperNames lists what ParsePaper takes.
func PaperNames() []string { return slices.Sorted(maps.Keys(papers)) }

// ParsePaper finds a size by its name, in any case.
func ParsePaper(name string) (Paper, error) {
	paper, found := papers[strings.ToLower(name)]
	if !found {
		return paper, fmt.Errorf("there is no paper called %q: choose %s", name, strings.Join(PaperNames(), " or "))
	}
	return paper, nil
}

// Options are the command's flags.
type Options struct {
	// Path may be mazeio.Standard.
	Path string
	// KeyPath is a file for the answer key. Without it the key follows the mazes, unless NoKey is set.
	KeyPath string
	NoKey   bool
	Paper   Paper
	// Note is the instruction under the title.
	Title, Note string
	// PerPage is 0 for as many as suit the mazes' size.
	PerPage int
	// KeepSquares draws walls of solid squares as such, even where thin lines would give the same maze.
	KeepSquares bool
}

func (o Options) check() error {
	switch {
	case utf8.RuneCountInString(o.Title) > maxTitle:
		return fmt.Errorf("--title is past the limit of %d characters", maxTitle)
	case utf8.RuneCountInString(o.Note) > maxNote:
		return fmt.Errorf("--note is past the limit of %d characters", maxNote)
	case o.KeyPath == "":
		return checkTarget("-o", o.Path)
	case isSameFile(o.Path, o.KeyPath):
		return fmt.Errorf("--key %s: that is the worksheet's own file: without --key, the key follows the mazes there", o.KeyPath)
	}
	if err := checkTarget("-o", o.Path); err != nil {
		return err
	}
	return checkTarget("--key", o.KeyPath)
}

// Make writes a worksheet of all the input's mazes. If any is refused it writes nothing.
func Make(in *mazeio.Input, stdout io.Writer, options Options) error {
	if err := options.check(); err != nil {
		return err
	}
	options.Title = printable(in, "--title", options.Title)
	options.Note = printable(in, "--note", options.Note)
	problems, err := readProblems(in, options)
	if err != nil {
		return err
	}

	sheet := newDocument(options)
	pages := sheet.paginate(problems, questions)
	for _, p := range pages {
		p.checkDensity(in)
	}
	if err := in.Err(); err != nil {
		return err
	}
	sheet.printPart(pages)

	outputs := []output{{options.Path, sheet}}
	summary := text.Count(len(problems), "maze") + " on " + text.Count(len(pages), options.Paper.name+" page")
	switch {
	case options.KeyPath != "":
		key := newDocument(options)
		key.printPart(key.paginate(problems, answers))
		outputs = append(outputs, output{options.KeyPath, key})
		summary += ", and the answer key in " + options.KeyPath
	case !options.NoKey:
		sheet.printPart(sheet.paginate(problems, answers))
		summary += fmt.Sprintf(", and the answer key from page %d", len(pages)+1)
	}
	if err := save(outputs, stdout); err != nil {
		return err
	}
	if options.Path != mazeio.Standard {
		in.Note(options.Path, summary)
	}
	return nil
}
