package grade

import (
	"errors"
	"strings"

	"clew/cmd/internal/lab/arena"
	"clew/cmd/internal/lab/lazy"
)

// A placeholder becomes a variable of the environment, so that no file's name is ever read as shell.
const (
	programVariable    = "CLEW_PROGRAM"
	submissionVariable = "CLEW_SUBMISSION"
	mazeVariable       = "CLEW_MAZE"
)

var (
	variables = map[string]string{"{program}": programVariable, "{submission}": submissionVariable, "{}": submissionVariable, "{maze}": mazeVariable}
	// placeholder takes any quotes that were put round one, and the shell's own ${name}, which stays.
	placeholder = lazy.Regexp(`'\{[a-z]*\}'|"\{[a-z]*\}"|\$?\{[a-z]*\}`)
)

// CheckPlaceholders refuses a word in braces that looks meant for one and is not, such as {file}.
func CheckPlaceholders(line string) error {
	for _, found := range placeholder().FindAllString(line, -1) {
		isQuoted := found[0] != '{'
		if variables[found] == "" && !isQuoted {
			return errors.New("there is no placeholder " + found + "; choose from {program}, {submission} and {maze}")
		}
	}
	return nil
}

func expand(line string) string {
	return placeholder().ReplaceAllStringFunc(line, func(found string) string {
		if name := variables[strings.Trim(found, `'"`)]; name != "" {
			return arena.Variable(name)
		}
		return found
	})
}
