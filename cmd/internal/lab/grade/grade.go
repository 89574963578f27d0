// Package grade runs a class's programs on a set of mazes, and reports how each student did.
package grade

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"clew/cmd/internal/lab/arena"
	"clew/cmd/internal/lab/grade/submission"
	"clew/cmd/internal/lab/layout"
	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/lab/verify"
)

// Options say how to mark.
type Options struct {
	// Submissions is a folder, a .zip of one, or one student's file.
	Submissions string
	// Kind, if set, is that of every submission, and Main the name of the file to run.
	Kind submission.Kind
	Main string
	// Run starts a program and Build prepares it. Each is a line for the shell, with placeholders, and may be empty.
	Run, Build string
	Form       verify.Form
	// Timeout is the time allowed on one maze. After MaxHangs of them a student gets less; 0 is no limit.
	Timeout  time.Duration
	MaxHangs int
	Jobs     int

	Format layout.Format
	// Pages is the folder for a page a student, if any.
	Pages string
	// Except lists what may lie among the submissions and is not one.
	Except []string
}

// The usual Options.
const (
	DefaultTimeout  = 5 * time.Second
	DefaultMaxHangs = 3
)

// Run marks the class, and reports whether everybody got every maze right.
func Run(ctx context.Context, in *mazeio.Input, stdout io.Writer, options Options) (allRight bool, err error) {
	scratch, err := os.MkdirTemp("", "clew-grade-")
	if err != nil {
		return false, err
	}
	defer os.RemoveAll(scratch)
	find := submission.Options{Kind: options.Kind, Main: options.Main, Except: append(slices.Clone(options.Except), options.Pages), Note: in.Note}
	class, err := submission.Collect(options.Submissions, scratch, find)
	if err != nil {
		return false, err
	}
	tasks, err := setTasks(in, class, options.Form)
	if err != nil {
		return false, err
	}
	if options.Pages != "" {
		if err := makePagesFolder(options.Pages); err != nil {
			return false, err
		}
	}
	sheets, err := markAll(ctx, in, class, tasks, options)
	if err != nil {
		return false, err
	}
	rank(sheets)
	if err := writeReport(stdout, options.Format, sheets); err != nil {
		return false, err
	}
	if options.Pages != "" {
		if err := writePages(options.Pages, sheets); err != nil {
			return false, err
		}
	}
	hasFailure := func(s *sheet) bool { return s.right < len(tasks) }
	return !slices.ContainsFunc(sheets, hasFailure), in.Err()
}

func markAll(ctx context.Context, in *mazeio.Input, class []*submission.Submission, tasks []*task, options Options) ([]*sheet, error) {
	ctx, finish := arena.Guard(ctx)
	defer finish()
	bar := in.StartProgress("runs", len(class)*len(tasks))
	defer bar.Finish()

	sheets := make([]*sheet, len(class))
	var students errgroup.Group
	students.SetLimit(options.Jobs)
	for i, s := range class {
		students.Go(func() error {
			sheets[i] = mark(ctx, s, tasks, options, bar)
			return ctx.Err()
		})
	}
	if err := students.Wait(); err != nil {
		return nil, errors.New("interrupted")
	}
	return sheets, nil
}
