package online

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"clew/cmd/internal/show/text"
	"clew/world/mazefile"
)

// readMaze takes a file's bytes. The query may have its name, and a format to read it as.
func readMaze(_ context.Context, query url.Values, body []byte) (study, error) {
	options := mazefile.Options{Admit: admit}
	if name := query.Get("format"); name != "" {
		format, err := mazefile.ParseFormat(name)
		if err != nil {
			return study{}, err
		}
		options.Format = format
	}
	file, err := mazefile.Read(query.Get("name"), bytes.NewReader(body), options)
	if err != nil {
		return study{}, inPlainWords(err)
	}
	if file.Puzzle != nil {
		if err := checkPuzzleSize(file.Maze.Rows(), file.Maze.Cols()); err != nil {
			return study{}, err
		}
	}
	found, err := studyOf(subject{file.Maze, file.Puzzle})
	found.Notes = notesOn(file)
	return found, err
}

// inPlainWords leaves out the file's name, which the page has.
func inPlainWords(err error) error {
	if refused, ok := errors.AsType[*refusal](err); ok {
		return refused
	}
	fault, ok := errors.AsType[*mazefile.Error](err)
	if !ok {
		return err
	}
	cause := strings.ReplaceAll(fault.Cause, "with --input-format", "its format, under Open")
	if fault.Line == 0 || errors.Is(err, mazefile.ErrNotMaze) {
		return errors.New(cause)
	}
	return fmt.Errorf("line %d: %s", fault.Line, cause)
}

func notesOn(file *mazefile.File) []string {
	notes := []string{sentence("read in the format " + string(file.Format))}
	if file.Assumed != "" {
		notes = append(notes, sentence(file.Assumed))
	}
	for _, warning := range file.Warnings[:min(len(file.Warnings), maxNotes)] {
		notes = append(notes, sentence(warning))
	}
	if left := len(file.Warnings) - maxNotes; left > 0 {
		notes = append(notes, sentence("and "+text.Count(left, "more warning")))
	}
	return notes
}
