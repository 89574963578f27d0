// Command clew is a text adventure in a maze, a server for it, and a toolbox for maze files.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/show/text"
)

const version = "1.1.0"

func init() {
	cobra.EnableCommandSorting = false // help lists them in the order of need
}

func main() {
	root := rootCommand()
	err := root.Execute()
	os.Exit(reportEnding(err, root.ErrOrStderr()))
}

func rootCommand() *cobra.Command {
	// A bare "clew" plays, and takes play's flags.
	root := playCommand()
	root.Use = "clew"
	root.Short = "A text adventure in a maze, in this terminal, in a browser or over SSH"
	root.Long = `clew is a text adventure in a maze, a server for it, and a toolbox for mazes.
By itself it is "clew play". For a command's flags, try "clew COMMAND --help".
There are also "clew --version", and "clew completion" for your shell's Tab key.`
	root.Version = version
	root.Args = nil
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.SetFlagErrorFunc(explainFlagError)
	root.SetUsageFunc(printUsage)
	addGroup(root, "For players", playCommand(), webCommand())
	addGroup(root, "For hosts", serveCommand(), backupCommand(), restoreCommand())
	addGroup(root, "For teachers and students", genCommand(), solveCommand(), verifyCommand(), arenaCommand(),
		gradeCommand(), worksheetCommand(), progressCommand())
	addGroup(root, "For world makers", initCommand(), checkCommand(), convertCommand())
	return root
}

// The exit statuses of failure.
const (
	statusNo    = 1
	statusError = 2
)

// errAnswerIsNo ends a command that has said what is amiss: a goal not reached, or faults found.
var errAnswerIsNo = errors.New("the answer is no")

// answer turns a tool's result into its command's. An error outranks a no.
func answer(yes bool, err error) error {
	if err == nil && !yes {
		return errAnswerIsNo
	}
	return err
}

// reportEnding prints an error that has not explained itself, and gives the exit status.
func reportEnding(err error, stderr io.Writer) int {
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errAnswerIsNo):
		return statusNo
	case errors.Is(err, mazeio.ErrUnreadable):
		return statusError
	}
	printError(stderr, err)
	return statusError
}

// printError prints an error, which may quote a file's name or contents.
func printError(stderr io.Writer, err error) {
	for line := range strings.Lines(err.Error()) {
		fmt.Fprintln(stderr, text.Clean(strings.TrimSuffix(line, "\n")))
	}
}
