package parser

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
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

// token is a word in lower case, or a mark.
type token struct {
	word string
	span
}

func (t token) joins() bool     { return t.word == comma || t.word == "and" }
func (t token) ends() bool      { return t.word == stop || t.word == "then" }
func (t token) separates() bool { return t.joins() || t.ends() || t.word == dot }

// lex splits a line into tokens. Characters that mean nothing to the grammar count as spaces.
func lex(line string) []token {
	tokens := make([]token, 0, 4)
	for at := 0; at < len(line); {
		r, size := utf8.DecodeRuneInString(line[at:])
		end := at + size
		switch {
		case isWordRune(r) || r == '-' && digitAt(line, end) && !touches(tokens, at):
			end = wordEnd(line, end)
			tokens = appendWord(tokens, line[at:end], span{at, end})
		case len(tokens) == 0 && sigil(r, line[end:]) != "":
			tokens = append(tokens, token{sigil(r, line[end:]), span{at, end}})
		case r == '.' && touches(tokens, at) && wordAt(line, end):
			tokens = appendDot(tokens, span{at, end})
		case strings.ContainsRune(".;!?…。\n", r):
			tokens = append(tokens, token{stop, span{at, end}})
		case r == ',' || r == '&':
			tokens = append(tokens, token{comma, span{at, end}})
		}
		at = end
	}
	return tokens
}

// sigil gives the word for a mark that is a verb at the start of a line.
func sigil(r rune, rest string) string {
	switch {
	case isApostrophe(r) || strings.ContainsRune(`"“”„`, r):
		return quoteMark
	case r == '?', r == ':' && (rest == "" || wordAt(strings.TrimLeft(rest, " "), 0)):
		return string(r)
	}
	return ""
}

func isWordRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '_'
}

func isApostrophe(r rune) bool { return r == '\'' || r == '’' || r == '‘' || r == '´' }
func isDigit(b byte) bool      { return '0' <= b && b <= '9' }

func digitAt(line string, at int) bool { return at < len(line) && isDigit(line[at]) }

func wordAt(line string, at int) bool {
	r, _ := utf8.DecodeRuneInString(line[at:])
	return isWordRune(r)
}

func touches(tokens []token, at int) bool {
	return len(tokens) > 0 && tokens[len(tokens)-1].end == at && !tokens[len(tokens)-1].separates()
}

// wordEnd keeps "don't", "1,000" and "2.5" whole, so that no number is read as a different one.
func wordEnd(line string, at int) int {
	for at < len(line) {
		r, size := utf8.DecodeRuneInString(line[at:])
		inNumber := isDigit(line[at-1]) && (r == '.' && digitAt(line, at+1) || r == ',' && isThousands(line[at+1:]))
		inWord := isWordRune(r) || isApostrophe(r) && wordAt(line, at+size)
		if !inWord && !inNumber {
			break
		}
		at += size
	}
	return at
}

func isThousands(s string) bool {
	return digitAt(s, 0) && digitAt(s, 1) && digitAt(s, 2) && !digitAt(s, 3)
}

func appendWord(tokens []token, typed string, at span) []token {
	if isDigit(typed[0]) {
		if walk := speedwalk(typed, at.start); walk != nil {
			return append(tokens, walk...)
		}
	}
	word := strings.Map(fold, typed)
	pair, contracted := contractions[word]
	if strings.Contains(word, "'") && !contracted {
		word = strings.ReplaceAll(word, "'", "")
		pair, contracted = contractions[word]
	}
	if contracted {
		return append(tokens, token{pair[0], at}, token{pair[1], at})
	}
	if last := len(tokens) - 1; last >= 0 && (word == "east" || word == "west") && diagonals[tokens[last].word+word] {
		tokens[last] = token{tokens[last].word + word, span{tokens[last].start, at.end}}
		return tokens
	}
	return append(tokens, token{word, at})
}

func fold(r rune) rune {
	if isApostrophe(r) {
		return '\''
	}
	return unicode.ToLower(r)
}

// speedwalk reads "3n" as "3 n", and "3n2e" as "3 n; 2 e". It gives nil for any other word.
func speedwalk(typed string, offset int) []token {
	if _, isOrdinal := ordinal(strings.ToLower(typed)); isOrdinal {
		return nil
	}
	var walk []token
	for at := 0; at < len(typed); at++ {
		start := at
		for digitAt(typed, at) {
			at++
		}
		if at == len(typed) || !strings.ContainsRune("neswudNESWUD", rune(typed[at])) {
			return nil
		}
		if start > 0 {
			walk = append(walk, token{stop, span{offset + start, offset + start}})
		}
		if at > start {
			walk = append(walk, token{typed[start:at], span{offset + start, offset + at}})
		}
		walk = append(walk, token{strings.ToLower(typed[at : at+1]), span{offset + at, offset + at + 1}})
	}
	return walk
}

// appendDot reads "2.key" as "2th key" and "all.gem" as "all gem".
func appendDot(tokens []token, at span) []token {
	last := &tokens[len(tokens)-1]
	switch {
	case strings.Trim(last.word, "0123456789") == "":
		last.word += "th"
	case last.word != "all":
		tokens = append(tokens, token{dot, at})
	}
	return tokens
}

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

func extent(words []token) span { return span{words[0].start, words[len(words)-1].end} }
