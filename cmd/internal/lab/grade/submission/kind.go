package submission

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"clew/cmd/internal/textfile"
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

// A file is one of a submission's, with as much of it as tells its kind.
type file struct {
	name string
	head []byte
	// text is head as UTF-8, and code is Python's without its comments and strings.
	text, code string
	// holdsRequests is for a compiled program, which has no text.
	holdsRequests bool
}

func (f file) ending() string { return strings.ToLower(path.Ext(f.name)) }

func (f file) isPython() bool {
	firstLine, _, _ := strings.Cut(f.text, "\n")
	return f.ending() == ".py" || (strings.HasPrefix(firstLine, "#!") && strings.Contains(firstLine, "python"))
}

var (
	commentOrString = regexp.MustCompile(`(?s)#[^\n]*|""".*?"""|'''.*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`)
	karelImport     = regexp.MustCompile(`(?m)^\s*(?:from|import)\s+(?:karel|stanfordkarel|reeborg)`)
	// A solver's own move is likely to take arguments.
	karelCall = regexp.MustCompile(`(?:^|[^.\w])(move|turn_left|turn_right|(?:front|left|right)_is_(?:clear|blocked)|` +
		`wall_in_front|wall_on_right|at_goal|(?:no_)?beepers_present|put_beeper|pick_beeper|run_karel_program) *\( *(?:\)|\n|$)`)
	// mmsRequest wants one as text, or a call to mms's own library. Any solver may have a function called moveForward.
	mmsRequest = regexp.MustCompile(`(?:["']|\bAPI[._:]+|\becho )(?:moveForward|wall(?:Front|Left|Right)|mazeWidth)\b`)
	readsInput = regexp.MustCompile(`\b(?:argv|argparse|stdin|fileinput|pathlib|click|typer|environ|subprocess|open\s*\(|input\s*\()`)
	beginning  = regexp.MustCompile(`__main__|\bvoid\s+main\s*\(|\bint\s+main\s*\(|\bfn\s+main\s*\(|\bfunc\s+main\s*\(`)
)

// isKarel looks for Karel's import, or for one of Karel's words that the submission does not define for itself.
// It needs no valid Python, so that a program with a slip in it is still known for what it is.
func (f file) isKarel(files []file) bool {
	if karelImport.MatchString(f.code) {
		return true
	}
	seen := map[string]bool{}
	for _, match := range karelCall.FindAllStringSubmatch(f.code, -1) {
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

func (f file) speaksMMS() bool { return f.holdsRequests || mmsRequest.MatchString(f.text) }

// kindOf is empty for Python that shows no sign of any kind.
func kindOf(files []file) Kind {
	isKarel := func(f file) bool { return f.isKarel(files) }
	readsMaze := func(f file) bool { return !f.isPython() || readsInput.MatchString(f.code) }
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
	undecided := map[*Submission]bool{} // and whether it prints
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
			undecided[s] = slices.ContainsFunc(files, func(f file) bool { return strings.Contains(f.code, "print") })
		}
		s.chooseProgram(files, options.Main)
	}
	// Python that neither reads a maze nor moves a mouse is most likely an attempt at what the class was set.
	for s, prints := range undecided {
		s.Kind = Karel
		if counts[Command] > counts[Karel] || (counts[Karel] == 0 && prints) {
			s.Kind = Command
		}
	}
}

// readCandidates reads the files that could be a program. With none, it sets the Problem.
func (s *Submission) readCandidates(main string) (files []file) {
	var others []file
	for _, name := range s.Files {
		if isLibrary(name) {
			continue
		}
		f := s.readFile(name)
		_, isKnown := languages[f.ending()]
		isKarelAsText := f.ending() == ".txt" && len(s.Files) == 1 && f.isKarel([]file{f})
		if isKnown || isExecutable(f.head) || isKarelAsText || isCalled(name, main) {
			files = append(files, f)
		} else if len(others) < 2 {
			others = append(others, file{name: name, head: f.head, text: f.text})
		}
	}
	switch {
	case len(files) > 0:
		return files
	case len(others) == 1 && !bytes.Contains(others[0].head, []byte{0}) && !isDocument(others[0]):
		return others // which --run may know how to start
	case len(s.Files) == 0:
		s.Problem = "nothing was handed in"
	default:
		s.Problem = "it holds no program, only " + listNames(s.Files)
	}
	return nil
}

func isDocument(f file) bool {
	return slices.Contains([]string{".pdf", ".doc", ".docx", ".rtf", ".odt", ".html", ".md", ".png", ".jpg", ".ipynb"}, f.ending())
}

// isLibrary knows the folders that come with a course's starter code or a package manager.
func isLibrary(name string) bool {
	isInLibrary := strings.HasPrefix(name, "node_modules/") || strings.Contains(name, "site-packages/")
	isKarels := strings.HasPrefix(name, "karel/") || strings.HasPrefix(name, "stanfordkarel/")
	return isInLibrary || isKarels || path.Base(name) == "stanfordkarel.py" || path.Base(name) == "__init__.py"
}

// readFile gives a file that cannot be read no contents. Running it will tell the reason.
func (s *Submission) readFile(name string) file {
	const mostText, mostBinary = 256 << 10, 8 << 20
	f := file{name: name}
	opened, err := os.Open(filepath.Join(s.Folder, filepath.FromSlash(name)))
	if err != nil {
		return f
	}
	defer opened.Close()
	f.head, _ = io.ReadAll(io.LimitReader(opened, mostText))
	if isCompiled(f.head) {
		rest, _ := io.ReadAll(io.LimitReader(opened, mostBinary))
		whole := slices.Concat(f.head, rest)
		f.holdsRequests = bytes.Contains(whole, []byte("moveForward")) && bytes.Contains(whole, []byte("wallFront"))
		return f
	}
	f.text = textfile.Decode(f.head)
	if f.isPython() || f.ending() == ".txt" {
		f.code = commentOrString.ReplaceAllString(f.text, `""`)
	}
	return f
}
