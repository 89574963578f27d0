package parser

import (
	"slices"
	"strings"
)

// The tokens that punctuation becomes.
const (
	stop  = ";" // always ends a command
	comma = "," // ends a command, or joins a list
	dot   = "." // with no space round it: "n.e" is two commands, "blue.potion" one thing

	quoteMark = `"` // any kind of quote, at the start of a line
)

// span is a range of bytes in the line.
type span struct{ start, end int }

func (s span) in(line string) string { return line[s.start:s.end] }
func (s span) isEmpty() bool         { return s.start == s.end }

// token is a word in lower case, or a mark.
type token struct {
	word string
	span
}

func (t token) joins() bool     { return t.word == comma || t.word == "and" }
func (t token) ends() bool      { return t.word == stop || t.word == "then" }
func (t token) separates() bool { return t.joins() || t.ends() || t.word == dot }

// significant drops, in place, the tokens that never change what a command means.
func significant(tokens []token) []token {
	return slices.DeleteFunc(tokens, func(t token) bool { return anywhere[t.word] })
}

func join(words []token) string {
	parts := make([]string, len(words))
	for i, t := range words {
		parts[i] = t.word
	}
	return strings.Join(parts, " ")
}

// extent is the part of the line that words cover.
func extent(words []token) span { return span{words[0].start, words[len(words)-1].end} }

func containsWord(words []token, word string) bool {
	return slices.ContainsFunc(words, func(t token) bool { return t.word == word })
}

func containsAny(words []token, members wordSet) bool {
	return slices.ContainsFunc(words, func(t token) bool { return members[t.word] })
}

// containsOnly reports whether every word is in one of some sets.
func containsOnly(words []token, sets ...wordSet) bool {
	for _, t := range words {
		if !slices.ContainsFunc(sets, func(members wordSet) bool { return members[t.word] }) {
			return false
		}
	}
	return true
}
