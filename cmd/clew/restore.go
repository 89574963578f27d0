package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"clew/cmd/internal/show/text"
	"clew/store"
)

func restoreCommand() *cobra.Command {
	var db string
	cmd := &cobra.Command{
		Use:   "restore --db FILE BACKUP",
		Short: "Check a backup and put it in a database's place",
		Long: `Check a backup and put a copy of it in a database's place. Stop the server
first. What was there is kept beside it, as FILE.before-restore-1, -2 and so on.`,
		Example: `  clew restore --db class.db monday.db
  clew restore --db class.db class.db.before-restore-1    # undo that`,
		Args:    cobra.ExactArgs(1),
		PreRunE: flagsFromEnvironment,
		RunE:    func(cmd *cobra.Command, args []string) error { return restoreBackup(db, args[0], cmd.OutOrStdout()) },
	}
	cmd.Flags().StringVar(&db, "db", "", "the `FILE` to replace, which \"clew serve\" names as it starts (or CLEW_DB)")
	return cmd
}

func restoreBackup(db, backup string, report io.Writer) error {
	switch {
	case db == "":
		return errNoDatabase
	case backup == "-":
		return errors.New("a backup is read from a file, and not from standard input")
	}
	kept, err := store.Restore(db, backup)
	if err == nil {
		fmt.Fprintln(report, text.Clean("Restored "+db+" from "+backup+"."))
	}
	if kept != "" {
		fmt.Fprintln(report, text.Clean("What was there is kept as "+kept+"."))
	}
	return err
}
