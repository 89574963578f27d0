package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"clew/cmd/internal/show/text"
	"clew/store"
)

var errNoDatabase = errors.New(`name the database with --db FILE; "clew serve" prints its path as it starts`)

func backupCommand() *cobra.Command {
	var db string
	cmd := &cobra.Command{
		Use:   "backup --db FILE OUT",
		Short: "Copy a database, even while a server is using it",
		Long: `Write a consistent copy of a database to the new file OUT, without stopping the
game. "clew restore" puts it back, and "clew serve --backup-dir DIR" takes
backups by itself.`,
		Example: `  clew backup --db class.db monday.db
  CLEW_DB=/var/lib/clew/clew.db clew backup "clew-$(date +%F).db"`,
		Args:    cobra.ExactArgs(1),
		PreRunE: flagsFromEnvironment,
		RunE:    func(cmd *cobra.Command, args []string) error { return backUp(db, args[0], cmd.OutOrStdout()) },
	}
	cmd.Flags().StringVar(&db, "db", "", "the `FILE` to copy, which \"clew serve\" names as it starts (or CLEW_DB)")
	return cmd
}

func backUp(db, out string, report io.Writer) error {
	switch {
	case db == "":
		return errNoDatabase
	case out == "-":
		return errors.New("a backup goes to a file, and not to standard output")
	}
	if err := store.Backup(db, out); err != nil {
		return err
	}
	_, err := fmt.Fprintln(report, text.Clean("Copied "+db+" to "+out+"."))
	return err
}
