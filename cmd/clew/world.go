package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/lab/progress"
	"clew/data"
	"clew/game"
	"clew/world"
	"clew/world/mazefile"
)

// loadWorld reads a world folder, a folder of mazes or one maze. No path means the shipped world.
// Notes, such as files passed over, go to the command's standard error. The options are for the mazes.
func loadWorld(cmd *cobra.Command, path string, options mazefile.Options) (*world.World, error) {
	folder, isWorld := worldFolder(path)
	hasNoMazes := isWorld || path == ""
	if hasNoMazes && options.Rules != nil {
		return nil, errors.New("--rules is for a maze or a folder of mazes, and not for a world")
	}
	if hasNoMazes && options.Legend != (mazefile.Legend{}) {
		return nil, errors.New("--wall, --floor, --start-mark and --goal-mark are for a maze or a folder of mazes, and not for a world")
	}
	if isWorld {
		w, _, err := checkWorld(cmd, folder)
		return w, err
	}
	shipped, err := loadShippedWorld()
	if err != nil {
		return nil, err
	}
	if path == "" {
		return shipped, nil
	}
	if path == mazeio.Standard {
		return nil, errors.New("a game needs standard input for its commands, so save the maze to a file first")
	}
	in, err := listMazes(cmd, []string{path}, options)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	in.ForGame = true
	loading := in.StartProgress("loading", progress.Unknown)
	defer loading.Finish()
	files := slices.Collect(in.All())
	if len(files) == 0 {
		return nil, mazeio.ErrUnreadable
	}
	return shipped.WithMazes(files)
}

func loadShippedWorld() (*world.World, error) { return world.Load(data.Files, "data") }

// checkWorld loads the world in a folder, and looks for every fault. Its error is world.Faults.
func checkWorld(cmd *cobra.Command, folder string) (w *world.World, notes []string, err error) {
	in, err := listMazes(cmd, nil, mazefile.Options{})
	if err != nil {
		return nil, nil, err
	}
	defer in.Close()
	loading := in.StartProgress("loading", progress.Unknown)
	defer loading.Finish()
	return game.Check(in.World(folder), folder)
}

// worldFolder reports whether a path is a world's folder or its main file, and gives the folder.
func worldFolder(path string) (folder string, isWorld bool) {
	if filepath.Base(path) == world.MainFile {
		path = filepath.Dir(path)
	}
	return path, path != "" && world.IsFolder(os.DirFS(path))
}

// optionalPath is the argument of a command that takes one or none.
func optionalPath(args []string) string {
	if len(args) == 0 {
		return ""
	}
	return args[0]
}
