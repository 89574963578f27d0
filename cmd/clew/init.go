package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"clew/cmd/internal/batch"
	"clew/cmd/internal/render"
	"clew/data"
)

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init DIR",
		Short: "Write a copy of the shipped world, to edit",
		Long: `Write a copy of the shipped world into a new or empty folder: the town, the items,
the monsters and the levels, as maze files and TOML.`,
		Example: `  clew init myworld
  clew check myworld
  clew play myworld`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			folder := args[0]
			if entries, _ := os.ReadDir(folder); len(entries) > 0 {
				return fmt.Errorf("%s: the folder is not empty, so nothing was written", folder)
			}
			if err := os.CopyFS(folder, data.Files); err != nil {
				return batch.FileError(folder, err)
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote the world to %s. Edit it, then:\n  clew check %[1]s\n  clew play %[1]s\n", render.Clean(folder))
			return nil
		},
	}
}
