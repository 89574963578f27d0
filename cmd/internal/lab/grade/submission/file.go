package submission

import (
	"bytes"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"clew/cmd/internal/textfile"
)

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
		f.code = commentOrString().ReplaceAllString(f.text, `""`)
	}
	return f
}
