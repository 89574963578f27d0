package main

import (
	"go/ast"
	"go/token"
	"testing"
)

// TestPlainGo holds the rules of style that the linters do not.
func TestPlainGo(t *testing.T) {
	t.Parallel()
	files, positions := goFiles(t)
	for _, file := range files {
		for node := range ast.Preorder(file) {
			if fault := styleFault(node); fault != "" {
				t.Errorf("%v: %s", positions.Position(node.Pos()), fault)
			}
		}
	}
}

// styleFault is empty for a node that has none.
func styleFault(node ast.Node) string {
	const busyHeader = "the header must only declare what is tested: give this step a line of its own"
	switch node := node.(type) {
	case *ast.IfStmt:
		if !onlyDeclares(node.Init, node.Cond) {
			return busyHeader
		}
	case *ast.SwitchStmt:
		if !onlyDeclares(node.Init, testedBy(node)...) {
			return busyHeader
		}
	case *ast.CaseClause:
		if len(node.Body) == 0 {
			return "an empty case steers silently: return early, and say why"
		}
	}
	return ""
}

func testedBy(statement *ast.SwitchStmt) (tested []ast.Expr) {
	if statement.Tag != nil {
		return []ast.Expr{statement.Tag}
	}
	for _, clause := range statement.Body.List {
		tested = append(tested, clause.(*ast.CaseClause).List...)
	}
	return tested
}

// onlyDeclares reports whether a header's statement, if there is one, declares a name that is then tested.
func onlyDeclares(header ast.Stmt, tested ...ast.Expr) bool {
	if header == nil {
		return true
	}
	declaration, ok := header.(*ast.AssignStmt)
	if !ok || declaration.Tok != token.DEFINE {
		return false
	}
	testedNames := namesIn(tested)
	for name := range namesIn(declaration.Lhs) {
		if testedNames[name] {
			return true
		}
	}
	return false
}

func namesIn(expressions []ast.Expr) map[string]bool {
	names := map[string]bool{}
	for _, expression := range expressions {
		for node := range ast.Preorder(expression) {
			if name, ok := node.(*ast.Ident); ok {
				names[name.Name] = true
			}
		}
	}
	return names
}
