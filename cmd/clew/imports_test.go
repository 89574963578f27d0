package main

import (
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
	"cmd":          {"cmd/internal", "game", "store", "world", "data"},
	"game/host":    {"game", "store", "world"},
	"game":         {"game/view", "parser", "world"},
	"game/view":    {"world/maze"},
	"parser":       {"world/maze"},
	"store":        {"store/atomicfile", "world"},
	"world":        {"world"},
	"world/maze":   {},
	"world/mouse":  {"world/maze"},
	"data":         {},
	"cmd/internal": {"cmd/internal", "game", "store", "world"},
}

// mustNotImport keeps I/O and the clock out of the rules, and programs out of reach of the SSH door.
var mustNotImport = map[string][]string{
	"game":                   {"os", "io", "net", "time", "database/sql", "github.com"},
	"parser":                 {"os", "io", "net", "time", "database/sql"},
	"game/host":              {"net", "database/sql", "os/exec"},
	"cmd/internal":           {"os/exec", "clew/cmd/internal/lab"},
	"cmd/internal/lab":       {"os/exec", "clew/cmd/internal/lab/arena"},
	"cmd/internal/lab/arena": {},
}

func within(name, folder string) bool { return name == folder || strings.HasPrefix(name, folder+"/") }

func isWithinAny(name string, rules map[string][]string, importer string) bool {
	for ; importer != "."; importer = path.Dir(importer) {
		if folders, ok := rules[importer]; ok {
			return slices.ContainsFunc(folders, func(folder string) bool { return within(name, folder) })
		}
	}
	return false
}

func TestImportsRunOneWay(t *testing.T) {
	checked := 0
	err := fs.WalkDir(os.DirFS(repository), ".", func(name string, _ fs.DirEntry, err error) error {
		if path.Base(name) == "testdata" {
			return fs.SkipDir
		}
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join(repository, name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			ours, isOurs := strings.CutPrefix(imported, "clew/")
			if isOurs && !isWithinAny(ours, mayImport, path.Dir(name)) || isWithinAny(imported, mustNotImport, path.Dir(name)) {
				t.Errorf("%s imports %s", name, imported)
			}
			checked++
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}
