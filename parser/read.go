package parser

import (
	"fmt"
	"slices"
	"strings"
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
	case result.raw && !negations[words[0].word]:
		rest = nil
	case overlong:
		return failed(CodeLimit, fmt.Sprintf("A command can hold %d words.", MaxWords)), nil
	case result.quality() != clean && isNegated(words, &result):
		return failed(CodeCancelled, "Very well: nothing is done."), nil
	}
	result.settle(doubtful || r.quoted || isRetraction(rest))
	return result, rest
}

// isRetraction reports whether tokens take back the command before them: "drop the sword, no, wait".
func isRetraction(tokens []token) bool {
	tokens = trimSeparators(tokens)
	return len(tokens) > 0 && !isDirection(tokens[0].word) && noes.opening(tokens)+cancels.opening(tokens) > 0
}

// isNegated passes over the "not" of "all gems, not the ruby", which belongs to a list.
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
	if len(words) > 1 && errands[words[0].word] && best.quality() < repaired {
		if errand := r.errand(line, words[1:]); errand.verb != nil {
			return errand
		}
	}
	return best
}

// errand reads what follows "go" as a command of its own, if it plainly is one: "go get the lamp", but not "go to rest".
func (r *reader) errand(line string, words []token) reading {
	inner, _ := r.parser.skipOpeners(words)
	if r.parser.byHead[inner[0].word] == nil {
		return reading{}
	}
	rd := r.best(line, inner, inner[0].word, true)
	direct := len(inner) == len(words)
	if rd.raw || rd.verb == nil || rd.verb.Lacking || rd.quality() != clean && (!direct || rd.quality() != refused) ||
		!direct && len(inner) == 1 {
		return reading{}
	}
	return rd
}

// identify finds the verb, trying the surest ways first.
func (r *reader) identify(line string, words []token) reading {
	spelt := r.best(line, words, r.parser.head(words), false)
	if spelt.quality() >= asking {
		return spelt
	}
	bare := r.best(line, words, "", false)
	switch {
	case bare.quality() >= asking && !bare.loose:
		return bare
	case spelt.quality() == misfit && spelt.Word != words[0].word:
		// The abbreviation's own verb does not fit, and another may: "q potion".
		if other := r.byPrefix(line, words); other.quality() > misfit && !other.verb.Risky && !other.verb.Lacking {
			return other
		}
		return spelt
	case spelt.verb != nil:
		return spelt
	case bare.failure != nil && bare.failure.Code == CodeLimit:
		return bare
	case len(words[0].word) > 2 && r.parser.knows(words):
		return r.unknown(line, words) // the first word is right as it stands
	}
	return r.guess(line, words, bare)
}

// knows reports whether the first word is a verb, a direction's name or filler as it stands.
func (p *Parser) knows(words []token) bool {
	return p.byHead[words[0].word] != nil || openers.opening(words) > 0 || slices.Contains(directionNames(), words[0].word)
}

// guess reads a first word that is no verb as it stands.
func (r *reader) guess(line string, words []token, bare reading) reading {
	byPrefix := r.byPrefix(line, words)
	switch {
	case byPrefix.quality() > misfit || byPrefix.verb == nil && byPrefix.failure != nil:
		return byPrefix
	case bare.quality() >= asking && len(words[0].word) >= 3:
		return bare
	}
	if byRepair := r.byRepair(line, words, bare); byRepair.verb != nil {
		return byRepair
	}
	if byPrefix.verb != nil {
		return byPrefix
	}
	if bySpace := r.bySpace(line, words); bySpace.verb != nil {
		return bySpace
	}
	return r.unknown(line, words)
}

// byPrefix reads the first word as the start of a verb. Among several, it takes one that stands out.
func (r *reader) byPrefix(line string, words []token) reading {
	var found []reading
	for _, head := range r.parser.completions(words[0].word) {
		rd := r.best(line, words, head, true)
		if rd.verb != nil && (rd.quality() > misfit || rd.Word == head) && !slices.ContainsFunc(found, func(other reading) bool { return other.verb == rd.verb }) {
			found = append(found, rd)
		}
	}
	found = prefer(found, func(rd *reading) bool { return !rd.verb.Lacking })
	found = prefer(found, func(rd *reading) bool { return rd.quality() > ignoring || rd.quality() == refused })
	found = prefer(found, func(rd *reading) bool { return r.parser.claims(words[0].word, rd.head.word) })
	if !slices.ContainsFunc(found, func(rd reading) bool { return rd.verb.Risky }) {
		found = prefer(found, func(rd *reading) bool { return rd.quality() == clean && rd.strays == 0 && !rd.raw })
		found = prefer(found, func(rd *reading) bool { return rd.Word == rd.verb.Name })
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
		if rd.quality() < refused || rd.ignored || rd.verb.Lacking && best.verb != nil {
			continue
		}
		if rd.gaps > 0 && len(typed.word) <= 3 && !strings.Contains(head, typed.word[:1]) {
			continue // a lone "rat" is too slight a ground for "Eat what?"
		}
		rd.repairs = append(rd.repairs, repair{typed.span, head})
		if best.verb == nil || rd.failure == nil && best.failure != nil && !best.failure.Question && !rd.raw ||
			slip(typed.word, head) == cost && best.verb.Lacking {
			best, cost = rd, slip(typed.word, head)
		}
	}
	return best
}

// bySpace reads the first word as a verb run together with the next: "gonorth".
func (r *reader) bySpace(line string, words []token) reading {
	typed := words[0]
	for at := 1; at < len(typed.word) && len(typed.word) == typed.end-typed.start && len(typed.word) <= longestRepaired; at++ {
		left := token{typed.word[:at], span{typed.start, typed.start + at}}
		right := token{typed.word[at:], span{left.end, typed.end}}
		parted := slices.Concat([]token{left, right}, words[1:])
		if rd := r.best(line, parted, r.parser.head(parted), true); rd.quality() == clean && !rd.raw && !rd.loose && len(right.word) > 1 {
			rd.repairs = append(rd.repairs, repair{span{left.end, left.end}, " "})
			return rd
		}
	}
	return reading{}
}

// unknown names the word at fault, and offers what can be done with a thing that the line mentions.
func (r *reader) unknown(line string, words []token) reading {
	result := reading{line: line, whole: extent(words)}
	message := "I don't know the word " + quote(words[0].word) + "."
	if r.parser.knows(words) || isQualifier(words[0]) {
		message = "I don't understand " + quote(line[result.whole.start:result.whole.end]) + "."
	}
	advice := " `help` lists the commands."
	for i := 1; i < len(words); i++ {
		rd := r.identifySpelt(line, words[i:])
		if rd.quality() == clean && rd.strays == 0 && !rd.loose && !rd.raw && !rd.verb.Lacking {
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
