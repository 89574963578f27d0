package submission

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"clew/cmd/internal/lab/lazy"
)

// A Kind is a way for a program to be given a maze. Scripts depend on the values.
type Kind string

// The kinds.
const (
	// Karel is Python for Karel or Reeborg, which is taught to a mouse and never started.
	Karel Kind = "karel"
	// MMS speaks the arena's protocol.
	MMS Kind = "mms"
	// Command is given the maze's path, and prints an answer.
	Command Kind = "command"
)

// Kinds lists them all.
func Kinds() []Kind { return []Kind{Karel, MMS, Command} }

// ParseKind finds a kind by its name. An empty name stands for any.
func ParseKind(name string) (Kind, error) {
	kind := Kind(strings.ToLower(name))
	if kind != "" && !slices.Contains(Kinds(), kind) {
		return "", fmt.Errorf("there is no kind called %q; choose from karel, mms and command", name)
	}
	return kind, nil
}

var (
	commentOrString = lazy.Regexp(`(?s)#[^\n]*|""".*?"""|'''.*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`)
	karelImport     = lazy.Regexp(`(?m)^\s*(?:from|import)\s+(?:karel|stanfordkarel|reeborg)`)
	// A solver's own move is likely to take arguments.
	karelCall = lazy.Regexp(`(?:^|[^.\w])(move|turn_left|turn_right|(?:front|left|right)_is_(?:clear|blocked)|` +
		`wall_in_front|wall_on_right|at_goal|(?:no_)?beepers_present|put_beeper|pick_beeper|run_karel_program) *\( *(?:\)|\n|$)`)
	// mmsRequest wants one as text, or a call to mms's own library. Any solver may have a function called moveForward.
	mmsRequest = lazy.Regexp(`(?:["']|\bAPI[._:]+|\becho )(?:moveForward|wall(?:Front|Left|Right)|mazeWidth)\b`)
	readsInput = lazy.Regexp(`\b(?:argv|argparse|stdin|fileinput|pathlib|click|typer|environ|subprocess|open\s*\(|input\s*\()`)
	beginning  = lazy.Regexp(`__main__|\bvoid\s+main\s*\(|\bint\s+main\s*\(|\bfn\s+main\s*\(|\bfunc\s+main\s*\(`)
)

// isKarel looks for Karel's import, or for one of Karel's words that the submission does not define for itself.
// It needs no valid Python, so that a program with a slip in it is still known for what it is.
func (f file) isKarel(files []file) bool {
	if karelImport().MatchString(f.code) {
		return true
	}
	seen := map[string]bool{}
	for _, match := range karelCall().FindAllStringSubmatch(f.code, -1) {
		name := match[1]
		if seen[name] {
			continue
		}
		seen[name] = true
		definition := regexp.MustCompile(`(?:def (?:\w+\([\w, ]*)?|import [\w, ]*)\b` + name + `\b|\b` + name + ` *=[^=]`)
		if !slices.ContainsFunc(files, func(other file) bool { return definition.MatchString(other.code) }) {
			return true
		}
	}
	return false
}

func (f file) speaksMMS() bool { return f.holdsRequests || mmsRequest().MatchString(f.text) }

// kindOf is empty for Python that shows no sign of any kind.
func kindOf(files []file) Kind {
	isKarel := func(f file) bool { return f.isKarel(files) }
	readsMaze := func(f file) bool { return !f.isPython() || readsInput().MatchString(f.code) }
	switch {
	case slices.ContainsFunc(files, isKarel):
		return Karel
	case slices.ContainsFunc(files, file.speaksMMS):
		return MMS
	case slices.ContainsFunc(files, readsMaze):
		return Command
	}
	return ""
}

// identify gives each submission its kind and its program.
func identify(all []*Submission, options Options) {
	counts := map[Kind]int{}
	var undecided []*Submission
	prints := map[*Submission]bool{}
	for _, s := range all {
		if s.Problem != "" {
			continue
		}
		files := s.readCandidates(options.Main)
		if len(files) == 0 {
			continue
		}
		s.Kind = options.Kind
		if s.Kind == "" {
			s.Kind = kindOf(files)
		}
		counts[s.Kind]++
		if s.Kind == "" {
			undecided = append(undecided, s)
			prints[s] = slices.ContainsFunc(files, func(f file) bool { return strings.Contains(f.code, "print") })
		}
		s.chooseProgram(files, options.Main)
	}
	// Python that neither reads a maze nor moves a mouse is most likely an attempt at what the class was set.
	for _, s := range undecided {
		s.Kind = Karel
		if counts[Command] > counts[Karel] || (counts[Karel] == 0 && prints[s]) {
			s.Kind = Command
		}
	}
}
