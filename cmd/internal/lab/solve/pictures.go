package solve

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/show/picture"
	"clew/world/fileerr"
	"clew/world/mouse"
)

// pictures draws each run, in the one file or the folder that Options.PicturePath names.
type pictures struct {
	in       *mazeio.Input
	options  Options
	inFolder bool
	// kind is that of the pictures in a folder.
	kind picture.Kind
	// mazes are the input's files, which no picture may replace.
	mazes []os.FileInfo
	// taken holds the names used so far, in lower case because some file systems ignore it.
	taken map[string]bool
}

// newPictures makes the folder, if there is to be one.
func newPictures(in *mazeio.Input, options Options) (*pictures, error) {
	kind, known := picture.KindOf("." + cmp.Or(options.PictureFormat, string(picture.PNG)))
	if !known {
		return nil, fmt.Errorf("--format: %q is no kind of picture: choose from png, svg and gif", options.PictureFormat)
	}
	if options.PicturePath == "" {
		return nil, fmt.Errorf("--format %s needs -o, to say where the pictures go", kind)
	}
	p := &pictures{in: in, options: options, kind: kind, taken: map[string]bool{}}
	for _, path := range in.Paths() {
		if info, err := os.Stat(path); err == nil {
			p.mazes = append(p.mazes, info)
		}
	}
	var err error
	p.inFolder, err = p.meansFolder(options.PicturePath)
	if err != nil {
		return nil, fmt.Errorf("-o %s: %w", options.PicturePath, err)
	}
	if p.inFolder {
		if err := os.MkdirAll(options.PicturePath, 0o777); err != nil {
			return nil, fileerr.Named(options.PicturePath, err)
		}
	}
	return p, nil
}

// meansFolder tells a folder from one picture, and refuses a path that suits neither.
func (p *pictures) meansFolder(path string) (bool, error) {
	named, isPicture := picture.KindOf(path)
	several := p.options.SeveralRuns(p.in)
	switch {
	case isFolderPath(path):
		return true, nil
	case isForResults(path):
		return false, errors.New("-o draws pictures (.png, .svg or .gif); the results go to standard output, to save with >")
	case several && isPicture:
		return false, fmt.Errorf("several runs give a picture each, so name a folder, as in: -o pictures --format %s", named)
	case several:
		return true, nil
	case !isPicture:
		return false, errors.New("a picture's name ends in .png, .svg or .gif")
	case p.options.PictureFormat != "" && p.kind != named:
		return false, fmt.Errorf("the ending disagrees with --format %s", p.kind)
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
	return path == mazeio.Standard || slices.Contains([]string{".csv", ".json", ".txt"}, ending)
}

func (p *pictures) save(r run) {
	replay := func(observe func(mouse.Action) bool) {
		r.mouse.Run(r.file.Maze, mouse.Options{Seed: p.options.Seed, Observe: observe})
	}
	suffix := ""
	if len(p.options.Mice) > 1 {
		suffix = "-" + r.mouse.Name
	}
	p.draw(r.file.Name, suffix, picture.Subject{Maze: r.file.Maze, Route: r.result.Path, Run: replay})
}

func (p *pictures) savePuzzle(r puzzleRun) {
	puzzle := &picture.Puzzle{Puzzle: r.file.Puzzle, Route: r.route(), NoRoute: !r.record.Solved}
	p.draw(r.file.Name, "", picture.Subject{Puzzle: puzzle})
}

// draw reports a failure as it would a bad maze, so that the other runs go on.
func (p *pictures) draw(mazeName, suffix string, subject picture.Subject) {
	path := p.options.PicturePath
	if p.inFolder {
		path = filepath.Join(path, p.takeName(mazeName, suffix))
	}
	if p.isMaze(path) {
		p.in.Refuse(fmt.Errorf("%s: the picture would overwrite a maze: give -o another name", path))
		return
	}
	if subject.Maze != nil {
		if err := mazeio.CheckRoomToDraw(path, subject.Maze); err != nil {
			p.in.Refuse(err)
			return
		}
	}
	if err := picture.Save(path, subject); err != nil {
		p.in.Refuse(err)
	}
}

func (p *pictures) isMaze(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	return slices.ContainsFunc(p.mazes, func(input os.FileInfo) bool { return os.SameFile(input, info) })
}

// takeName gives maze.png, with the suffix before its ending, and a number where two would clash.
func (p *pictures) takeName(mazeName, suffix string) string {
	stem := strings.TrimSuffix(filepath.Base(mazeName), filepath.Ext(mazeName))
	if stem == mazeio.Standard || stem == "" {
		stem = "maze"
	}
	stem += suffix
	name := stem
	for n := 2; p.taken[strings.ToLower(name)]; n++ {
		name = stem + "-" + strconv.Itoa(n)
	}
	p.taken[strings.ToLower(name)] = true
	return name + "." + string(p.kind)
}
