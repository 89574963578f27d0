package parser

import (
	"fmt"
	"slices"
)

// reader reads one command. It consults the memory, and leaves it unchanged.
type reader struct {
	parser *Parser
	memory *Memory
	scene  Scene
	sights []sight
	quoted bool // the line was in quotes, and may have been meant as speech
}

// read reads the command at the start of tokens, and gives the tokens after it.
func (r *reader) read(line string, tokens []token) (reading, []token) {
	tokens, doubtful := r.parser.skipOpeners(tokens)
	if len(tokens) == 0 {
		return failed(CodeEmpty, "Type a command, such as `look`. `help` lists them."), nil
	}
	words, rest := r.split(tokens)
	overlong := len(words) > MaxWords
	words = withoutDots(words)
	result := r.readPastFiller(line, words)
	switch {
	case result.hasText && !negations[words[0].word]:
		rest = nil
	case overlong:
		return failed(CodeLimit, fmt.Sprintf("A command can hold %d words.", MaxWords)), nil
	case result.isNegated(words):
		return failed(CodeCancelled, "Very well: nothing is done."), nil
	}
	result.declareGuesses(doubtful || r.quoted || isRetraction(rest))
	return result, rest
}

// withoutDots drops the dots inside a command, such as that of "blue.potion".
func withoutDots(words []token) []token {
	if !containsWord(words, dot) {
		return words
	}
	return slices.DeleteFunc(slices.Clone(words), func(t token) bool { return t.word == dot })
}

// reread reads one command that was put together from earlier lines.
func (r *reader) reread(line string) reading {
	result, _ := r.read(line, significantTokens(line))
	return result
}

// isRetraction reports whether tokens take back the command before them: "drop the sword, no, wait".
func isRetraction(tokens []token) bool {
	tokens = trimSeparators(tokens)
	if len(tokens) == 0 || isDirection(tokens[0].word) {
		return false
	}
	return noes.opening(tokens) > 0 || cancels.opening(tokens) > 0
}

// isNegated reports whether words hold a negation that the reading has no use for, as it has for the "not" of "all gems,
// not the ruby".
func (rd *reading) isNegated(words []token) bool {
	switch {
	case rd.outcome() == clean:
		return false
	case rd.isDeadEnd() || rd.ignored:
		return containsAny(words, negations)
	}
	return negations[words[0].word]
}

// declareGuesses says what was assumed, or asks first where a wrong guess would cost something.
func (rd *reading) declareGuesses(doubtful bool) {
	if rd.failure != nil {
		return
	}
	isAltered := len(rd.repairs) > 0 || rd.reworded
	switch {
	case rd.verb.Risky && (doubtful || isAltered), rd.repairsEnglish():
		rd.failure = &Failure{
			Code: CodeConfirm, Message: "Do you mean `" + rd.assumed() + "`?", Question: true, Choices: []string{"yes", "no"},
		}
	case isAltered || rd.supply != nil:
		rd.Assumed = rd.assumed()
	}
}
