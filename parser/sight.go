package parser

import (
	"slices"
	"strings"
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

// liken says how well one word names a thing, and by which of the thing's words.
func (r *reader) liken(typed string, thing *seen) (best likeness, word string) {
	if slices.Contains(thing.words, typed) || thing.Scope&Self != 0 && selves[typed] {
		return exact, typed
	}
	if thing.HasDirection {
		if d, ok := r.direction(typed); ok && d == thing.Direction || typed == "to" || typed == "on" {
			return exact, typed
		}
	}
	if n, ok := cardinals[typed]; ok && n < 10 && slices.Contains(thing.words, string(rune('0'+n))) {
		return exact, typed
	}
	best = unlike
	for _, candidate := range thing.words {
		if like := likenWords(typed, candidate); like < best {
			best, word = like, candidate
		}
	}
	return best, word
}

func likenWords(typed, word string) likeness {
	switch {
	case word == "" || prepositions[typed] || negations[typed] || isDigit(typed[0]):
		return unlike
	case isPlural(typed, word):
		return plural
	case strings.HasPrefix(word, typed) || isPlural(word, typed):
		return prefixed
	case len(typed) >= 3 && slip(typed, word) < tooFar,
		len(typed) >= 5 && strings.HasSuffix(typed, "s") && slip(typed[:len(typed)-1], word) <= likelySlip:
		return misspelt
	}
	return unlike
}

func isPlural(many, one string) bool {
	for _, ending := range [...][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"ves", "fe"}} {
		if stem, ok := strings.CutSuffix(many, ending[0]); ok && strings.HasPrefix(one, stem) && one[len(stem):] == ending[1] {
			return true
		}
	}
	return false
}

// likenAll is the likeness of the worst of the words.
func (r *reader) likenAll(words []token, thing *seen) likeness {
	worst := exact
	for _, t := range words {
		like, _ := r.liken(t.word, thing)
		if worst = max(worst, like); worst == unlike {
			break
		}
	}
	return worst
}

// names reports whether words name something in sight at least so well.
func (r *reader) names(verb string, words []token, limit likeness) bool {
	return slices.ContainsFunc(r.sight(verb), func(thing *seen) bool {
		return thing.Scope != Place && r.likenAll(words, thing) <= limit
	})
}

// mostChoices bounds the choices of a question.
const mostChoices = 20

// labels lists the different things among some.
func labels(things []*seen) []string {
	var distinct []string
	for _, thing := range things {
		if label := thing.label(); len(distinct) < mostChoices && !slices.Contains(distinct, label) {
			distinct = append(distinct, label)
		}
	}
	return distinct
}
