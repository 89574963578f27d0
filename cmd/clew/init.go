package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"clew/cmd/internal/lab/newworld"
	"clew/cmd/internal/show/text"
	"clew/data"
)

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init DIR",
		Short: "Write a copy of the shipped world, to edit",
		Long: `Write a copy of the shipped world into a new or empty folder: the town, the
items, the monsters, the levels and the stories, as maze files and TOML. The
copy gets an id of its own, so playing it leaves your other saves alone.`,
		Example: `  clew init myworld
  clew check myworld
  clew play myworld`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := newworld.Write(args[0], data.Files); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote the world to %s. Edit it, then:\n  clew check %[1]s\n  clew play %[1]s\n", text.Clean(args[0]))
			return nil
		},
	}
}
