package parser

import (
	"slices"
	"strings"
)

// answer reads tokens as the answer to a question, unless they are a new command.
func (r *reader) answer(line string, tokens []token, asked *question) (result reading, rest []token, ok bool) {
	if asked.code == CodeConfirm {
		return r.yesOrNo(tokens, asked)
	}
	words, rest := r.cut(tokens, true, "")
	if len(words) == 0 {
		return reading{}, nil, false
	}
	if cancels.holds(words) || isPlainNo(words) {
		return cancelled(), nil, true
	}
	whole := asked.fill(asked.choice(line, words))
	filled, leftOver := r.read(whole, significantTokens(whole))
	if len(trimSeparators(leftOver)) > 0 {
		return reading{}, nil, false // "drop the sword and look key" is two commands, and "look" was no answer
	}
	if filled.hasText {
		filled = r.reread(asked.fill(line))
		rest = nil
	}
	fitsWell := filled.outcome().isSound() && filled.strays == 0
	if r.parser.startsCommand(words) {
		return filled, rest, fitsWell && !filled.shortened
	}
	if fitsWell {
		return filled, rest, true
	}
	// Words that make no sense either way are taken for a poor answer, which gives the more useful message.
	fresh, _ := r.next(line, tokens, nil)
	return filled, rest, !isNewCommand(&fresh, &filled)
}

// isNewCommand reports whether a line reads better on its own, as fresh, than filled into the question.
func isNewCommand(fresh, filled *reading) bool {
	switch {
	case fresh.verb == nil:
		return !fresh.failedWith(CodeUnknown)
	case fresh.Word == "" && len(fresh.Things) > 0:
		return fresh.Things[0].isIn(Place) && fresh.outcome() >= filled.outcome()
	case fresh.outcome().isRefusal():
		return filled.outcome().isRefusal() // neither names a thing in sight, but one has a verb of its own: "tak apple"
	}
	return !fresh.verb.Lacking && fresh.outcome() >= max(filled.outcome(), ignoring)
}

// yesOrNo reads the answer to "Do you mean ...?". After "yes," or "no", a command is taken for what was meant instead.
func (r *reader) yesOrNo(tokens []token, asked *question) (result reading, rest []token, ok bool) {
	words, rest := clause(tokens)
	switch {
	case yeses.holds(words):
		if len(rest) > 0 && rest[0].word == comma && r.parser.startsCommand(rest[1:]) {
			return reading{}, nil, false
		}
		result = r.reread(asked.before)
		result.Confirmed = asked.byCaller
		return result, rest, true
	case noes.holds(words), cancels.holds(words):
		return cancelled(), nil, len(skipClosers(rest)) == 0
	}
	return reading{}, nil, false
}

// choice gives the words that an answer puts in the hole.
func (q *question) choice(line string, words []token) string {
	if n := choiceNumber(words); q.code == CodeAmbiguous && 1 <= n && n <= len(q.choices) {
		return q.choices[n-1]
	}
	// "Unlock the door with what?" may be answered "with the brass key".
	first := words[0].word
	if len(words) > 1 && prepositions[first] && slices.Contains(strings.Fields(q.before), first) {
		words = words[1:]
	}
	return extent(words).in(line)
}

// choiceNumber reads "2" or "the second one". It is 0 for any other answer.
func choiceNumber(words []token) int {
	if len(words) == 2 && words[1].word == "one" {
		words = words[:1]
	}
	if len(words) != 1 {
		return 0
	}
	if n, ok := ordinal(words[0].word); ok {
		return n
	}
	n, _ := cardinal(words[0].word)
	return n
}
