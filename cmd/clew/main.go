// Command clew is a text adventure in a maze, a server for it, and a toolbox for maze files.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"clew/cmd/internal/show/text"
)

const version = "1.0.0"

func main() {
	root := rootCommand()
	os.Exit(exitStatus(root.Execute(), root.ErrOrStderr()))
}

func rootCommand() *cobra.Command {
	// A bare "clew" plays, and takes play's flags.
	root := playCommand()
	root.Use = "clew"
	root.Short = "A text adventure in a maze, over SSH or in this terminal"
	root.Long = `clew is a text adventure in a maze, a server for playing it together over SSH,
and a toolbox for maze files. By itself it is "clew play".`
	root.Version = version
	root.Args = nil
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.AddCommand(playCommand(), serveCommand(), solveCommand(), genCommand(), convertCommand(),
		checkCommand(), initCommand(), arenaCommand(), backupCommand())
	return root
}

// A command that has already explained itself returns one of these to set the exit status.
var (
	errFailed   = errors.New("the answer is no") // status 1: a goal not reached, or faults found
	errBadInput = errors.New("unreadable input") // status 2, like every other error
)

func exitStatus(err error, stderr io.Writer) int {
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errBadInput):
		return 2
	case errors.Is(err, errFailed):
		return 1
	}
	complain(stderr, err)
	return 2
}

// complain prints an error, which may quote a file's name or contents.
func complain(stderr io.Writer, err error) {
	for line := range strings.Lines(err.Error()) {
		fmt.Fprintln(stderr, text.Clean(strings.TrimSuffix(line, "\n")))
	}
}
