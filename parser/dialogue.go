package parser

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// reader reads one command. It consults the memory, and leaves it unchanged.
type reader struct {
	parser *Parser
	memory *Memory
	scene  Scene
	sights []sight
	quoted bool // the line was in quotes, and may have been meant as speech
}

// next reads the command at the start of tokens, which may lean on earlier ones, and gives the tokens after it.
func (r *reader) next(line string, tokens []token, asked *question) (reading, []token) {
	tokens = trimSeparators(tokens)
	if asked != nil {
		if result, rest, ok := r.answer(line, tokens, asked); ok {
			return result, rest
		}
	}
	if n := oopses.opening(tokens); n > 0 {
		words, rest := sentence(trimSeparators(tokens[n:]))
		return r.oops(line, words), rest
	}
	start, _ := r.parser.skipOpeners(tokens)
	words, rest := clause(start)
	switch {
	case agains.holds(words) && r.memory.last == "":
		return failed(CodeNothing, "There is nothing to repeat yet."), nil
	case agains.holds(words):
		return r.reread(r.memory.last), rest
	case cancels.holds(words):
		return failed(CodeCancelled, "Very well."), nil
	case yeses.holds(words), noes.holds(words) && !isDirection(words[0].word):
		return failed(CodeNothing, "No question is waiting for an answer. `help` lists the commands."), nil
	}
	return r.read(line, tokens)
}

// reread reads one command that was put together from earlier lines.
func (r *reader) reread(line string) reading {
	result, _ := r.read(line, significant(lex(line)))
	return result
}

func (r *reader) oops(line string, words []token) reading {
	switch {
	case r.memory.mistake == nil:
		return failed(CodeNothing, "There is no word to correct. `oops WORD` mends a line that was not understood.")
	case len(words) == 0:
		return failed(CodeEmpty, "Put the right word after it: `oops WORD`.")
	}
	return r.reread(r.memory.mistake.fill(line[words[0].start:words[len(words)-1].end]))
}

// answer reads tokens as the answer to a question, unless they are a new command.
func (r *reader) answer(line string, tokens []token, asked *question) (result reading, rest []token, ok bool) {
	if asked.code == CodeConfirm {
		return r.yesOrNo(tokens, asked)
	}
	words, rest := r.cut(tokens, true, "")
	if len(words) == 0 || cancels.holds(words) || noes.holds(words) && !isDirection(words[0].word) {
		return failed(CodeCancelled, "Very well."), nil, len(words) > 0
	}
	whole := asked.fill(asked.choice(line, words))
	filled, leftOver := r.read(whole, significant(lex(whole)))
	if len(trimSeparators(leftOver)) > 0 {
		return result, nil, false // "drop the sword and look key" is two commands, and "look" was no answer
	}
	if filled.raw {
		filled, rest = r.reread(asked.fill(line)), nil
	}
	commands := r.parser.startsCommand(words)
	if filled.quality() >= asking && filled.strays == 0 && (!filled.loose || !commands) {
		return filled, rest, true
	}
	// Words that make no sense either way are taken for a poor answer, which gives the more useful message.
	fresh, _ := r.next(line, tokens, nil)
	return filled, rest, !commands && !replaces(&fresh, &filled)
}

// replaces reports whether a line reads better as a command of its own than as an answer.
func replaces(fresh, filled *reading) bool {
	switch {
	case fresh.verb == nil:
		return fresh.failure.Code != CodeUnknown
	case fresh.Word == "" && len(fresh.Things) > 0:
		return fresh.Things[0].Scope&Place != 0 && fresh.quality() >= filled.quality()
	case fresh.quality() == refused && filled.quality() == refused:
		return true // neither names a thing in sight, but one has a verb of its own: "tak apple"
	}
	return !fresh.verb.Lacking && fresh.quality() >= max(filled.quality(), ignoring)
}

func (r *reader) yesOrNo(tokens []token, asked *question) (result reading, rest []token, ok bool) {
	words, rest := clause(tokens)
	switch {
	case yeses.holds(words) && (len(rest) == 0 || rest[0].word != comma || !r.parser.startsCommand(rest[1:])):
		result = r.reread(asked.before)
		result.Confirmed = asked.own
		return result, rest, true
	case noes.holds(words) || cancels.holds(words):
		if rest = r.parser.skipPleasantries(rest); len(rest) > 0 {
			return result, nil, false
		}
		return failed(CodeCancelled, "Very well."), nil, true
	}
	return result, nil, false
}

// choice gives the words that an answer puts in the gap: "2" and "the second one" stand for a choice that was listed.
func (q *question) choice(line string, words []token) string {
	if q.code == CodeAmbiguous && (len(words) == 1 || len(words) == 2 && words[1].word == "one") {
		n, ok := ordinal(words[0].word)
		if !ok {
			n, _ = cardinal(words[0].word)
		}
		if 1 <= n && n <= len(q.choices) {
			return q.choices[n-1]
		}
	}
	// "Unlock the door with what?" may be answered "with the brass key".
	if before := strings.Fields(q.before); len(words) > 1 && prepositions[words[0].word] &&
		slices.Contains(before, words[0].word) {
		words = words[1:]
	}
	return line[words[0].start:words[len(words)-1].end]
}

// unquote gives the inside of a line that is a command in quotes, as if copied from the help: "go north". Any other line
// in quotes is speech, and loses only its closing mark.
func (r *reader) unquote(line string, tokens []token) (inner string, isCommand bool) {
	text := strings.TrimRight(line, " .")
	last, size := utf8.DecodeLastRuneInString(text)
	if len(tokens) < 2 || tokens[0].word != quoteMark || sigil(last, "") != quoteMark || len(text)-size < tokens[0].end {
		return line, false
	}
	inner = text[tokens[0].end : len(text)-size]
	if first := r.reread(inner); first.quality() >= refused && !first.verb.Lacking && !first.ignored && !first.raw &&
		r.parser.startsCommand(tokens[1:]) {
		return inner, true
	}
	if opening, _ := utf8.DecodeRuneInString(line[tokens[0].start:]); isApostrophe(opening) {
		return line, false // it may be the apostrophe of "the smiths'"
	}
	return text[:len(text)-size], false
}
