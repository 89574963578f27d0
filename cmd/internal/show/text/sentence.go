package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Sentence gives a clause, such as an error's text, a capital and one full stop.
func Sentence(clause string) string {
	if clause == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(clause)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(clause[size:], ".") + "."
}
