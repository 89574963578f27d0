package main

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"clew/cmd/internal/show/text"
	"clew/world/fileerr"
	"clew/world/maze"
	"clew/world/mazefile"
)

// mazeFlags are the flags that say how to read maze files.
type mazeFlags struct {
	format, start string
	goals         []string
}

// addFormat adds --input-format.
func (f *mazeFlags) addFormat(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.format, "input-format", "", "read as this `format`, whatever the content looks like")
	completeWith(cmd, "input-format", mazefile.Formats())
}

// addEnds adds --start and --goal.
func (f *mazeFlags) addEnds(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.start, "start", "", "start at `ROW,COL`, counted from 0 from the top left")
	cmd.Flags().StringArrayVar(&f.goals, "goal", nil, "end at `ROW,COL`; repeat it for several goals")
}

// needMazes is the Args of a command that takes any number of mazes.
func needMazes(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return fmt.Errorf("name a maze: a file, a folder, or - for standard input; clew %s --help has examples", cmd.Name())
	}
	return nil
}

func completeWith[Name ~string](cmd *cobra.Command, flag string, names []Name) {
	choices := make([]string, len(names))
	for i, name := range names {
		choices[i] = string(name)
	}
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
}

func (f *mazeFlags) options() (options mazefile.Options, err error) {
	if f.format != "" {
		if options.Format, err = mazefile.ParseFormat(f.format); err != nil {
			return options, fmt.Errorf("--input-format: %w", err)
		}
	}
	if f.start != "" {
		start, err := maze.ParseSquare(f.start)
		if err != nil {
			return options, fmt.Errorf("--start: %w", err)
		}
		options.Start = &start
	}
	for _, text := range f.goals {
		goal, err := maze.ParseSquare(text)
		if err != nil {
			return options, fmt.Errorf("--goal: %w", err)
		}
		options.Goals = append(options.Goals, goal)
	}
	return options, nil
}

// mazeInput is the mazes that a command's arguments name.
type mazeInput struct {
	// several is set for a folder or for more than one argument, which give a row a maze.
	several bool
	// quietEnds is for a command that reports File.Assumed itself.
	quietEnds bool
	// stderr takes the notes and the errors.
	stderr io.Writer
	// faults holds why files were refused, each of which has been reported.
	faults []error

	sources []mazeSource
	stdin   io.Reader
	options mazefile.Options
}

type mazeSource struct {
	path string
	// folder is the argument that the file was found in, if it was not named itself.
	folder string
}

// open lists the files that args name: files, folders, and - for standard input. It reads none yet.
func (f *mazeFlags) open(cmd *cobra.Command, args []string) (*mazeInput, error) {
	options, err := f.options()
	if err != nil {
		return nil, err
	}
	in := &mazeInput{several: len(args) > 1, stderr: cmd.ErrOrStderr(), stdin: cmd.InOrStdin(), options: options}
	for _, arg := range args {
		if info, err := os.Stat(arg); arg == "-" || err != nil || !info.IsDir() {
			in.sources = append(in.sources, mazeSource{path: arg})
			continue
		}
		in.several = true
		names := mazefile.List(os.DirFS(arg), ".")
		if len(names) == 0 {
			in.refuse(fmt.Errorf("%s: the folder holds no mazes", arg))
		}
		for _, name := range names {
			in.sources = append(in.sources, mazeSource{filepath.Join(arg, filepath.FromSlash(name)), arg})
		}
	}
	return in, nil
}

// count is the most mazes that all can yield.
func (in *mazeInput) count() int { return len(in.sources) }

// all reads the mazes one at a time. A bad file is reported, and does not stop the rest.
func (in *mazeInput) all() iter.Seq[*mazefile.File] {
	return func(yield func(*mazefile.File) bool) {
		found := map[string]bool{}
		for i, source := range in.sources {
			file, err := in.read(source.path)
			switch {
			case source.folder != "" && errors.Is(err, mazefile.ErrNotMaze):
				in.note(source.path, "passed over, "+causeOf(err))
			case err != nil:
				found[source.folder] = true
				in.refuse(err)
			default:
				found[source.folder] = true
				if in.noteDoubts(file); !yield(file) {
					return
				}
			}
			if last := i+1 == len(in.sources) || in.sources[i+1].folder != source.folder; last && !found[source.folder] {
				in.refuse(fmt.Errorf("%s: the folder holds no mazes", source.folder))
			}
		}
	}
}

// err is errBadInput once any file has been refused.
func (in *mazeInput) err() error {
	if len(in.faults) > 0 {
		return errBadInput
	}
	return nil
}

func (in *mazeInput) read(path string) (*mazefile.File, error) {
	if path == "-" {
		return mazefile.Read(path, in.stdin, in.options)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fileerr.Named(path, err)
	}
	defer file.Close()
	return mazefile.Read(path, file, in.options)
}

func causeOf(err error) string {
	if fault, ok := errors.AsType[*mazefile.Error](err); ok {
		return fault.Cause
	}
	return err.Error()
}

func (in *mazeInput) refuse(err error) {
	in.faults = append(in.faults, err)
	fmt.Fprintln(in.stderr, text.Clean(err.Error()))
}

func (in *mazeInput) noteDoubts(file *mazefile.File) {
	for _, warning := range file.Warnings {
		in.note(file.Name, "warning: "+warning)
	}
	if file.Assumed != "" && !in.quietEnds {
		in.note(file.Name, file.Assumed)
	}
}

func (in *mazeInput) note(path, message string) {
	fmt.Fprintln(in.stderr, text.Clean(path+": "+message))
}
