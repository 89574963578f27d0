package parser

import "strings"

type wordSet map[string]bool

// set makes a set of the words that spaces part.
func set(words string) wordSet {
	members := wordSet{}
	for word := range strings.FieldsSeq(words) {
		members[word] = true
	}
	return members
}

// phraseSet holds phrases by their first word.
type phraseSet map[string][][]string

// phrases makes a set of the phrases that commas part.
func phrases(list string) phraseSet {
	all := phraseSet{}
	for phrase := range strings.SplitSeq(list, ",") {
		words := strings.Fields(phrase)
		all[words[0]] = append(all[words[0]], words)
	}
	return all
}

// opening is the length of the longest phrase that words start with, or 0.
func (s phraseSet) opening(words []token) int {
	if len(words) == 0 {
		return 0
	}
	longest := 0
	for _, phrase := range s[words[0].word] {
		n := 0
		for n < len(phrase) && n < len(words) && words[n].word == phrase[n] {
			n++
		}
		if n == len(phrase) {
			longest = max(longest, n)
		}
	}
	return longest
}

// holds reports whether words are one of the phrases.
func (s phraseSet) holds(words []token) bool { return len(words) > 0 && s.opening(words) == len(words) }
