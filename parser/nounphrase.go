package parser

import (
	"cmp"
	"slices"
)

// nounPhrase is one item of a list: "the second key", "3 cocoa", "all gems".
type nounPhrase struct {
	words    []token // those that name the thing
	at       span
	all      bool
	count    int // 0 if none was given
	position int // from 1; 0 if none was given, and negative for one that cannot be
	ofAt     int // how many of the words came before the first "of" that followed any
}

// isQualifier reports whether a word may say which or how many, rather than what.
func isQualifier(t token) bool {
	_, isOrdinal := ordinal(t.word)
	return isOrdinal || isCardinal(t.word) || alls[t.word] || vague[t.word]
}

// phrase sorts the words of one item into its name and its qualifiers.
func (n *resolver) phrase(words []token) nounPhrase {
	p := nounPhrase{at: extent(words)}
	if slices.ContainsFunc(words, isQualifier) {
		if _, like := n.named(words, 1); like == exact {
			p.words = words // a name may hold any word: "first aid kit", "12 coins"
			return p
		}
	}
	for i, t := range words {
		position, isOrdinal := ordinal(t.word)
		last := i == len(words)-1
		switch {
		case alls[t.word]:
			p.all = true
		case isOrdinal && len(p.words) == 0 && p.position == 0:
			p.position = cmp.Or(position, -1) // "0.key" is no key
		case n.isCountOf(&p, t, last):
			p.count = n.number(t, MaxCount)
		case t.word == "one" && len(words) == 1:
			p.count = 1
		case t.word == "it" && containsAny(words, alls):
			continue // "all of it"
		case t.word == "of" && p.ofAt == 0:
			p.ofAt = len(p.words)
		case p.isPartOfName(t, last):
			p.words = append(p.words, t)
		}
	}
	return p
}

// isCountOf reports whether the next word of a phrase is its count: "3 cocoa", or in a list "cocoa 3".
func (n *resolver) isCountOf(p *nounPhrase, t token, last bool) bool {
	switch {
	case p.count != 0 || !isCardinal(t.word):
		return false
	case len(p.words) == 0:
		return !last
	}
	return last && t.word != "one" && n.takesList()
}

// isPartOfName reports whether the next word of a phrase helps to name the thing.
func (p *nounPhrase) isPartOfName(t token, last bool) bool {
	switch {
	case t.word == "x":
		return p.count <= 0 // not in "3 x cocoa"
	case vague[t.word]:
		return last && len(p.words) == 0 && isPronoun(t.word) // "that", but not "that key"
	}
	return true
}
