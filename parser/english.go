package parser

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

// englishText is the lower-case words of SCOWL's small American list, sorted, without those that only add an "s" to
// another. Its terms are in english/COPYRIGHT.
//
//go:embed english/words.txt
var englishText string

var english = sync.OnceValue(func() []string { return strings.Fields(englishText) })

// isEnglish reports whether a word is a common one. Someone who types one has most likely meant it, so it is never
// silently taken for another.
func isEnglish(word string) bool {
	isListed := func(word string) bool {
		_, found := slices.BinarySearch(english(), word)
		return found
	}
	return isListed(word) || len(word) > 3 && isListed(strings.TrimSuffix(word, "s"))
}

// repairsEnglish reports whether the reading takes a common word, other than its first, for a slip.
func (rd *reading) repairsEnglish() bool {
	return slices.ContainsFunc(rd.repairs, func(e edit) bool {
		typed := strings.ToLower(e.in(rd.line))
		return e.start > rd.whole.start && len(typed) > shortWord && isEnglish(typed)
	})
}
