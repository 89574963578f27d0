package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"clew/cmd/internal/show/picture"
	"clew/world/fileerr"
	"clew/world/mouse"
)

func (f *solveFlags) addPictures(cmd *cobra.Command) {
	cmd.Flags().StringVarP(&f.output, "output", "o", "", "draw the route in this .png or .svg `file`, or the run in a .gif; for several runs, a folder")
	cmd.Flags().StringVar(&f.pictureFormat, "format", "", "the `kind` of picture to put in a folder: png (the default), svg or gif")
	completeWith(cmd, "format", []picture.Kind{picture.PNG, picture.SVG, picture.GIF})
}

// solvePictures carries out -o. Its zero value draws nothing.
type solvePictures struct {
	solver *solver
	// ending is set where -o names a folder.
	ending string
	inputs []os.FileInfo
	// taken holds the names used so far, in lower case because some file systems ignore it.
	taken map[string]bool
}

func (s *solver) newPictures() (solvePictures, error) {
	if s.output == "" && s.pictureFormat == "" {
		return solvePictures{}, nil
	}
	p := solvePictures{solver: s, taken: map[string]bool{}}
	for _, source := range s.in.sources {
		if info, err := os.Stat(source.path); err == nil {
			p.inputs = append(p.inputs, info)
		}
	}
	kind, known := picture.KindOf("." + cmp.Or(s.pictureFormat, string(picture.PNG)))
	named, isPicture := picture.KindOf(s.output)
	info, err := os.Stat(s.output)
	isFolder := err == nil && info.IsDir() || s.output != "" && os.IsPathSeparator(s.output[len(s.output)-1])
	switch {
	case !known:
		return p, fmt.Errorf("--format: %q is no kind of picture: choose from png, svg and gif", s.pictureFormat)
	case s.output == "":
		return p, fmt.Errorf("--format %s needs -o, to say where the pictures go", kind)
	case isFolder:
	case s.output == "-" || slices.Contains([]string{".csv", ".json", ".txt"}, strings.ToLower(filepath.Ext(s.output))):
		return p, fmt.Errorf("-o %s: -o draws pictures (.png, .svg or .gif); the results go to standard output, to save with >", s.output)
	case s.several() && isPicture:
		return p, fmt.Errorf("-o %s: several runs give a picture each, so name a folder, as in: -o pictures --format %s", s.output, named)
	case !s.several() && !isPicture:
		return p, fmt.Errorf("-o %s: a picture's name ends in .png, .svg or .gif", s.output)
	case isPicture && s.pictureFormat != "" && kind != named:
		return p, fmt.Errorf("-o %s: the ending disagrees with --format %s", s.output, kind)
	case isPicture:
		return p, nil
	}
	p.ending = "." + string(kind)
	if err := os.MkdirAll(s.output, 0o777); err != nil {
		return p, fileerr.Named(s.output, err)
	}
	return p, nil
}

// save reports a failure as it would a bad maze, so that the other runs go on.
func (p solvePictures) save(run solveRun) {
	s := p.solver
	if s == nil {
		return
	}
	path := s.output
	if p.ending != "" {
		path = filepath.Join(path, p.nameFor(run))
	}
	if info, err := os.Stat(path); err == nil && slices.ContainsFunc(p.inputs, func(in os.FileInfo) bool { return os.SameFile(in, info) }) {
		s.in.refuse(fmt.Errorf("%s: the picture would overwrite a maze: give -o another name", path))
		return
	}
	err := picture.Save(path, picture.Subject{Maze: run.file.Maze, Route: run.result.Path, Run: func(observe func(mouse.Action) bool) {
		run.mouse.Run(run.file.Maze, mouse.Options{Seed: s.seed, Observe: observe})
	}})
	if err != nil {
		s.in.refuse(err)
	}
}

// nameFor gives maze.png, with the mouse's name where there are several, and a number where two would clash.
func (p solvePictures) nameFor(run solveRun) string {
	stem := strings.TrimSuffix(filepath.Base(run.file.Name), filepath.Ext(run.file.Name))
	if stem == "-" || stem == "" {
		stem = "maze"
	}
	if len(p.solver.mice) > 1 {
		stem += "-" + run.mouse.Name
	}
	name := stem
	for n := 2; p.taken[strings.ToLower(name)]; n++ {
		name = stem + "-" + strconv.Itoa(n)
	}
	p.taken[strings.ToLower(name)] = true
	return name + p.ending
}
