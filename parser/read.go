package parser

import (
	"fmt"
	"slices"
)

// read reads the command at the start of tokens, and gives the tokens after it.
func (r *reader) read(line string, tokens []token) (reading, []token) {
	tokens, doubtful := r.parser.skipOpeners(tokens)
	if len(tokens) == 0 {
		return failed(CodeEmpty, "Type a command, such as `look`. `help` lists them."), nil
	}
	words, rest := r.split(tokens)
	overlong := len(words) > MaxWords
	words = slices.DeleteFunc(slices.Clone(words), func(t token) bool { return t.word == dot })
	result := r.interpret(line, words)
	switch {
	case result.raw:
		rest = nil
	case overlong:
		return failed(CodeLimit, fmt.Sprintf("A command can hold %d words.", MaxWords)), nil
	case result.quality() != clean && isNegated(words, &result):
		return failed(CodeCancelled, "Very well: nothing is done."), nil
	}
	result.settle(doubtful)
	return result, rest
}

// isNegated passes over the "not" of "all but not the key", which belongs to a list.
func isNegated(words []token, result *reading) bool {
	return negations[words[0].word] || (result.failure != nil && !result.failure.Question || result.ignored) &&
		slices.ContainsFunc(words, func(t token) bool { return negations[t.word] })
}

// settle says what was assumed, or asks first where a wrong guess would cost something.
func (rd *reading) settle(doubtful bool) {
	switch {
	case rd.failure != nil:
	case rd.verb.Risky && (doubtful || len(rd.repairs) > 0):
		rd.failure = &Failure{
			Code: CodeConfirm, Message: "Do you mean `" + rd.assumed() + "`?", Question: true, Choices: []string{"yes", "no"},
		}
	case len(rd.repairs) > 0 || rd.supply != nil:
		rd.Assumed = rd.assumed()
	}
}

// interpret tries the words as they stand, then without the filler that might have been part of a name.
func (r *reader) interpret(line string, words []token) reading {
	best := r.identify(line, words)
	if trimmed := trimClosers(words); len(trimmed) < len(words) && best.quality() != clean {
		best = r.identify(line, trimmed)
		words = trimmed
	}
	if len(words) > 1 && errands[words[0].word] && best.quality() < asking && r.parser.startsCommand(words[1:]) {
		if errand := r.identify(line, words[1:]); len(words) > 2 && errand.quality() >= refused || errand.quality() == clean {
			return errand
		}
	}
	return best
}

// identify finds the verb, trying the surest ways first.
func (r *reader) identify(line string, words []token) reading {
	head := r.parser.expand(words[0].word)
	spelt := r.best(line, words, head, false)
	if spelt.quality() >= asking {
		return spelt
	}
	bare := r.best(line, words, "", false)
	switch {
	case bare.quality() >= asking && !bare.loose:
		return bare
	case spelt.verb != nil:
		return spelt
	case bare.failure != nil && bare.failure.Code == CodeLimit:
		return bare
	}
	if byPrefix := r.byPrefix(line, words); byPrefix.verb != nil || byPrefix.failure != nil {
		return byPrefix
	}
	if bare.quality() >= asking && len(words[0].word) >= 3 {
		return bare
	}
	return r.byRepair(line, words, bare)
}

// byPrefix reads the first word as the start of a verb. Among several, it takes one that stands out.
func (r *reader) byPrefix(line string, words []token) reading {
	var found []reading
	for _, head := range r.parser.completions(words[0].word) {
		rd := r.best(line, words, head, true)
		if rd.verb != nil && !slices.ContainsFunc(found, func(other reading) bool { return other.verb == rd.verb }) {
			found = append(found, rd)
		}
	}
	found = prefer(found, func(rd *reading) bool { return !rd.verb.Lacking })
	found = prefer(found, func(rd *reading) bool { return rd.quality() > ignoring || rd.quality() == refused })
	if !slices.ContainsFunc(found, func(rd reading) bool { return rd.verb.Risky }) {
		found = prefer(found, func(rd *reading) bool { return rd.Word == rd.verb.Name })
		found = prefer(found, func(rd *reading) bool { return rd.quality() == clean && rd.strays == 0 })
	}
	switch len(found) {
	case 0:
		return reading{}
	case 1:
		return found[0]
	}
	var options []string
	for _, rd := range found[:min(len(found), 4)] {
		options = append(options, "`"+rd.Word+"`")
	}
	result := reading{line: line, whole: extent(words)}
	result.fail(words[0].span, Failure{Code: CodeAmbiguous, Message: quote(words[0].word) + " could be " + either(options) + "."})
	return result
}

// prefer keeps the items that pass a test, if any do.
func prefer[T any](items []T, test func(*T) bool) []T {
	var kept []T
	for i := range items {
		if test(&items[i]) {
			kept = append(kept, items[i])
		}
	}
	if kept == nil {
		return items
	}
	return kept
}

// byRepair reads the first word as a misspelt verb, unless it is nearer to a direction or a thing.
func (r *reader) byRepair(line string, words []token, bare reading) reading {
	typed := words[0]
	best, cost := reading{}, tooFar
	if bare.quality() == repaired {
		best, cost = bare, slip(typed.word, bare.repairs[0].word)
		if bare.repairs[0].start != typed.start {
			return bare
		}
	}
	for _, head := range r.parser.corrections(typed.word) {
		rd := r.best(line, words, head, true)
		if rd.quality() < refused || rd.verb.Lacking && best.verb != nil {
			continue
		}
		rd.repairs = append(rd.repairs, repair{typed.span, head})
		if best.verb == nil || rd.failure == nil && best.failure != nil && !best.failure.Question && !rd.ignored && !rd.raw ||
			slip(typed.word, head) == cost && best.verb.Lacking {
			best, cost = rd, slip(typed.word, head)
		}
	}
	if best.verb == nil {
		return r.unknown(line, words)
	}
	return best
}

// unknown names the word at fault, and offers what can be done with a thing that the line mentions.
func (r *reader) unknown(line string, words []token) reading {
	result := reading{line: line, whole: extent(words)}
	message := "I don't know the word " + quote(words[0].word) + "."
	if r.parser.byHead[words[0].word] != nil || openers.opening(words) > 0 {
		message = "I don't understand " + quote(line[result.whole.start:result.whole.end]) + "."
	}
	advice := " `help` lists the commands."
	for i := 1; i < len(words); i++ {
		rd := r.identifySpelt(line, words[i:])
		if rd.quality() == clean && !rd.loose && !rd.raw && !rd.verb.Lacking {
			advice = " Try `" + rd.offer() + "`."
			break
		}
	}
	result.fail(words[0].span, Failure{Code: CodeUnknown, Message: message + advice})
	return result
}

// identifySpelt is identify without the guesses at a verb.
func (r *reader) identifySpelt(line string, words []token) reading {
	if rd := r.best(line, words, words[0].word, true); rd.quality() == clean {
		return rd
	}
	return r.best(line, words, "", false)
}

// offer spells out a command, with its verb.
func (rd *reading) offer() string {
	if rd.Word == "" {
		return rd.Verb + " " + rd.assumed()
	}
	return rd.assumed()
}
