package verbs

import (
	"slices"
	"strings"
	"unicode"
)

// These search plain words, for the times when the parser's reading of a line is not enough.

// lettersOf splits text into its runs of letters, in lower case.
func lettersOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

func lastWord(text string) string { return text[strings.LastIndexByte(text, ' ')+1:] }

func hasAny(words, wanted []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(wanted, word) })
}

func containsOnly(words, allowed []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(allowed, word) })
}

// hasNoun reports whether a noun is among some words, whether as one or as many.
func hasNoun(words []string, noun string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return word == noun || word == noun+"s" || word+"s" == noun })
}

// namesThing reports whether some words hold the noun of a name, or one of its other words.
func namesThing(words []string, name string, others []string) bool {
	return hasPhrase(words, lastWord(name)) || slices.ContainsFunc(others, func(other string) bool { return hasPhrase(words, other) })
}

// hasPhrase reports whether each word of a phrase is among some words.
func hasPhrase(words []string, phrase string) bool {
	wanted := lettersOf(phrase)
	for _, word := range wanted {
		if !hasNoun(words, word) {
			return false
		}
	}
	return len(wanted) > 0
}

// saysToType reports whether an author's text marks a command as one to type.
func saysToType(text, command string) bool { return strings.Contains(text, "`"+command+"`") }
