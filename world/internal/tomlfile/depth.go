package tomlfile

import "strings"

// maxDepth limits brackets within brackets, and the parts of a dotted key. The library's
// memory grows with the square of either, so a small file could use it all.
const maxDepth = 16

// firstLineTooDeep returns the first line that is nested past the limit, or 0.
func firstLineTooDeep(text string) int {
	brackets, dots := 0, 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '#', '"', '\'':
			i += commentOrStringLength(text[i:]) - 1
		case '[', '{':
			brackets++
		case ']', '}':
			brackets--
		case '.':
			dots++
		case '\n', ',', '=':
			dots = 0
		}
		if max(brackets, dots) > maxDepth {
			return strings.Count(text[:i], "\n") + 1
		}
	}
	return 0
}

// commentOrStringLength measures the one that text starts with.
func commentOrStringLength(text string) int {
	mark := text[:1]
	long := strings.HasPrefix(text, `"""`) || strings.HasPrefix(text, "'''")
	if long {
		mark = text[:3]
	}
	for i := len(mark); i < len(text); i++ {
		switch {
		case text[i] == '\n' && !long:
			return i
		case text[i] == '\\' && mark[0] == '"':
			i++ // past the escaped character
		case mark != "#" && strings.HasPrefix(text[i:], mark):
			// A long string may end in quotes of its own.
			return len(text) - len(strings.TrimLeft(text[i:], mark))
		}
	}
	return len(text)
}
