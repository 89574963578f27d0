package main

import (
	"errors"

	"github.com/spf13/cobra"

	"clew/cmd/internal/lab/layout"
	"clew/cmd/internal/show/picture"
)

// formatFlags are the --json and --csv of a command that prints a table.
type formatFlags struct{ json, csv bool }

func (f formatFlags) format() (layout.Format, error) {
	switch {
	case f.json && f.csv:
		return 0, errors.New("choose one of --json and --csv")
	case f.json:
		return layout.AsJSON, nil
	case f.csv:
		return layout.AsCSV, nil
	}
	return layout.AsTable, nil
}

// addPictureFormat adds the --format of a command that draws runs.
func addPictureFormat(cmd *cobra.Command, format *string) {
	cmd.Flags().StringVar(format, "format", "", "the `kind` of picture to put in a folder: png (the default), svg or gif")
	completeWith(cmd, "format", []picture.Kind{picture.PNG, picture.SVG, picture.GIF})
}
