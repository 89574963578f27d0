package main

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"clew/cmd/internal/show/text"
	"clew/data"
	"clew/world"
	"clew/world/fileerr"
)

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init DIR",
		Short: "Write a copy of the shipped world, to edit",
		Long: `Write a copy of the shipped world into a new or empty folder: the town, the items,
the monsters and the levels, as maze files and TOML. The copy gets an id of its
own, so playing it leaves your other saved games alone.`,
		Example: `  clew init myworld
  clew check myworld
  clew play myworld`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := writeWorld(args[0]); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote the world to %s. Edit it, then:\n  clew check %[1]s\n  clew play %[1]s\n", text.Clean(args[0]))
			return nil
		},
	}
}

func writeWorld(folder string) error {
	entries, _ := os.ReadDir(folder)
	// A new repository counts as empty.
	if slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return !strings.HasPrefix(entry.Name(), ".") }) {
		return fmt.Errorf("%s: the folder is not empty, so nothing was written", folder)
	}
	text, err := data.Files.ReadFile(world.MainFile)
	if err != nil {
		return err
	}
	text = regexp.MustCompile(`(?m)^id = .*$`).ReplaceAllLiteral(text, fmt.Appendf(nil, "id = %q", newWorldID(folder)))
	if err = os.CopyFS(folder, data.Files); err == nil {
		err = os.WriteFile(filepath.Join(folder, world.MainFile), text, 0o666)
	}
	if err != nil {
		return fileerr.Named(folder, err)
	}
	return nil
}

// newWorldID is the folder's name and a random ending, since the id chooses the save file and many folders share a name.
func newWorldID(folder string) string {
	if full, err := filepath.Abs(folder); err == nil {
		folder = full
	}
	words := regexp.MustCompile(`[a-z0-9]{1,10}`).FindAllString(strings.ToLower(filepath.Base(folder)), 3)
	return cmp.Or(strings.Join(words, "-"), "world") + "-" + strings.ToLower(rand.Text()[:6])
}
