// Package mazeio reads the mazes that a command's arguments name, and writes a maze where it is told to.
package mazeio

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"

	"clew/cmd/internal/lab/progress"
	"clew/cmd/internal/show/text"
	"clew/world/fileerr"
	"clew/world/mazefile"
)

// Standard is the name of standard input or output.
const Standard = "-"

// ErrUnreadable means that some input could not be used, and that the reason has been printed.
var ErrUnreadable = errors.New("unreadable input")

// Input is the mazes that a command's arguments name.
type Input struct {
	// QuietEnds is for a command that reports File.Assumed itself, and QuietNotes for one that reports File.Notes.
	QuietEnds, QuietNotes bool
	// OnRefusal, if set, is told of each path that is refused.
	OnRefusal func(path string, fault error)
	// WhyNoPuzzles is set by a command that takes no logic maze. It passes over one in a folder, and refuses any other.
	WhyNoPuzzles string
	// MaxSquares refuses a larger maze. 0 is no limit.
	MaxSquares uint64
	// ForGame means that every maze is kept, to be made a level of. It needs StartProgress.
	ForGame bool

	sources []source
	several bool
	options mazefile.Options
	stdin   io.Reader
	stderr  io.Writer
	faults  []error

	bar          *progress.Bar // nil where the command has none
	keptSquares  int64
	stopWatching func()
}

type source struct {
	path string
	// folder is the argument that the file was found in, if it was not named itself.
	folder string
}

// List finds the files that args name: files, folders, and standard input. It reads none yet.
// Notes and faults go to stderr.
func List(args []string, options mazefile.Options, stdin io.Reader, stderr io.Writer) *Input {
	in := &Input{several: len(args) > 1, options: options, stdin: stdin, stderr: stderr}
	for _, arg := range args {
		if IsFolder(arg) {
			in.addFolder(arg)
		} else {
			in.sources = append(in.sources, source{path: arg})
		}
	}
	return in
}

// IsFolder reports whether an argument names a folder.
func IsFolder(arg string) bool {
	if arg == Standard {
		return false
	}
	info, err := os.Stat(arg)
	return err == nil && info.IsDir()
}

func (in *Input) addFolder(folder string) {
	in.several = true
	names := mazefile.List(os.DirFS(folder), ".")
	if len(names) == 0 {
		in.refuseFolder(folder)
	}
	for _, name := range names {
		in.sources = append(in.sources, source{path: filepath.Join(folder, filepath.FromSlash(name)), folder: folder})
	}
}

// Several reports whether there was a folder or more than one argument, however few mazes they hold.
func (in *Input) Several() bool { return in.several }

// Count is the most mazes that All can yield.
func (in *Input) Count() int { return len(in.sources) }

// StartProgress starts a bar on standard error, and keeps the notes clear of it.
func (in *Input) StartProgress(label string, total int) *progress.Bar {
	bar := progress.Start(in.stderr, label, total)
	in.bar = bar
	in.stderr = bar.Above(in.stderr)
	return bar
}

// All reads the mazes one at a time. A bad file is reported, and does not stop the rest.
func (in *Input) All() iter.Seq[*mazefile.File] {
	return func(yield func(*mazefile.File) bool) {
		if in.ForGame && len(in.sources) >= manyFiles {
			in.bar.Explain(fmt.Sprintf("%d files", len(in.sources)))
		}
		holdsMaze := map[string]bool{}
		for i, source := range in.sources {
			file, isMaze := in.load(source)
			if isMaze {
				holdsMaze[source.folder] = true
			}
			if file != nil {
				wantsMore := yield(file)
				if !wantsMore {
					return
				}
			}
			if in.endsFolder(i) && !holdsMaze[source.folder] {
				in.refuseFolder(source.folder)
			}
		}
	}
}

// load gives no file where it has reported why not. isMaze is false only for a
// file of some other kind that happens to lie in a folder, which is no fault.
func (in *Input) load(from source) (file *mazefile.File, isMaze bool) {
	file, err := in.read(from.path)
	if from.folder != "" && errors.Is(err, mazefile.ErrNotMaze) {
		in.Note(from.path, "passed over, "+causeOf(err))
		return nil, false
	}
	if err != nil {
		in.refusePath(from.path, err)
		return nil, true
	}
	isUnwanted := file.Puzzle != nil && in.WhyNoPuzzles != ""
	if isUnwanted && from.folder != "" {
		in.Note(from.path, "passed over, "+in.WhyNoPuzzles)
		return nil, false
	}
	if isUnwanted {
		in.refusePath(from.path, fmt.Errorf("%s: %s", from.path, in.WhyNoPuzzles))
		return nil, true
	}
	in.tellReading(file)
	if in.ForGame {
		in.keptSquares += int64(file.Maze.Rows() * file.Maze.Cols())
	}
	return file, true
}

func (in *Input) tellReading(file *mazefile.File) {
	if !in.QuietNotes {
		for _, note := range file.Notes {
			in.Note(file.Name, note)
		}
	}
	for _, warning := range file.Warnings {
		in.Note(file.Name, "warning: "+warning)
	}
	if file.Assumed != "" && !in.QuietEnds {
		in.Note(file.Name, file.Assumed)
	}
}

func (in *Input) read(path string) (*mazefile.File, error) {
	if in.bar == nil {
		in.bar = progress.Start(in.stderr, "reading", progress.Unknown)
		defer in.endReadingBar()
	}
	options := in.options
	options.Admit = func(need mazefile.Need) error { return in.admit(path, need, in.work()) }
	if path == Standard {
		return mazefile.Read(path, in.stdin, options)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fileerr.Named(path, err)
	}
	defer file.Close()
	return mazefile.Read(path, file, options)
}

func (in *Input) endReadingBar() {
	in.bar.Finish()
	in.bar = nil
}

func causeOf(err error) string {
	if fault, ok := errors.AsType[*mazefile.Error](err); ok {
		return fault.Cause
	}
	return err.Error()
}

// endsFolder reports whether source i is the last from its folder.
func (in *Input) endsFolder(i int) bool {
	return i+1 == len(in.sources) || in.sources[i+1].folder != in.sources[i].folder
}

func (in *Input) refuseFolder(folder string) {
	in.refusePath(folder, fmt.Errorf("%s: the folder holds no mazes", folder))
}

func (in *Input) refusePath(path string, fault error) {
	in.Refuse(fault)
	if in.OnRefusal != nil {
		in.OnRefusal(path, fault)
	}
}

// Refuse reports a fault, which the command outlives but ends with.
func (in *Input) Refuse(fault error) {
	in.faults = append(in.faults, fault)
	fmt.Fprintln(in.stderr, text.Clean(fault.Error()))
}

// Note says something about a file or a flag that is no fault.
func (in *Input) Note(subject, message string) { note(in.stderr, subject, message) }

func note(stderr io.Writer, subject, message string) {
	fmt.Fprintln(stderr, text.Clean(subject+": "+message))
}

// Faults lists what has been refused.
func (in *Input) Faults() []error { return in.faults }

// Err is ErrUnreadable once anything has been refused.
func (in *Input) Err() error {
	if len(in.faults) > 0 {
		return ErrUnreadable
	}
	return nil
}
