package mouse

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Lookup finds a mouse by name. It ignores case, accents, spaces and
// punctuation, and knows common other names such as "right", "bfs" and "A*".
func Lookup(name string) (Mouse, bool) {
	key := fold(name)
	for _, m := range All() {
		if key == fold(m.Name) || slices.Contains(m.aliases, key) {
			return m, true
		}
	}
	return Mouse{}, false
}

// fold reduces a name to its letters and digits, without a last word that says nothing.
func fold(name string) string {
	key := strings.Map(foldRune, norm.NFD.String(name))
	for _, suffix := range []string{"mouse", "rule", "search", "algorithm"} {
		if key != "micromouse" {
			key = strings.TrimSuffix(key, suffix)
		}
	}
	return key
}

// foldRune keeps the star of A*, and gives -1 for what is dropped.
func foldRune(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '*' {
		return unicode.ToLower(r)
	}
	return -1
}
