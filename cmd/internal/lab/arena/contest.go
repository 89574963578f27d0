package arena

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"
	"sync"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/lab/layout"
	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/show/animation"
	"clew/cmd/internal/show/text"
)

// A Contest is some programs, each scored on the same mazes.
type Contest struct {
	// Commands start the programs. Each is a line for the system's shell.
	Commands []string
	Setup    Setup
	Format   layout.Format
	// MMSEnds puts the start in the corner and the goal in the centre, whatever a file says.
	MMSEnds bool
	// PicturePath is a file or a folder to draw the runs in, and PictureFormat the kind for a folder.
	PicturePath, PictureFormat string
}

var errInterrupted = errors.New("interrupted")

// A judge is one call of Run or Watch.
type judge struct {
	Contest
	in      *mazeio.Input
	gallery *mazeio.Gallery // nil where no pictures were asked for
	// drawing lets one picture at a time take memory.
	drawing sync.Mutex
}

func (c Contest) newJudge(in *mazeio.Input) (*judge, error) {
	j := &judge{Contest: c, in: in}
	if c.PicturePath == "" && c.PictureFormat == "" {
		return j, nil
	}
	var err error
	j.gallery, err = mazeio.NewGallery(in, c.PicturePath, c.PictureFormat, in.Several() || c.compares())
	return j, err
}

func (c Contest) compares() bool { return len(c.Commands) > 1 }

// Run has up to jobs programs going at a time, and reports whether each solved every maze.
func (c Contest) Run(ctx context.Context, in *mazeio.Input, stdout io.Writer, jobs int) (allSolved bool, err error) {
	j, err := c.newJudge(in)
	if err != nil {
		return false, err
	}
	bar := in.StartProgress("runs", in.Count()*len(c.Commands))
	defer bar.Finish()
	run := func(ctx context.Context, e entry) row {
		defer bar.Add(1)
		t := j.newTrial(e)
		result := t.run(ctx)
		return j.finish(ctx, e, t, result)
	}
	report := newReport(c.Format, bar.Above(stdout), len(c.Commands), layout.WidthOf(stdout))
	return j.report(ctx, runAll(ctx, j.entries(), jobs, run), report)
}

// Watch is Run for one maze, with each program in turn shown in this terminal at so many moves a second.
func (c Contest) Watch(ctx context.Context, in *mazeio.Input, stdout io.Writer, speed int) (allSolved bool, err error) {
	if in.Count() > 1 {
		return false, errors.New("--watch shows one maze: name one file")
	}
	if terminal.IsDumb() {
		in.Note("--watch", terminal.ErrDumb.Error()+", so here is the result")
		return c.Run(ctx, in, stdout, 1)
	}
	j, err := c.newJudge(in)
	if err != nil {
		return false, err
	}
	entries := slices.Collect(j.entries())
	if len(entries) == 0 {
		return false, mazeio.ErrUnreadable
	}
	screen, err := terminal.Open()
	if err != nil {
		return false, fmt.Errorf("--watch: %w", err)
	}
	viewer := spectator{screen: screen, style: text.TerminalStyle(os.Environ()), options: animation.Options{Speed: speed}}
	rows, err := j.watchEach(ctx, viewer, entries)
	screen.Close()
	if err != nil {
		return false, err
	}
	return j.report(ctx, slices.Values(rows), newReport(c.Format, stdout, len(c.Commands), layout.WidthOf(stdout)))
}

// watchEach goes on to the next program when the viewer leaves one.
func (j *judge) watchEach(ctx context.Context, viewer spectator, entries []entry) ([]row, error) {
	var rows []row
	for _, e := range entries {
		if ctx.Err() != nil {
			return nil, errInterrupted
		}
		caption := ""
		if j.compares() {
			caption = e.program.tag() + "  "
		}
		t := j.newTrial(e)
		result, err := viewer.watch(ctx, t, caption)
		if err != nil {
			return nil, err
		}
		rows = append(rows, j.finish(ctx, e, t, result))
	}
	return rows, nil
}

func (j *judge) report(ctx context.Context, rows iter.Seq[row], report report) (allSolved bool, err error) {
	allSolved = true
	var undrawn []error
	for r := range rows {
		if err := report.add(r); err != nil {
			return false, err
		}
		if !r.Solved {
			allSolved = false
		}
		if r.pictureErr != nil {
			undrawn = append(undrawn, r.pictureErr)
		}
	}
	if err := report.finish(); err != nil {
		return false, err
	}
	if ctx.Err() != nil {
		return false, errInterrupted
	}
	// Until now the input belonged to the goroutine that was reading it.
	for _, err := range undrawn {
		j.in.Refuse(err)
	}
	return allSolved, j.in.Err()
}
