package main

import (
	"os"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"clew/cmd/internal/gradebook"
	"clew/cmd/internal/lab/layout"
)

type progressFlags struct {
	db string
	formatFlags
}

func progressCommand() *cobra.Command {
	var f progressFlags
	cmd := &cobra.Command{
		Use:   "progress --db FILE",
		Short: "List how far each player has come in the game",
		Long: `List how far every character in a database has come, and who has not begun.
It changes nothing, and the server may be running.

Reached is the deepest level entered, or the ending. Done counts the levels
finished, and Seen is the time since the last move. CSV and JSON have more.`,
		Example: `  clew progress --db class.db
  clew progress --db class.db --csv > marks.csv`,
		Args:    cobra.NoArgs,
		PreRunE: flagsFromEnvironment,
		RunE:    f.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&f.db, "db", "", "the `FILE` to read, which \"clew serve\" names as it starts (or CLEW_DB)")
	flags.BoolVar(&f.csv, "csv", false, "print CSV, for a spreadsheet")
	flags.BoolVar(&f.json, "json", false, "print a JSON object a line")
	return cmd
}

func (f *progressFlags) run(cmd *cobra.Command, _ []string) error {
	if f.db == "" {
		return errNoDatabase
	}
	format, err := f.format()
	if err != nil {
		return err
	}
	shipped, err := loadShippedWorld()
	if err != nil {
		return err
	}
	book, err := gradebook.Read(f.db, shipped)
	switch {
	case err != nil:
		return err
	case format == layout.AsJSON:
		return book.WriteJSON(cmd.OutOrStdout())
	case format == layout.AsCSV:
		return book.WriteCSV(cmd.OutOrStdout())
	}
	width, _, _ := term.GetSize(int(os.Stdout.Fd())) // 0 if it is no terminal
	return book.WriteTable(cmd.OutOrStdout(), width, time.Now())
}
