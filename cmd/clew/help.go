package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const helpWidth = 80

// addGroup adds commands under a heading that says who needs them.
func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, cmd := range commands {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}

func commandsIn(root *cobra.Command, group *cobra.Group) (commands []*cobra.Command) {
	for _, cmd := range root.Commands() {
		if cmd.GroupID == group.ID {
			commands = append(commands, cmd)
		}
	}
	return commands
}

// printUsage prints what follows a command's description in its help.
func printUsage(cmd *cobra.Command) error {
	out := cmd.OutOrStderr()
	if !cmd.HasParent() {
		printGroups(out, cmd)
		return nil
	}
	fmt.Fprintf(out, "Usage:\n  %s\n", cmd.UseLine())
	if cmd.HasExample() {
		fmt.Fprintf(out, "\nExamples:\n%s\n", cmd.Example)
	}
	if cmd.HasSubCommands() {
		fmt.Fprintln(out, "\nCommands:")
		printCommands(out, cmd.Commands())
	}
	for _, section := range flagSections(cmd) {
		fmt.Fprintf(out, "\n%s:\n%s", section.title, section.flags.FlagUsagesWrapped(helpWidth))
	}
	return nil
}

func printGroups(out io.Writer, root *cobra.Command) {
	for _, group := range root.Groups() {
		fmt.Fprintf(out, "%s:\n", group.Title)
		printCommands(out, commandsIn(root, group))
	}
}

func printCommands(out io.Writer, commands []*cobra.Command) {
	for _, cmd := range commands {
		fmt.Fprintf(out, "  %-11s %s\n", cmd.Name(), cmd.Short)
	}
}

// definition is one entry of a list in a command's help, with its meaning wrapped from a column.
func definition(term, meaning string, column int) string {
	wrapped := ansi.Wordwrap(meaning, helpWidth-column, "")
	return fmt.Sprintf("  %-*s", column-2, term) + strings.ReplaceAll(wrapped, "\n", "\n"+strings.Repeat(" ", column))
}

// readingAnnotation marks a flag that says how to read maze files. Most commands have these, and few people need them.
const readingAnnotation = "clew_reading"

func markAsReading(cmd *cobra.Command, names ...string) {
	for _, name := range names {
		cobra.CheckErr(cmd.Flags().SetAnnotation(name, readingAnnotation, nil))
	}
}

type flagSection struct {
	title string
	flags *pflag.FlagSet
}

// flagSections puts a command's own flags before those for reading mazes.
func flagSections(cmd *cobra.Command) []flagSection {
	own := flagSection{"Flags", &pflag.FlagSet{}}
	reading := flagSection{"Flags for reading maze files", &pflag.FlagSet{}}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if _, isReading := flag.Annotations[readingAnnotation]; isReading {
			reading.flags.AddFlag(flag)
		} else {
			own.flags.AddFlag(flag)
		}
	})
	if !reading.flags.HasFlags() {
		return []flagSection{own}
	}
	return []flagSection{own, reading}
}
