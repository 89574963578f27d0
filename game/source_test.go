package game

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// inspect visits every node of the files of game/internal that match a pattern, apart from tests.
func inspect(t *testing.T, pattern string, visit func(ast.Node)) {
	t.Helper()
	files, err := filepath.Glob(filepath.Join("internal", filepath.FromSlash(pattern)))
	if err != nil || len(files) == 0 {
		t.Fatalf("no files match %s: %v", pattern, err)
	}
	for _, name := range files {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(node ast.Node) bool {
			visit(node)
			return true
		})
	}
}

// stringsIn lists the string literals of some files.
func stringsIn(t *testing.T, pattern string) (all []string) {
	inspect(t, pattern, func(node ast.Node) {
		if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
			text, _ := strconv.Unquote(literal.Value)
			all = append(all, text)
		}
	})
	return all
}

func TestRulesHoldNoSentence(t *testing.T) {
	for _, pattern := range []string{"rules/*.go", "plan/*.go", "event/*.go"} {
		for _, text := range stringsIn(t, pattern) {
			if strings.Contains(text, " ") {
				t.Errorf("%s has %q: words belong in narrate", pattern, text)
			}
		}
	}
}

// TestEveryEventHasWords looks in narrate for each event, reason, page, tip and kind of advice.
func TestEveryEventHasWords(t *testing.T) {
	narrated := map[string]bool{}
	inspect(t, "narrate/*.go", func(node ast.Node) {
		if selector, ok := node.(*ast.SelectorExpr); ok && nameOf(selector.X) == "event" {
			narrated[selector.Sel.Name] = true
		}
	})
	inspect(t, "event/*.go", func(node ast.Node) {
		for _, name := range needingWords(node) {
			if !narrated[name] {
				t.Errorf("event.%s has no words: give it a case in the file of its subject, in internal/narrate", name)
			}
		}
	})
}

// needingWords gives the type that a node makes an event, or the constants that it declares, apart from error codes.
func needingWords(node ast.Node) (names []string) {
	switch node := node.(type) {
	case *ast.FuncDecl:
		if node.Name.Name == "event" {
			names = append(names, nameOf(node.Recv.List[0].Type))
		}
	case *ast.ValueSpec:
		for _, name := range node.Names {
			if !strings.HasPrefix(name.Name, "Code") {
				names = append(names, name.Name)
			}
		}
	}
	return names
}

// nameOf is the name in T or *T, and is empty for anything else.
func nameOf(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.Ident:
		return expr.Name
	case *ast.StarExpr:
		return nameOf(expr.X)
	}
	return ""
}

func TestTheManualListsEveryErrorCodeAndKindOfNews(t *testing.T) {
	manual, err := os.ReadFile(filepath.Join("..", "docs", "json.md"))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{"event/codes.go", "event/people.go", "narrate/news.go"} {
		for _, text := range stringsIn(t, file) {
			isName := !strings.ContainsAny(text, "/ .:")
			if isName && !strings.Contains(string(manual), "`"+text+"`") {
				t.Errorf("docs/json.md does not list %q, from %s", text, file)
			}
		}
	}
}
