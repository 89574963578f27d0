package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"clew/cmd/internal/show/text"
	"clew/data"
	"clew/game"
	"clew/world"
)

// loadWorld reads a world folder, a folder of mazes or one maze. No path means the shipped world.
// Notes, such as files passed over, go to the command's standard error.
func loadWorld(cmd *cobra.Command, path string) (*world.World, error) {
	if folder, ok := worldFolder(path); ok {
		w, _, err := world.Check(os.DirFS(folder), folder, game.Typable)
		return w, err
	}
	shipped, err := world.Load(data.Files, "data")
	if err != nil || path == "" {
		return shipped, err
	}
	if path == "-" {
		return nil, errors.New("a game needs standard input for its commands, so save the maze to a file first")
	}
	in, err := new(mazeFlags).open(cmd, []string{path})
	if err != nil {
		return nil, err
	}
	files := slices.Collect(in.all())
	if len(files) == 0 {
		return nil, errBadInput
	}
	return shipped.WithMazes(files)
}

// worldFolder reports whether a path is a world's folder or its main file, and gives the folder.
func worldFolder(path string) (string, bool) {
	if filepath.Base(path) == world.MainFile {
		path = filepath.Dir(path)
	}
	return path, path != "" && world.IsFolder(os.DirFS(path))
}

// checkWorld prints a summary of the world in a folder. Its error is world.Faults.
func checkWorld(folder string, out io.Writer) error {
	w, notes, err := world.Check(os.DirFS(folder), folder, game.Typable)
	if err != nil {
		return err
	}
	fmt.Fprintln(out, text.Clean(folder+": the world has no faults"))
	fmt.Fprintf(out, "  town: %d places, %d shops\n", len(w.Town.Places), len(w.Shops))
	for _, level := range w.Levels {
		byMouse := "the right-hand mouse cannot solve it"
		if level.Par.Mouse >= 0 {
			byMouse = fmt.Sprintf("the right-hand mouse takes %d", level.Par.Mouse)
		}
		fmt.Fprintf(out, "  level %d, %s: %d x %d, fewest moves %d, %s\n",
			level.Number, text.Clean(level.Name), level.Maze.Rows(), level.Maze.Cols(), level.Par.Fewest, byMouse)
	}
	for _, note := range notes {
		fmt.Fprintln(out, text.Clean(note))
	}
	return nil
}
