package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"clew/cmd/internal/lab/progress"
	"clew/cmd/internal/show/picture"
	"clew/cmd/internal/show/text"
	"clew/store/atomicfile"
	"clew/world/fileerr"
	"clew/world/maze"
	"clew/world/mazefile"
)

func convertCommand() *cobra.Command {
	var input mazeFlags
	var format string
	cmd := &cobra.Command{
		Use:   "convert IN OUT",
		Short: "Write a maze in another format, or as a picture",
		Long: `Write a maze in another format, or as a picture. Thin walls become squares,
and squares thin walls, as the format needs. IN and OUT may be - for standard
input and output.

Without --format, OUT's ending decides:

  .txt            walls if the walls are thin, otherwise grid
  .map .maz .num  walls, maz and num, for micromouse tools
  .png            a pixel a square (--format picture draws it large)
  .svg .gif       a picture`,
		Example: `  clew convert japan.maz japan.txt
  clew convert maze.txt maze.png
  clew convert maze.txt - --format header
  clew convert maze.txt worksheet.svg`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 {
				return fmt.Errorf("convert takes two names, IN and OUT, but was given %d", len(args))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error { return convert(cmd, &input, args[0], args[1], format) },
	}
	input.addFormat(cmd)
	input.addEnds(cmd)
	addOutputFormat(cmd, &format)
	return cmd
}

func convert(cmd *cobra.Command, input *mazeFlags, from, to, format string) error {
	out, err := chooseOutput(to, format)
	if err != nil {
		return err
	}
	if info, err := os.Stat(from); from != "-" && err == nil && info.IsDir() {
		return fmt.Errorf("%s: convert takes one maze, not a folder", from)
	}
	in, err := input.open(cmd, []string{from})
	if err != nil {
		return err
	}
	bar := progress.Start(cmd.ErrOrStderr(), "converting", 0)
	defer bar.Finish()
	in.stderr = bar.Above(in.stderr)
	for file := range in.all() {
		if out.format == "" && file.Maze.Thin() {
			out.format = mazefile.Walls
		}
		return out.write(cmd, file.Maze, bar)
	}
	return in.err()
}

// mazeOutput is where gen and convert put a maze, and as what.
type mazeOutput struct {
	path string
	// With neither a picture nor a format, it is written as a grid.
	picture picture.Kind
	format  mazefile.Format
}

// largePNG is the --format for a PNG picture, as opposed to a pixel a square.
const largePNG = "picture"

func outputFormats() []string {
	var names []string
	for _, format := range mazefile.WritableFormats() {
		names = append(names, string(format))
	}
	return append(names, string(picture.SVG), string(picture.GIF), largePNG)
}

func addOutputFormat(cmd *cobra.Command, format *string) {
	cmd.Flags().StringVar(format, "format", "", "write this `format`: "+strings.Join(outputFormats(), ", "))
	completeWith(cmd, "format", outputFormats())
}

func chooseOutput(path, format string) (mazeOutput, error) {
	out, choices := mazeOutput{path: path}, strings.Join(outputFormats(), ", ")
	name := strings.ToLower(format)
	if format == "" {
		switch name = strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")); name {
		case "", "txt":
			return out, nil
		case "map":
			name = string(mazefile.Walls)
		}
	}
	switch {
	case name == largePNG:
		out.picture = picture.PNG
	case name == string(picture.SVG) || name == string(picture.GIF):
		out.picture = picture.Kind(name)
	case slices.Contains(outputFormats(), name):
		out.format = mazefile.Format(name)
	case format == "":
		return out, fmt.Errorf("%s: the ending names no format that can be written: give --format, one of %s", path, choices)
	default:
		return out, fmt.Errorf("--format: %q cannot be written: choose from %s", format, choices)
	}
	return out, nil
}

func (out mazeOutput) write(cmd *cobra.Command, m *maze.Maze, bar *progress.Bar) error {
	if out.format == "" {
		out.format = mazefile.Grid
	}
	var warnings []string
	write := func(w io.Writer) (err error) {
		if out.picture != "" {
			return picture.Write(w, out.picture, picture.Subject{Maze: m})
		}
		warnings, err = mazefile.Write(out.path, w, m, out.format)
		return err
	}
	var err error
	if out.path == "-" {
		bar.Finish()
		err = write(cmd.OutOrStdout())
	} else {
		err = fileerr.Named(out.path, atomicfile.Replace(out.path, write))
		bar.Finish()
	}
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		fmt.Fprintln(cmd.ErrOrStderr(), text.Clean(out.path+": warning: "+warning))
	}
	return nil
}
