package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// repository is the top of the source tree.
const repository = "../.."

// mayImport lists what each package, and those below it, may import of the others. The longest match counts.
var mayImport = map[string][]string{
	"cmd":                {"cmd/internal", "game", "store", "world", "data"},
	"cmd/internal/lobby": {"cmd/internal/lobby", "cmd/internal/textfile", "cmd/internal/show/text", "game", "store", "world"},
	"cmd/internal/door":  {"cmd/internal/door", "cmd/internal/lobby", "cmd/internal/show", "cmd/internal/textfile", "game", "store/atomicfile", "world"},
	"cmd/internal/lab":   {"cmd/internal/lab", "cmd/internal/show", "cmd/internal/door/terminal", "cmd/internal/textfile", "game/view", "store/atomicfile", "world"},
	"cmd/internal/show":  {"cmd/internal/show", "cmd/internal/lobby/pace", "cmd/internal/door/terminal", "game/view", "store/atomicfile", "world"},
	"cmd/internal":       {"game", "store", "world"},

	"cmd/internal/lab/online": {"cmd/internal/lab", "cmd/internal/lobby/pace", "cmd/internal/show", "game/view", "world"},

	"cmd/internal/gradebook": {"cmd/internal/lab/spreadsheet", "cmd/internal/show/text", "store", "world"},
	"cmd/internal/saves":     {"cmd/internal/datadir", "cmd/internal/show/text", "store", "world"},

	"game/host":             {"game", "store", "world"},
	"game":                  {"game/internal", "game/view", "parser", "world"},
	"game/internal/verbs":   {"game/internal/plan", "game/internal/rules", "game/internal/race", "game/internal/event", "game/view", "parser", "world"},
	"game/internal/narrate": {"game/internal/plan", "game/internal/rules", "game/internal/event", "game/view", "world"},
	"game/internal/plan":    {"game/internal/rules", "game/internal/event", "world"},
	"game/internal/rules":   {"game/internal/race", "game/internal/event", "world"},
	"game/internal/race":    {"game/internal/event", "game/view", "world"},
	"game/internal/event":   {"game/view", "parser", "world"},
	"game/view":             {"world/maze", "world/logic", "world/mouse"},

	"parser":      {"world/maze"},
	"store":       {"store/atomicfile", "world"},
	"world":       {"world"},
	"world/maze":  {},
	"world/logic": {"world/maze"},
	"world/mouse": {"world/maze", "world/mouse/internal", "world/internal/typo"},
	"data":        {},
}

// mustNotImport keeps I/O and the clock out of the game, and other programs out of reach of the doors.
var mustNotImport = map[string][]string{
	"game":                   {"os", "net", "time", "database/sql", "github.com"},
	"game/internal":          {"os", "io", "net", "time", "database/sql", "github.com"},
	"game/host":              {"net", "database/sql", "os/exec"},
	"parser":                 {"os", "io", "net", "time", "database/sql"},
	"cmd/internal":           {"os/exec"},
	"cmd/internal/lab":       {"os/exec", "clew/cmd/internal/lab/arena", "clew/cmd/internal/lab/grade"},
	"cmd/internal/lab/grade": {"os/exec"},
	"cmd/internal/lab/arena": {},
}

func within(name, folder string) bool { return name == folder || strings.HasPrefix(name, folder+"/") }

// isListed reports whether an import is within any of the folders that some rules list for its importer.
func isListed(imported string, rules map[string][]string, importer string) bool {
	for ; importer != "."; importer = path.Dir(importer) {
		if folders, ok := rules[importer]; ok {
			return slices.ContainsFunc(folders, func(folder string) bool { return within(imported, folder) })
		}
	}
	return false
}

// goFiles parses every Go file of the repository, by its path from the top.
func goFiles(t *testing.T) (map[string]*ast.File, *token.FileSet) {
	t.Helper()
	files := map[string]*ast.File{}
	positions := token.NewFileSet()
	err := fs.WalkDir(os.DirFS(repository), ".", func(name string, _ fs.DirEntry, err error) error {
		if base := path.Base(name); base == "testdata" || base == "node_modules" {
			return fs.SkipDir
		}
		if err != nil || path.Ext(name) != ".go" {
			return err
		}
		files[name], err = parser.ParseFile(positions, path.Join(repository, name), nil, parser.SkipObjectResolution)
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("parsed %d files: %v", len(files), err)
	}
	return files, positions
}

func TestImportsRunOneWay(t *testing.T) {
	t.Parallel()
	files, _ := goFiles(t)
	for name, file := range files {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			ours, isOurs := strings.CutPrefix(imported, "clew/")
			if isOurs && !isListed(ours, mayImport, path.Dir(name)) {
				t.Errorf("%s imports %s, which is not in mayImport", name, imported)
			}
			if isListed(imported, mustNotImport, path.Dir(name)) {
				t.Errorf("%s imports %s, which is in mustNotImport", name, imported)
			}
		}
	}
}
