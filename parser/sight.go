package parser

import (
	"slices"
	"strings"
)

const (
	// longestName is the most words that a name is expected to have. It bounds searches, and longer names still match.
	longestName = 4
	// mostChoices bounds the choices of a question.
	mostChoices = 20
)

// sight is the scene as one verb sees it.
type sight struct {
	verb   string
	things []*nameable
}

// nameable is a thing with its words ready to compare.
type nameable struct {
	*Thing
	name  []string // the words of its name
	words []string // those, and the rest
}

// sight lists what a verb can be applied to. It asks the scene once for each verb.
func (r *reader) sight(verb string) []*nameable {
	for _, s := range r.sights {
		if s.verb == verb {
			return s.things
		}
	}
	things := r.scene.Things(verb)
	storage := make([]nameable, len(things)) // one allocation for them all
	all := make([]*nameable, len(things))
	for i := range things {
		storage[i] = newNameable(&things[i])
		all[i] = &storage[i]
	}
	r.sights = append(r.sights, sight{verb, all})
	return all
}

func newNameable(t *Thing) nameable {
	if t.Scope == Player {
		return nameable{Thing: t} // there may be thousands, and each is matched by its whole name
	}
	words := appendWords(make([]string, 0, 3+len(t.Words)), t.Name)
	nameLength := len(words)
	for _, extra := range t.Words {
		words = appendWords(words, extra)
	}
	return nameable{Thing: t, name: words[:nameLength], words: words}
}

// appendWords adds the words of a phrase that a player could name a thing by.
func appendWords(words []string, phrase string) []string {
	isOneWord := !strings.ContainsFunc(phrase, func(r rune) bool { return r < 'a' || r > 'z' })
	if isOneWord {
		return append(words, phrase)
	}
	for _, t := range lex(phrase) {
		if !t.separates() && t.word != "of" && !anywhere[t.word] {
			words = append(words, t.word)
		}
	}
	return words
}

// labels lists the different things among some, as far as a question has room for them.
func labels(things []*nameable) []string {
	var distinct []string
	for _, thing := range things {
		if len(distinct) == mostChoices {
			break
		}
		label := thing.label()
		if !slices.ContainsFunc(distinct, func(other string) bool { return readAlike(label, other) }) {
			distinct = append(distinct, label)
		}
	}
	return distinct
}

// readAlike reports whether no typed answer could tell two names apart.
func readAlike(a, b string) bool {
	bare := func(name string) string { return strings.TrimPrefix(strings.TrimPrefix(name, "the "), "The ") }
	return strings.EqualFold(bare(a), bare(b))
}

func isObvious(thing *nameable) bool { return thing.Obvious }

// keep lists the things that pass a test.
func keep(things []*nameable, test func(*nameable) bool) []*nameable {
	return slices.DeleteFunc(slices.Clone(things), func(thing *nameable) bool { return !test(thing) })
}

// prefer lists the things that pass a test, or all of them if none does.
func prefer(things []*nameable, test func(*nameable) bool) []*nameable {
	if !slices.ContainsFunc(things, test) {
		return things
	}
	return keep(things, test)
}

// firstOf is the first thing to pass a test, or nil.
func firstOf(things []*nameable, test func(*nameable) bool) *nameable {
	if i := slices.IndexFunc(things, test); i >= 0 {
		return things[i]
	}
	return nil
}
