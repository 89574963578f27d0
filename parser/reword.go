package parser

import (
	"slices"
	"strings"
)

// A command that cannot be read is tried again in plainer words. No rewording changes what was asked for: it only takes
// away the manner, the reason or a turn of phrase.

// rewordings each give plainer words, or the same ones. They are applied one on top of another.
var rewordings = [...]func(*Parser, *reading, []token) []token{
	(*Parser).withoutReason,
	(*Parser).withoutManner,
	(*Parser).withoutLightVerb,
	(*Parser).withoutIdleParticle,
	(*Parser).withVerbOfGoing,
}

// reworded gives the first plainer reading that is clean, for some words that failed.
func (r *reader) reworded(failed *reading, words []token) (rd reading, ok bool) {
	if containsAny(words, negations) {
		return reading{}, false
	}
	for _, reword := range rewordings {
		plainer := reword(r.parser, failed, words)
		if len(plainer) == len(words) || len(plainer) == 0 {
			continue
		}
		words = plainer
		line := join(words)
		rd = r.cheapestReading(line, significantTokens(line))
		if rd.isConvincing() && rd.Word != "" && !rd.shortened {
			rd.reworded = true
			return rd, true
		}
	}
	return reading{}, false
}

// withoutReason drops "so he can smell it", "that glitters" and "to my ear".
func (*Parser) withoutReason(_ *reading, words []token) []token {
	for i := 2; i < len(words)-1; i++ {
		isToBody := links[words[i].word] && containsOnly(words[i+1:], bodyParts)
		if isToBody || reasons.opening(words[i:]) > 0 {
			return words[:i]
		}
	}
	return words
}

// withoutManner drops adverbs.
func (*Parser) withoutManner(_ *reading, words []token) []token {
	return slices.DeleteFunc(slices.Clone(words), func(t token) bool {
		adjective, isAdverb := strings.CutSuffix(t.word, "ly")
		isAdverb = isAdverb && len(adjective) >= shortestRoot && isEnglish(t.word)
		return isAdverb || manners[t.word]
	})
}

// withoutLightVerb turns "take a good look at the tree" and "give the pail a shake" into "look at tree" and "shake pail".
func (p *Parser) withoutLightVerb(failed *reading, words []token) []token {
	if !lightVerbs[words[0].word] || !containsWord(lex(failed.typed()), "a") {
		return words
	}
	rest := slices.DeleteFunc(slices.Clone(words[1:]), func(t token) bool { return degrees[t.word] || t.word == "of" || t.word == "for" })
	if len(rest) > 1 && words[0].word == "give" {
		rest = slices.Concat(rest[len(rest)-1:], rest[:len(rest)-1])
	}
	if len(rest) == 0 || p.byHead[rest[0].word] == nil {
		return words
	}
	return rest
}

// withoutIdleParticle drops the "at" of "slash at the bat", which no grammar line had a use for.
func (p *Parser) withoutIdleParticle(failed *reading, words []token) []token {
	unread := strings.Fields(failed.failure.Noun)
	if failed.failedWith(CodeGrammar) {
		unread = strings.Fields(failed.fault.in(failed.line))
	}
	if failed.failedWith(CodeUnknown) {
		unread = strings.Fields(join(words))
	}
	for _, i := range []int{1, len(words) - 1} {
		if i < 1 || i >= len(words) {
			continue
		}
		word := words[i].word
		if idleParticles[word] && slices.Contains(unread, word) && !p.hasUseFor(failed.Verb, word) {
			return slices.Delete(slices.Clone(words), i, i+1)
		}
	}
	return words
}

// withVerbOfGoing turns "descend the slippery stairs" into "go down slippery stairs".
func (*Parser) withVerbOfGoing(_ *reading, words []token) []token {
	first := words[0].word
	if first != "descend" && first != "ascend" {
		return words
	}
	return slices.Concat([]token{{word: "go"}, {word: directions[first].String()}}, words[1:])
}
