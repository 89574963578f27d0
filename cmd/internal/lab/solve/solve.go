// Package solve runs mice through maze files, or a search through a logic maze, and reports how they did.
package solve

import (
	"context"
	"errors"
	"io"
	"sync"

	"clew/cmd/internal/lab/layout"
	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/lab/progress"
	"clew/cmd/internal/show/playback"
	"clew/world/mazefile"
	"clew/world/mouse"
)

// Options says which mice to run, and what to show of them.
type Options struct {
	Mice []mouse.Mouse
	// MiceNamed means that Mice is the user's choice, and not the default.
	MiceNamed bool
	// Seed is for the random mouse.
	Seed uint64
	// Format is that of the report. Where a table would have one run, that is drawn instead.
	Format layout.Format
	// Trace prints the actions of one run in place of any report.
	Trace bool
	// ShowPath adds the route found to the report.
	ShowPath bool
	// Watch animates the runs first, at Speed actions a second, or at 0 to suit the maze.
	Watch, StartPaused bool
	Speed              int
	// PicturePath is a file or a folder to draw the runs in, and PictureFormat the kind for a folder.
	PicturePath, PictureFormat string
}

// SeveralRuns reports whether there may be more than one run.
func (o Options) SeveralRuns(in *mazeio.Input) bool { return in.Several() || len(o.Mice) > 1 }

// A run is one mouse's way through one maze.
type run struct {
	file     *mazefile.File
	mouse    mouse.Mouse
	result   mouse.Result
	shortest playback.Shortest
}

// A solver is one call of Run.
type solver struct {
	options  Options
	in       *mazeio.Input
	out      *printer
	report   report
	pictures *pictures // nil where none were asked for
	bar      *progress.Bar
	// watching ends when the viewer leaves.
	watching  bool
	allSolved bool
}

// Run sends each mouse through each maze, and reports whether all of them reached a goal.
func Run(ctx context.Context, in *mazeio.Input, stdout io.Writer, options Options) (allSolved bool, err error) {
	s := &solver{options: options, in: in, watching: options.Watch, allSolved: true}
	if options.PicturePath != "" || options.PictureFormat != "" {
		s.pictures, err = newPictures(in, options)
		if err != nil {
			return false, err
		}
	}
	in.QuietEnds = !options.Trace
	s.bar = startProgress(in, options)
	defer s.bar.Finish()
	s.out = newPrinter(stdout, s.bar)
	s.report = newReport(in, s.out, options)
	for file := range in.All() {
		if err := s.solve(ctx, file); err != nil {
			return false, err
		}
	}
	s.bar.Finish()
	s.report.finish()
	err = s.out.Flush()
	return s.allSolved, errors.Join(err, in.Err())
}

func startProgress(in *mazeio.Input, options Options) *progress.Bar {
	if options.Watch || options.Trace {
		return progress.Start(io.Discard, "", progress.Unknown) // these show their own progress
	}
	return in.StartProgress("solving", in.Count()*len(options.Mice))
}

func (s *solver) solve(ctx context.Context, file *mazefile.File) error {
	if file.Puzzle != nil {
		return s.solvePuzzle(ctx, file)
	}
	if s.watching {
		if err := s.animate(ctx, file); err != nil {
			return err
		}
	}
	// The search for the shortest route takes as long as most mice do, so it runs beside them.
	shortest := sync.OnceValue(func() playback.Shortest { return playback.ShortestOf(file.Maze) })
	go shortest()
	for _, m := range s.options.Mice {
		r := run{file: file, mouse: m, result: m.Run(file.Maze, s.mouseOptions())}
		if s.pictures != nil {
			s.pictures.save(r)
		}
		r.shortest = shortest()
		s.report.add(r)
		if !r.result.Solved() {
			s.allSolved = false
		}
		s.bar.Add(1)
		if err := s.out.Flush(); err != nil {
			return err
		}
	}
	return nil
}

func (s *solver) mouseOptions() mouse.Options {
	comparesRoutes := len(s.options.Mice) > 1
	options := mouse.Options{
		Seed: s.options.Seed,
		Path: s.options.ShowPath || s.pictures != nil || comparesRoutes,
	}
	if s.options.Trace {
		options.Observe = s.trace
	}
	return options
}

// trace prints an action, and stops the mouse once nobody is reading.
func (s *solver) trace(action mouse.Action) (goOn bool) {
	if action.Kind == mouse.Mark {
		return true
	}
	_, _ = s.out.WriteString(action.String()) // the writer keeps its first error
	err := s.out.WriteByte('\n')
	return err == nil
}
