package parser

import (
	"slices"
	"strconv"
	"strings"

	"clew/world/maze"
)

// likeness orders the ways in which words can name a thing, from best to worst.
type likeness int

const (
	exact likeness = iota
	plural
	prefixed
	misspelt
	unlike
)

// probe is a typed word, with what it may stand for besides itself worked out once for all the things in sight.
type probe struct {
	word, numeral string // "two" is also "2"
	direction     maze.Direction
	isDirection   bool
	linking       bool // the "to" of "the door to the north"
	grammatical   bool // "in" and "not" are no prefixes or misspellings
}

func (r *reader) probes(words []token) []probe {
	probes := make([]probe, len(words))
	for i, t := range words {
		p := probe{word: t.word, grammatical: prepositions[t.word] || negations[t.word]}
		inside := i > 0 && i < len(words)-1
		p.linking = inside && (t.word == "to" || t.word == "on")
		p.direction, p.isDirection = r.direction(t.word)
		if n, ok := cardinals[t.word]; ok {
			p.numeral = strconv.Itoa(n)
		}
		probes[i] = p
	}
	return probes
}

// likenAll is the likeness of the worst of the words.
func likenAll(probes []probe, thing *nameable) likeness {
	worst := exact
	for i := range probes {
		like, _ := probes[i].liken(thing)
		if like == unlike {
			return unlike
		}
		worst = max(worst, like)
	}
	return worst
}

// liken says how well the word names a thing, and by which of the thing's words.
func (p *probe) liken(thing *nameable) (best likeness, word string) {
	if p.namesExactly(thing) {
		return exact, p.word
	}
	if p.grammatical {
		return unlike, ""
	}
	best = unlike
	for _, candidate := range thing.words {
		if like := likenWords(p.word, candidate); like < best {
			best = like
			word = candidate
		}
	}
	return best, word
}

func (p *probe) namesExactly(thing *nameable) bool {
	switch {
	case slices.Contains(thing.words, p.word):
		return true
	case p.numeral != "" && slices.Contains(thing.words, p.numeral):
		return true
	case thing.isIn(Self) && selves[p.word]:
		return true
	case thing.HasDirection && p.isDirection:
		return p.direction == thing.Direction
	}
	return thing.HasDirection && p.linking
}

// likenWords says how like a word is to a different one that was typed.
func likenWords(typed, word string) likeness {
	if typed == "" || word == "" || isDigit(typed[0]) {
		return unlike
	}
	if typed[0] == word[0] {
		if isPluralOf(typed, word) {
			return plural
		}
		if strings.HasPrefix(word, typed) || isPluralOf(word, typed) || isOtherSpelling(typed, word) {
			return prefixed
		}
	}
	if nameTolerance.accepts(typed, word) {
		return misspelt
	}
	if singular, ok := strings.CutSuffix(typed, "s"); ok && singularTolerance.accepts(singular, word) {
		return misspelt
	}
	return unlike
}

// asAmerican is for comparing words, and does not give real ones.
var asAmerican = strings.NewReplacer("our", "or", "ller", "ler", "grey", "gray")

// isOtherSpelling reports whether two words differ only as "jeweler" and "jeweller" do.
func isOtherSpelling(a, b string) bool {
	return max(len(a), len(b))-min(len(a), len(b)) <= 1 && asAmerican.Replace(a) == asAmerican.Replace(b)
}

var pluralEndings = [...]struct{ many, one string }{
	{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"ves", "fe"},
	{"men", "man"}, {"mice", "mouse"}, {"teeth", "tooth"}, {"feet", "foot"}, {"children", "child"},
}

func isSameNoun(a, b string) bool { return a == b || isPluralOf(a, b) || isPluralOf(b, a) }

func isPluralOf(many, one string) bool {
	for _, ending := range pluralEndings {
		stem, ok := strings.CutSuffix(many, ending.many)
		if ok && strings.HasPrefix(one, stem) && one[len(stem):] == ending.one {
			return true
		}
	}
	return false
}

// singularsAndPlurals lists what may be the singular or the plural of a word.
func singularsAndPlurals(word string) []string {
	var forms []string
	for _, ending := range pluralEndings {
		if stem, ok := strings.CutSuffix(word, ending.many); ok {
			forms = append(forms, stem+ending.one)
		}
		if stem, ok := strings.CutSuffix(word, ending.one); ok {
			forms = append(forms, stem+ending.many)
		}
	}
	return forms
}
