package parser

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// significantTokens lexes what a player typed, without the words that never change what a command means.
func significantTokens(line string) []token {
	likelyCount := strings.Count(line, " ") + 1
	return significant(lexInto(make([]token, 0, likelyCount), line))
}

// lex splits a line into tokens. Characters that mean nothing to the grammar count as spaces.
func lex(line string) []token {
	// This is small enough to be inlined, which keeps the tokens of a thing's name off the heap.
	return lexInto(make([]token, 0, longestName), line)
}

// lexInto is lex, given an empty slice to fill.
func lexInto(tokens []token, line string) []token {
	for at := 0; at < len(line); {
		r, size := utf8.DecodeRuneInString(line[at:])
		end := at + size
		switch {
		case isWordRune(r), isMinusSign(line, at, tokens):
			end = wordEnd(line, end)
			tokens = appendWord(tokens, line[at:end], span{at, end})
		case len(tokens) == 0 && verbMark(r, line[end:]) != "":
			tokens = append(tokens, token{verbMark(r, line[end:]), span{at, end}})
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

// isMinusSign tells the "-" of "-3" from that of "level-3".
func isMinusSign(line string, at int, before []token) bool {
	return line[at] == '-' && digitAt(line, at+1) && !touches(before, at)
}

// verbMark gives the word for a mark that is a verb at the start of a line.
func verbMark(r rune, rest string) string {
	switch {
	case isQuoteMark(r):
		return quoteMark
	case r == '?':
		return "?"
	case r == ':' && (rest == "" || wordAt(strings.TrimLeft(rest, " "), 0)):
		return ":" // but not in ":)"
	}
	return ""
}

func isWordRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '_'
}

func isApostrophe(r rune) bool { return r == '\'' || r == '’' || r == '‘' || r == '´' }
func isQuoteMark(r rune) bool  { return isApostrophe(r) || strings.ContainsRune(`"“”„`, r) }
func isDigit(b byte) bool      { return '0' <= b && b <= '9' }

func digitAt(line string, at int) bool { return at < len(line) && isDigit(line[at]) }

func wordAt(line string, at int) bool {
	r, _ := utf8.DecodeRuneInString(line[at:])
	return isWordRune(r)
}

// touches reports whether the last token is a word that ends just at a place in the line.
func touches(tokens []token, at int) bool {
	return len(tokens) > 0 && tokens[len(tokens)-1].end == at && !tokens[len(tokens)-1].separates()
}

// wordEnd keeps "don't", "1,000" and "2.5" whole, so that no number is read as a different one.
func wordEnd(line string, at int) int {
	for at < len(line) {
		r, size := utf8.DecodeRuneInString(line[at:])
		innerApostrophe := isApostrophe(r) && wordAt(line, at+size)
		if !isWordRune(r) && !innerApostrophe && !isMarkInNumber(line, at) {
			break
		}
		at += size
	}
	return at
}

// isMarkInNumber reports whether line[at] is a decimal point or parts the thousands.
func isMarkInNumber(line string, at int) bool {
	switch line[at] {
	case '.':
		return isDigit(line[at-1]) && digitAt(line, at+1)
	case ',':
		return isDigit(line[at-1]) && isThousands(line[at+1:])
	}
	return false
}

func isThousands(s string) bool {
	return digitAt(s, 0) && digitAt(s, 1) && digitAt(s, 2) && !digitAt(s, 3)
}

// appendWord adds the tokens that one typed word stands for.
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
	if len(tokens) > 0 && (word == "east" || word == "west") {
		// "north east" and "north-east" are one word.
		if last := &tokens[len(tokens)-1]; diagonals[last.word+word] {
			last.word += word
			last.end = at.end
			return tokens
		}
	}
	return append(tokens, token{word, at})
}

// fold gives a letter in lower case, and any apostrophe as the plain one.
func fold(r rune) rune {
	switch {
	case 'a' <= r && r <= 'z':
		return r // the commonest case, made quick
	case isApostrophe(r):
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
	case isNumeral(last.word):
		last.word += "th"
	case last.word != "all":
		tokens = append(tokens, token{dot, at})
	}
	return tokens
}
