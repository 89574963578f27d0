package grade

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"clew/cmd/internal/lab/arena"
	"clew/cmd/internal/lab/grade/submission"
	"clew/cmd/internal/lab/lazy"
	"clew/cmd/internal/lab/verify"
	"clew/cmd/internal/show/text"
)

func judgeOutput(t *task, output arena.Output) attempt {
	if output.Ending != arena.Exited && output.Ending != arena.Crashed {
		how := cmp.Or(outcomes[output.Ending], notRun)
		return failure(how, withCause(output.Why, how, output.Log))
	}
	verdict, err := t.Check(output.Stdout)
	if errors.Is(err, verify.ErrNoAnswer) && len(output.Log) > 0 {
		// Many a solver says "no solution" by raising it.
		raised, raisedErr := t.Check([]byte(output.Log[len(output.Log)-1]))
		if raisedErr == nil && raised.Form == verify.NoRoute {
			verdict, err = raised, nil
		}
	}
	a := attempt{Verdict: verdict, outcome: wrong}
	hasRaised := output.Ending == arena.Crashed && slices.ContainsFunc(output.Log, namesError().MatchString)
	switch {
	case hasRaised && (verdict.IsBare || err != nil):
		a = failure(crashed, withCause(output.Why, crashed, output.Log))
		if slices.ContainsFunc(output.Log, namesEndOfInput().MatchString) {
			a.Notes = []string{"nothing is typed in: the maze's path is the program's last argument"}
		}
	case verdict.Correct:
		a.outcome = right
	case output.Ending == arena.Crashed && verdict.Form != verify.NoRoute:
		a.outcome = crashed
		a.Reason = withCause(output.Why, crashed, output.Log)
	case err != nil:
		return failure(noAnswer, err.Error())
	}
	return a
}

// withCause adds the line of a crashed program's log that most likely names its error.
func withCause(why string, how outcome, log []string) string {
	if how != crashed || len(log) == 0 {
		return why
	}
	cause := log[len(log)-1]
	for _, line := range log {
		if namesError().MatchString(line) {
			cause = line
		}
	}
	return fmt.Sprintf("%s: %.120s", why, strings.TrimSpace(cause))
}

var (
	namesError      = lazy.Regexp(`^\S*(?:Error|Exception|panic)\b`)
	namesEndOfInput = lazy.Regexp(`\b(?:EOFError|NoSuchElementException)\b`)
)

// withoutFolder takes the scratch folder out of the paths in a program's words.
func withoutFolder(lines []string, s *submission.Submission) []string {
	folders := regexp.MustCompile(`(?:` + regexp.QuoteMeta(s.Folder) + `|` + regexp.QuoteMeta(s.Scratch) + `.\d+).`)
	for i, line := range lines {
		lines[i] = folders.ReplaceAllString(line, "")
	}
	return lines
}

// lastLines is as much of a program's output as a page shows.
func lastLines(output string) (lines []string) {
	const mostLines, mostBytes = 40, 4096
	tail := strings.Clone(output[max(0, len(output)-mostBytes):])
	if strings.TrimSpace(tail) == "" {
		return nil
	}
	lines = strings.Split(strings.TrimRight(strings.ToValidUTF8(tail, "?"), "\r\n"), "\n")
	if len(lines) > mostLines || len(tail) < len(output) {
		lines = append([]string{"..."}, lines[max(0, len(lines)-mostLines):]...)
	}
	return lines
}

// cleanLines makes a program's output safe to show.
func cleanLines(lines []string) string {
	cleaned := make([]string, len(lines))
	for i, line := range lines {
		cleaned[i] = text.Clean(strings.ReplaceAll(ansi.Strip(strings.TrimSuffix(line, "\r")), "\t", "    "))
	}
	return strings.Join(cleaned, "\n")
}
