package parser

import (
	"strings"
	"unicode/utf8"
)

// unquote gives the inside of a line that is a command in quotes, as if copied from the help: "go north". Any other line
// in quotes is speech, and loses only its closing mark.
func (r *reader) unquote(line string, tokens []token) (unquoted string, isCommand bool) {
	if len(tokens) < 2 || tokens[0].word != quoteMark {
		return line, false
	}
	opening := tokens[0]
	text := strings.TrimRight(line, " .")
	last, size := utf8.DecodeLastRuneInString(text)
	closing := len(text) - size
	if !isQuoteMark(last) || closing < opening.end {
		return line, false
	}
	inner := text[opening.end:closing]
	if r.readsAsCommand(inner) && r.parser.startsCommand(tokens[1:]) {
		return inner, true
	}
	if mark, _ := utf8.DecodeRuneInString(opening.in(line)); isApostrophe(mark) {
		return line, false // the last mark may be the apostrophe of "the smiths'"
	}
	return text[:closing], false
}

// readsAsCommand reports whether text starts with a command of the game that has a use for each of its words.
func (r *reader) readsAsCommand(text string) bool {
	rd := r.reread(text)
	return rd.outcome() > misfit && !rd.verb.Lacking && !rd.ignored && !rd.hasText
}
