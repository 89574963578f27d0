package parser

import (
	"slices"
	"strconv"
	"strings"

	"clew/world/maze"
)

// sight is the scene as one verb sees it.
type sight struct {
	verb   string
	things []*seen
}

// seen is a thing with its words ready to compare.
type seen struct {
	*Thing
	name  []string // the words of its name
	words []string // those, and the rest
}

func (r *reader) sight(verb string) []*seen {
	for _, s := range r.sights {
		if s.verb == verb {
			return s.things
		}
	}
	things := r.scene.Things(verb)
	store, all := make([]seen, len(things)), make([]*seen, len(things))
	for i := range things {
		store[i], all[i] = see(&things[i]), &store[i]
	}
	r.sights = append(r.sights, sight{verb, all})
	return all
}

func see(t *Thing) seen {
	if t.Scope == Player {
		return seen{Thing: t} // there may be thousands, and each is matched by its whole name
	}
	words := appendWords(make([]string, 0, 3+len(t.Words)), t.Name)
	named := len(words)
	for _, extra := range t.Words {
		words = appendWords(words, extra)
	}
	return seen{t, words[:named], words}
}

func appendWords(words []string, phrase string) []string {
	if !strings.ContainsFunc(phrase, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return append(words, phrase)
	}
	for _, t := range lex(phrase) {
		if !t.separates() && t.word != "of" && !anywhere[t.word] {
			words = append(words, t.word)
		}
	}
	return words
}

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
		p.linking = i > 0 && i < len(words)-1 && (t.word == "to" || t.word == "on")
		p.direction, p.isDirection = r.direction(t.word)
		if n, ok := cardinals[t.word]; ok {
			p.numeral = strconv.Itoa(n)
		}
		probes[i] = p
	}
	return probes
}

// liken says how well the word names a thing, and by which of the thing's words.
func (p *probe) liken(thing *seen) (best likeness, word string) {
	if slices.Contains(thing.words, p.word) || p.numeral != "" && slices.Contains(thing.words, p.numeral) ||
		thing.Scope&Self != 0 && selves[p.word] ||
		thing.HasDirection && (p.isDirection && p.direction == thing.Direction || p.linking) {
		return exact, p.word
	}
	best = unlike
	for _, candidate := range thing.words {
		if like := likenWords(p.word, candidate); like < best && !p.grammatical {
			best, word = like, candidate
		}
	}
	return best, word
}

func likenWords(typed, word string) likeness {
	switch {
	case typed == "" || word == "" || isDigit(typed[0]):
		return unlike
	case typed[0] == word[0] && isPlural(typed, word):
		return plural
	case typed[0] == word[0] && (strings.HasPrefix(word, typed) || isPlural(word, typed)):
		return prefixed
	case len(typed) >= 3 && slip(typed, word) < tooFar,
		len(typed) >= 5 && strings.HasSuffix(typed, "s") && slip(typed[:len(typed)-1], word) <= likelySlip:
		return misspelt
	}
	return unlike
}

var pluralEndings = [...]struct{ many, one string }{{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"ves", "fe"}}

// otherNumbers lists what may be the singular or the plural of a word.
func otherNumbers(word string) []string {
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

func isPlural(many, one string) bool {
	for _, ending := range pluralEndings {
		if stem, ok := strings.CutSuffix(many, ending.many); ok && strings.HasPrefix(one, stem) && one[len(stem):] == ending.one {
			return true
		}
	}
	return false
}

// likenAll is the likeness of the worst of the words.
func likenAll(probes []probe, thing *seen) likeness {
	worst := exact
	for i := range probes {
		like, _ := probes[i].liken(thing)
		if worst = max(worst, like); worst == unlike {
			break
		}
	}
	return worst
}

// names reports whether words name something in sight at least so well.
func (r *reader) names(verb string, words []token, limit likeness) bool {
	probes := r.probes(words)
	return slices.ContainsFunc(r.sight(verb), func(thing *seen) bool {
		return thing.Scope != Place && likenAll(probes, thing) <= limit
	})
}

// mostChoices bounds the choices of a question.
const mostChoices = 20

// labels lists the different things among some.
func labels(things []*seen) []string {
	var distinct []string
	for _, thing := range things {
		if len(distinct) == mostChoices {
			break
		}
		if label := thing.label(); !slices.Contains(distinct, label) {
			distinct = append(distinct, label)
		}
	}
	return distinct
}
