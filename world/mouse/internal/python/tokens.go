package python

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
)

type tokenKind uint8

const (
	spaceToken tokenKind = iota
	newlineToken
	quotedToken
	unclosedToken
	nameToken
	numberToken
	signToken
	strayToken
)

type token struct {
	kind tokenKind
	text string
	line int
}

type tokenPattern struct {
	kind tokenKind
	*regexp.Regexp
}

// patterns are tried in order. The last matches any character. They wait for a program, so that no other command pays for them.
var patterns = sync.OnceValue(func() []tokenPattern {
	return []tokenPattern{
		{spaceToken, regexp.MustCompile(`^(?:[ \t]+|#.*|\\\n)`)},
		{newlineToken, regexp.MustCompile(`^\n`)},
		{quotedToken, regexp.MustCompile(`^(?si)[rubf]{0,2}(?:"""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?''')`)},
		{unclosedToken, regexp.MustCompile(`^(?i)[rubf]{0,2}(?:"""|''')`)},
		{quotedToken, regexp.MustCompile(`^(?si)[rubf]{0,2}(?:"(?:\\.|[^\\"\n])*"|'(?:\\.|[^\\'\n])*')`)},
		{unclosedToken, regexp.MustCompile(`^["']`)},
		{nameToken, regexp.MustCompile(`^[\pL_][\pL\d_]*`)},
		{numberToken, regexp.MustCompile(`^\.?\d[\w.]*`)},
		{signToken, regexp.MustCompile(`^(?:\.\.\.|->|&&|\|\||(?:\*\*|//|<<|>>|[-+*/%&|^@<>=!:])=?|[()\[\]{},;.~])`)},
		{strayToken, regexp.MustCompile(`^(?s).`)},
	}
})

func firstToken(text string, line int) token {
	for _, pattern := range patterns() {
		if found := pattern.FindString(text); found != "" {
			return token{pattern.kind, found, line}
		}
	}
	return token{strayToken, text, line}
}

// nesting is 1 for an opening bracket, -1 for a closing one, and otherwise 0.
func (t token) nesting() int {
	switch t.text {
	case "(", "[", "{":
		return 1
	case ")", "]", "}":
		return -1
	}
	return 0
}

// A logicalLine goes on past a line end that is in brackets. It has at least one token, and none that is space.
type logicalLine struct {
	indent string
	tokens []token
}

func (l logicalLine) number() int { return l.tokens[0].line }

// A tokenizer gathers tokens into lines.
type tokenizer struct {
	lines   []logicalLine
	current logicalLine
	open    []token // brackets
}

func tokenize(text string, line int) ([]logicalLine, error) {
	var z tokenizer
	for text += "\n"; text != ""; {
		t := firstToken(text, line)
		if err := z.add(t); err != nil {
			return nil, err
		}
		text = text[len(t.text):]
		line += strings.Count(t.text, "\n")
	}
	if len(z.open) > 0 {
		return nil, unreadable(z.open[0].line, "a %s is opened here, and never closed", z.open[0].text)
	}
	z.endLine()
	return z.lines, nil
}

func (z *tokenizer) add(t token) error {
	switch t.kind {
	case unclosedToken:
		return unreadable(t.line, "the text that begins here has no closing quote")
	case strayToken:
		return strayCharacter(t)
	case newlineToken:
		z.endLine()
	case spaceToken:
		if len(z.current.tokens) == 0 && strings.Trim(t.text, " \t") == "" {
			z.current.indent = t.text
		}
	default:
		z.current.tokens = append(z.current.tokens, t)
		return z.matchBracket(t)
	}
	return nil
}

func (z *tokenizer) endLine() {
	if len(z.open) > 0 {
		return
	}
	if len(z.current.tokens) > 0 {
		z.lines = append(z.lines, z.current)
	}
	z.current = logicalLine{}
}

func (z *tokenizer) matchBracket(t token) error {
	switch {
	case t.nesting() > 0 && len(z.open) == maxNesting:
		return errorAt(t.line, PastLimit, "brackets go more than %s deep", strconv.Itoa(maxNesting))
	case t.nesting() > 0:
		z.open = append(z.open, t)
	case t.nesting() < 0 && len(z.open) == 0:
		return unreadable(t.line, "this %s closes a bracket that was never opened", t.text)
	case t.nesting() < 0:
		z.open = z.open[:len(z.open)-1]
	}
	return nil
}

func strayCharacter(t token) error {
	if strings.ContainsAny(t.text, "“”‘’") {
		return unreadable(t.line, `a word processor has curled this quote: write a straight " or '`)
	}
	return unreadable(t.line, "the character %s means nothing in Python: begin a remark with #", strconv.Quote(t.text))
}

// cutAt splits tokens at the first sign with that text that is outside brackets.
func cutAt(tokens []token, sign string) (before, after []token, found bool) {
	depth := 0
	for i, t := range tokens {
		if depth == 0 && t.text == sign {
			return tokens[:i], tokens[i+1:], true
		}
		depth += t.nesting()
	}
	return tokens, nil, false
}

// splitAt is cutAt for every such sign. It leaves out the parts that are empty.
func splitAt(tokens []token, sign string) (parts [][]token) {
	for len(tokens) > 0 {
		part, rest, _ := cutAt(tokens, sign)
		if len(part) > 0 {
			parts = append(parts, part)
		}
		tokens = rest
	}
	return parts
}
