package python

import (
	"slices"
	"strings"

	"go.starlark.net/syntax"
)

// compilePrint lets texts be joined, as nowhere else: their pieces are printed in turn, and never become a value.
func (c *compiler) compilePrint(arguments []syntax.Expr) {
	site := printSite{separator: " ", end: "\n"}
	for _, argument := range arguments {
		keyword, e := keywordOf(argument)
		text, isText := textOf(e)
		switch {
		case keyword == "":
			site.pieces = append(site.pieces, c.compilePieces(e))
		case keyword == "sep" && isText:
			site.separator = text
		case keyword == "end" && isText:
			site.end = text
		case keyword != "flush":
			c.refuse("this use of " + keyword + "= in print")
		}
	}
	c.emit(printValues, len(c.prints))
	c.prints = append(c.prints, site)
}

// compilePieces returns how many values it leaves on the stack.
func (c *compiler) compilePieces(e syntax.Expr) (count int) {
	e = unbracketed(e)
	if c.isConversion(e) {
		for _, argument := range e.(*syntax.CallExpr).Args {
			count += c.compilePieces(argument)
		}
		return count
	}
	terms := operandsOf(e, syntax.PLUS)
	if len(terms) == 1 || !slices.ContainsFunc(terms, c.makesText) {
		c.compileExpression(e, printing)
		return 1
	}
	for _, term := range terms {
		count += c.compilePieces(term)
		if !c.makesText(term) {
			c.emit(expectText, 0)
		}
	}
	return count
}

func (c *compiler) isConversion(e syntax.Expr) bool {
	return calleeOf(e) == formatMark || c.isBuiltInCall(e, "str")
}

func (c *compiler) makesText(e syntax.Expr) bool {
	e = unbracketed(e)
	if terms := operandsOf(e, syntax.PLUS); len(terms) > 1 {
		return slices.ContainsFunc(terms, c.makesText)
	}
	_, isText := textOf(e)
	return isText || c.isConversion(e)
}

func (m *machine) print(site printSite) {
	var out strings.Builder
	add := func(text string) {
		text = text[:min(len(text), maxPrinted-m.printed)]
		m.printed += len(text)
		out.WriteString(text)
	}
	first := len(m.stack)
	for _, count := range site.pieces {
		first -= count
	}
	values := m.stack[first:]
	for i, count := range site.pieces {
		if i > 0 {
			add(site.separator)
		}
		for _, v := range values[:count] {
			add(m.show(v))
		}
		values = values[count:]
	}
	add(site.end)
	m.steps += len(site.pieces)
	m.stack = append(m.stack[:first], none)
	if out.Len() > 0 {
		m.host.Print(strings.ToValidUTF8(out.String(), ""))
	}
}
