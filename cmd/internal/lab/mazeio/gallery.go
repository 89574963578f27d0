package mazeio

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"clew/cmd/internal/show/picture"
	"clew/world/fileerr"
)

// A Gallery is where pictures of runs go: one file, or a folder with a file for each run.
type Gallery struct {
	path     string
	isFolder bool
	// kind is that of the pictures in a folder.
	kind picture.Kind
	// mazes are the input's files, which no picture may replace.
	mazes []os.FileInfo
	// taken holds the names used so far, in lower case because some file systems ignore it.
	taken map[string]bool
}

// NewGallery takes the values of -o and --format. It makes the folder, if there is to be one.
func NewGallery(in *Input, path, format string, severalRuns bool) (*Gallery, error) {
	kind, known := picture.KindOf("." + cmp.Or(format, string(picture.PNG)))
	if !known {
		return nil, fmt.Errorf("--format: %q is no kind of picture: choose from png, svg and gif", format)
	}
	if path == "" {
		return nil, fmt.Errorf("--format %s needs -o, to say where the pictures go", kind)
	}
	g := &Gallery{path: path, kind: kind, taken: map[string]bool{}}
	for _, source := range in.sources {
		if info, err := os.Stat(source.path); err == nil {
			g.mazes = append(g.mazes, info)
		}
	}
	var err error
	g.isFolder, err = g.meansFolder(format != "", severalRuns)
	if err != nil {
		return nil, fmt.Errorf("-o %s: %w", path, err)
	}
	if g.isFolder {
		if err := os.MkdirAll(path, 0o777); err != nil {
			return nil, fileerr.Named(path, err)
		}
	}
	return g, nil
}

// meansFolder tells a folder from one picture, and refuses a path that suits neither.
func (g *Gallery) meansFolder(kindNamed, severalRuns bool) (bool, error) {
	named, isPicture := picture.KindOf(g.path)
	switch {
	case isFolderPath(g.path):
		return true, nil
	case isForResults(g.path):
		return false, errors.New("-o draws pictures (.png, .svg or .gif); the results go to standard output, to save with >")
	case severalRuns && isPicture:
		return false, fmt.Errorf("several runs give a picture each, so name a folder, as in: -o pictures --format %s", named)
	case severalRuns:
		return true, nil
	case !isPicture:
		return false, errors.New("a picture's name ends in .png, .svg or .gif")
	case kindNamed && g.kind != named:
		return false, fmt.Errorf("the ending disagrees with --format %s", g.kind)
	}
	return false, nil
}

// isFolderPath reports whether a path is a folder, or is written as one.
func isFolderPath(path string) bool {
	if os.IsPathSeparator(path[len(path)-1]) {
		return true
	}
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// isForResults reports whether a path looks meant for the report.
func isForResults(path string) bool {
	ending := strings.ToLower(filepath.Ext(path))
	return path == Standard || slices.Contains([]string{".csv", ".json", ".txt"}, ending)
}

// TakePath gives the file for a run's picture. In a folder that is maze.png, with the suffix
// before its ending, and a number where two would clash.
func (g *Gallery) TakePath(mazeName, suffix string) string {
	if !g.isFolder {
		return g.path
	}
	stem := strings.TrimSuffix(filepath.Base(mazeName), filepath.Ext(mazeName))
	if stem == Standard || stem == "" {
		stem = "maze"
	}
	stem += suffix
	name := stem
	for n := 2; g.taken[strings.ToLower(name)]; n++ {
		name = stem + "-" + strconv.Itoa(n)
	}
	g.taken[strings.ToLower(name)] = true
	return filepath.Join(g.path, name+"."+string(g.kind))
}

// Save draws a picture at a path from TakePath, and may run beside that.
func (g *Gallery) Save(path string, subject picture.Subject) error {
	if g.isMaze(path) {
		return fmt.Errorf("%s: the picture would overwrite a maze: give -o another name", path)
	}
	if subject.Maze != nil {
		if err := checkRoomToDraw(path, subject.Maze); err != nil {
			return err
		}
	}
	return picture.Save(path, subject)
}

func (g *Gallery) isMaze(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	return slices.ContainsFunc(g.mazes, func(input os.FileInfo) bool { return os.SameFile(input, info) })
}
