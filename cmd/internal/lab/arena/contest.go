package arena

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/show/animation"
	"clew/cmd/internal/show/text"
	"clew/world/maze"
	"clew/world/mazefile"
)

// A Contest is one program, scored on some mazes.
type Contest struct {
	Setup  Setup
	Format Format
	// MMSEnds puts the start in the corner and the goal in the centre, whatever a file says.
	MMSEnds bool
}

// Run scores the program on up to jobs mazes at a time, and reports whether it solved them all.
func (c Contest) Run(ctx context.Context, in *mazeio.Input, stdout io.Writer, jobs int) (allSolved bool, err error) {
	bar := in.StartProgress("mazes", in.Count())
	defer bar.Finish()
	rows := runAll(ctx, c.entries(in), c.Setup, jobs, func() { bar.Add(1) })
	return c.report(ctx, rows, in, bar.Above(stdout))
}

// Watch is Run for one maze, shown in this terminal at so many moves a second.
func (c Contest) Watch(ctx context.Context, in *mazeio.Input, stdout io.Writer, speed int) (solved bool, err error) {
	if in.Count() > 1 {
		return false, errors.New("--watch shows one maze: name one file")
	}
	if terminal.IsDumb() {
		in.Note("--watch", terminal.ErrDumb.Error()+", so here is the result")
		return c.Run(ctx, in, stdout, 1)
	}
	entries := slices.Collect(c.entries(in))
	if len(entries) == 0 {
		return false, mazeio.ErrUnreadable
	}
	only := entries[0]
	screen, err := terminal.Open()
	if err != nil {
		return false, fmt.Errorf("--watch: %w", err)
	}
	result, err := watchOne(ctx, screen, text.TerminalStyle(os.Environ()), only.maze, c.Setup, animation.Options{Speed: speed})
	screen.Close()
	if err != nil {
		return false, err
	}
	return c.report(ctx, slices.Values([]row{only.row(result)}), in, stdout)
}

// entries reads the mazes, and settles the ends of each, which the protocol has no way to tell a program.
func (c Contest) entries(in *mazeio.Input) iter.Seq[entry] {
	in.QuietEnds = true // the ends matter only where they are not mms's
	in.WhyNoPuzzles = "it is a logic maze, and the mms protocol cannot tell a program its rule"
	return func(yield func(entry) bool) {
		for file := range in.All() {
			m, err := c.settleEnds(in, file)
			if err != nil {
				in.Refuse(fmt.Errorf("%s: --mms-ends: %w; clew convert --format walls makes rooms of solid walls", file.Name, err))
				continue
			}
			wantsMore := yield(entry{file: file.Name, maze: m})
			if !wantsMore {
				return
			}
		}
	}
}

func (c Contest) settleEnds(in *mazeio.Input, file *mazefile.File) (*maze.Maze, error) {
	if c.MMSEnds {
		return withMMSEnds(file.Maze)
	}
	if !hasMMSEnds(file.Maze) {
		in.Note(file.Name, endsWarning(file))
	}
	return file.Maze, nil
}

func endsWarning(file *mazefile.File) string {
	ends := file.Maze.Ends()
	where := fmt.Sprintf("start %v, %d goals", ends.Start, len(ends.Goals))
	if len(ends.Goals) == 1 {
		where = fmt.Sprintf("start %v, goal %v", ends.Start, ends.Goals[0])
	}
	if file.Assumed != "" {
		where += ", assumed"
	}
	return "warning: the ends (" + where + ") are not mms's corner and centre; --mms-ends forces those"
}

func (c Contest) report(ctx context.Context, rows iter.Seq[row], in *mazeio.Input, stdout io.Writer) (allSolved bool, err error) {
	report := newReport(c.Format, stdout)
	allSolved = true
	for r := range rows {
		if err := report.add(r); err != nil {
			return false, err
		}
		if !r.Solved {
			allSolved = false
		}
	}
	if err := report.finish(); err != nil {
		return false, err
	}
	if ctx.Err() != nil {
		return false, errors.New("interrupted")
	}
	return allSolved, in.Err()
}
