package submission

import (
	"bytes"
	"path"
	"runtime"
	"slices"
	"strings"
)

// languages gives what runs a file with each ending. It is empty for source that must be compiled.
var languages = map[string]string{
	".py": python(), ".js": "node", ".mjs": "node", ".rb": "ruby", ".pl": "perl", ".php": "php", ".lua": "lua", ".r": "Rscript",
	".sh": "sh", ".java": "java", ".jar": "java -jar",
	".c": "", ".cc": "", ".cpp": "", ".cs": "", ".go": "", ".rs": "", ".kt": "", ".hs": "", ".ts": "", ".swift": "",
}

func python() string {
	if runtime.GOOS == "windows" {
		return "py"
	}
	return "python3"
}

func isCompiled(head []byte) bool {
	magics := []string{"\x7fELF", "\xcf\xfa\xed\xfe", "MZ\x90", "MZx"}
	return slices.ContainsFunc(magics, func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) })
}

func isExecutable(head []byte) bool { return isCompiled(head) || bytes.HasPrefix(head, []byte("#!")) }

// Interpreter gives the words that go before the program's path. It reports false for one that cannot be started as it is.
func (s *Submission) Interpreter() (words string, canStart bool) {
	ending := strings.ToLower(path.Ext(s.Program))
	namesItsShell := ending == ".sh" && isExecutable(s.Source)
	if languages[ending] != "" && !namesItsShell {
		return languages[ending], true
	}
	return "", isExecutable(s.Source)
}

func isCalled(name, wanted string) bool {
	return strings.EqualFold(name, wanted) || strings.EqualFold(path.Base(name), wanted)
}

// chooseProgram narrows the files down by one test after another, and passes over a test that none meets.
// It does not guess between those that are left.
func (s *Submission) chooseProgram(files []file, main string) {
	all := files
	stemIs := func(stems ...string) func(file) bool {
		return func(f file) bool {
			return slices.Contains(stems, strings.TrimSuffix(strings.ToLower(path.Base(f.name)), f.ending()))
		}
	}
	tests := []func(file) bool{
		func(f file) bool { return isCalled(f.name, main) },
		func(f file) bool { return s.Kind != Karel || f.isKarel(all) },
		func(f file) bool { return !strings.Contains(strings.ToLower(f.name), "test") },
		func(f file) bool { return isExecutable(f.head) || languages[f.ending()] != "" },
		func(f file) bool { return !f.isImportedBy(all) },
		stemIs("main"),
		func(f file) bool { return !strings.Contains(f.name, "/") },
		stemIs("solve", "solver", "solution", "mouse", "run"),
		func(f file) bool { return beginning().MatchString(f.text) },
	}
	for _, test := range tests {
		passed := slices.DeleteFunc(slices.Clone(files), func(f file) bool { return !test(f) })
		if len(passed) > 0 {
			files = passed
		}
	}
	if len(files) > 1 {
		var names []string
		for _, f := range files {
			names = append(names, f.name)
		}
		s.Problem = "it holds several programs (" + listNames(names) + "): name one with --main"
		return
	}
	s.Program = files[0].name
	s.Source = files[0].head
	s.text = files[0].text
}

// isImportedBy reports whether a file is a Python module that another one uses.
func (f file) isImportedBy(files []file) bool {
	module := strings.TrimSuffix(path.Base(f.name), ".py")
	usesIt := func(other file) bool { return other.name != f.name && other.imports(module) }
	return f.isPython() && slices.ContainsFunc(files, usesIt)
}

func (f file) imports(module string) bool {
	for line := range strings.Lines(f.code) {
		words := strings.Fields(strings.ReplaceAll(line, ",", " "))
		if len(words) < 2 {
			continue
		}
		importsWhole := words[0] == "import" && slices.Contains(words[1:], module)
		importsPart := words[0] == "from" && words[1] == module
		if importsWhole || importsPart {
			return true
		}
	}
	return false
}

func listNames(names []string) string {
	const most = 3
	if len(names) > most {
		return strings.Join(names[:most], ", ") + " and more"
	}
	return strings.Join(names, ", ")
}
