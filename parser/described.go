package parser

import (
	"slices"
	"strings"
)

// This file finds a thing by a phrase that holds more than its own words: "old woman", "book of crosswords", "the mouse's
// paw", "water in the fountain". One word must name the thing, and each of the others must be true of it, or harmless.

// support is how good the grounds are for saying a word of a thing, from best to worst.
type support int

const (
	ownWord  support = iota
	adjacent         // a text has it just before one of the thing's words
	told             // a text about the thing has it
	harmless         // nothing says so, and nothing hangs on it
	untrue
)

// mostAdjectives is how far before a noun, in a text, a word is taken to describe it.
const mostAdjectives = 3

// description is a thing that a phrase may mean, and how well the phrase's other words are borne out.
type description struct {
	thing   *nameable
	support support
	// inOtherNumber means that the noun was typed as a plural for a singular, or the reverse.
	inOtherNumber bool
}

// described lists the things that a phrase describes best.
func (n *resolver) described(p nounPhrase) []*nameable {
	core, link, tail := p.parts()
	if link != "" && n.parser.hasUseFor(n.Verb, link) && n.element.slot != secondSlot {
		return nil // "unlock the door with the key" names two things
	}
	options := n.describedAs(core, tail)
	if len(options) == 0 && len(tail) > 0 {
		options = n.describedByPart(core, link, tail)
	}
	probes := n.probes(p.words)
	options = cheapest(options, func(d description) score {
		return score{
			oneIf(!n.suits(d.thing)),
			int(d.support),
			oneIf(d.thing.Aside),
			oneIf(d.thing.isIn(Place)),
			oneIf(d.inOtherNumber),
			oneIf(!isWholeName(probes, d.thing)),
		}
	})
	var found []*nameable
	for _, option := range options {
		found = append(found, option.thing)
	}
	if len(found) > 0 && options[0].support == harmless && n.verb.Risky && len(labels(found)) == 1 {
		// As a repair, it makes the verb ask first.
		n.repairs = append(n.repairs, edit{extent(p.words), found[0].label()})
	}
	return found
}

// parts splits "black sail on the ship" at its first link.
func (p *nounPhrase) parts() (core []token, link string, tail []token) {
	for i, t := range p.words {
		switch {
		case i > 0 && i == p.ofAt:
			return p.words[:i], "of", p.words[i:]
		case links[t.word] && i < len(p.words)-1:
			tail = p.words[i+1:]
			if len(tail) > 1 && links[tail[0].word] {
				tail = tail[1:] // "up at the clock"
			}
			return p.words[:i], t.word, tail
		}
	}
	return p.words, "", nil
}

// describedAs takes the last word of core for the noun. If that names nothing, it may be a part of what an earlier word
// names, as in "the mouse's paw".
func (n *resolver) describedAs(core, tail []token) (options []description) {
	for i, noun := range slices.Backward(core) {
		candidates := keep(n.inSight, func(thing *nameable) bool { return n.couldBe(thing, noun.word) })
		for _, thing := range candidates {
			isPart := i < len(core)-1
			if isPart && !thing.isIn(Fixture|Monster) {
				continue
			}
			known := n.evidenceFor(thing)
			worst := max(known.bearsOut(core), known.locates(tail))
			// "Long Walk" is no loose way to say "Peacock Walk".
			if worst < harmless || worst == harmless && !thing.isIn(Place) {
				options = append(options, description{thing, worst, !slices.Contains(thing.words, noun.word)})
			}
		}
		if slices.ContainsFunc(candidates, func(thing *nameable) bool { return !thing.isIn(Place) }) || len(options) > 0 {
			break
		}
	}
	return options
}

// describedByPart takes the tail for the thing, and the core for some of it: "a cup of cocoa", "the rust on the gate",
// "under the stool".
func (n *resolver) describedByPart(core []token, link string, tail []token) []description {
	isPortion := link == "of" && containsOnly(core, portions, plainAdjectives)
	return slices.DeleteFunc(n.describedAs(tail, nil), func(d description) bool {
		if isPortion {
			return false
		}
		hasParts := link == "of" || d.thing.isIn(Fixture)
		return !hasParts || n.evidenceFor(d.thing).bearsOut(core) > told
	})
}

// couldBe reports whether a noun, singular or plural, is one of a thing's words.
func (n *resolver) couldBe(thing *nameable, noun string) bool {
	isAskedFor := n.suits(thing) && n.Word != "" && !thing.Remote
	if thing.isIn(Place) && !isAskedFor {
		return false // a walk is too much to set off on a loose description
	}
	return thing.answersTo(noun)
}

func (t *nameable) answersTo(noun string) bool {
	return slices.ContainsFunc(t.words, func(word string) bool { return isSameNoun(noun, word) })
}

// evidence is what has been said of one thing.
type evidence struct {
	*resolver
	thing *nameable
	// own is the words of its description, and nearby the sentences of the room's text that name it.
	own    []token
	nearby [][]token
	room   []token
}

func (n *resolver) evidenceFor(thing *nameable) evidence {
	e := evidence{resolver: n, thing: thing}
	scene, ok := n.scene.(DescribedScene)
	if !ok {
		return e
	}
	own, room := scene.Texts(*thing.Thing)
	e.own = lex(own)
	e.room = lex(room)
	for rest := e.room; len(rest) > 0; {
		var words []token
		words, rest = splitAt(rest, func(t token) bool { return t.word == stop })
		rest = trimSeparators(rest)
		if slices.ContainsFunc(words, e.isNoun) {
			e.nearby = append(e.nearby, words)
		}
	}
	return e
}

func (e evidence) isNoun(t token) bool { return e.thing.answersTo(t.word) }

// bearsOut is the support for the worst of some words.
func (e evidence) bearsOut(words []token) support {
	worst := ownWord
	for _, t := range words {
		worst = max(worst, e.supportFor(t))
	}
	return worst
}

func (e evidence) supportFor(t token) support {
	word := t.word
	hasWord := func(words []token) bool { return mentions(words, word) }
	switch {
	case e.isNoun(t), e.probes([]token{t})[0].namesExactly(e.thing):
		return ownWord
	case negations[word], links[word], isDirection(word) && e.thing.HasDirection, e.tellsApart(word):
		return untrue
	case slices.ContainsFunc(e.nearby, func(words []token) bool { return e.standsBeforeNoun(words, word) }):
		return adjacent
	case hasWord(e.own), slices.ContainsFunc(e.nearby, hasWord):
		return told
	case e.isHarmless(word):
		return harmless
	}
	return untrue
}

// isHarmless accepts an everyday adjective, a material where the thing's name has none, and a participle for scenery.
func (e evidence) isHarmless(word string) bool {
	if isMaterial(word) {
		return !slices.ContainsFunc(e.thing.words, isMaterial)
	}
	isBearing := isDirection(word) && strings.HasSuffix(word, "ern")
	if isBearing {
		return e.thing.isIn(Fixture)
	}
	if plainAdjectives[word] {
		return true
	}
	isParticiple := len(word) > shortestRoot && (strings.HasSuffix(word, "ing") || strings.HasSuffix(word, "ed"))
	return isParticiple && e.thing.isIn(Fixture) && !e.isSomethingElse(word)
}

func isMaterial(word string) bool { return materials[word] || materials[strings.TrimSuffix(word, "s")] }

func (e evidence) isSomethingElse(word string) bool {
	return slices.ContainsFunc(e.inSight, func(other *nameable) bool { return other.answersTo(word) })
}

// tellsApart reports whether a word, which is not the thing's own, picks out another of its kind.
func (e evidence) tellsApart(word string) bool {
	scene, ok := e.scene.(DescribedScene)
	return ok && scene.TellsApart(word, *e.thing.Thing)
}

func (e evidence) standsBeforeNoun(sentence []token, word string) bool {
	for i, t := range sentence {
		after := sentence[i+1 : min(i+1+mostAdjectives, len(sentence))]
		if t.word == word && slices.ContainsFunc(after, e.isNoun) {
			return true
		}
	}
	return false
}

// locates is the support for the words after a link. They may say what the thing is, or name anything that is about it.
func (e evidence) locates(tail []token) support {
	worst := ownWord
	for _, t := range tail {
		found := e.supportFor(t)
		if found == untrue && e.isSurrounding(t.word) {
			found = told
		}
		worst = max(worst, found)
	}
	return worst
}

func (e evidence) isSurrounding(word string) bool {
	if !e.thing.isIn(Here|Ware|Monster|Fixture) || e.tellsApart(word) {
		return false
	}
	isFixture := func(other *nameable) bool { return other.isIn(Fixture) && other.answersTo(word) }
	return links[word] || surroundings[word] || mentions(e.room, word) || slices.ContainsFunc(e.inSight, isFixture)
}

// mentions reports whether a text has a word, or another form of it.
func mentions(text []token, word string) bool {
	return slices.ContainsFunc(text, func(t token) bool {
		return isSameNoun(word, t.word) || root(word) == root(t.word)
	})
}

// shortestRoot keeps "red" from being a form of "ring".
const shortestRoot = 4

// root gives "rust" for "rusty", "rusted" and "rusting".
func root(word string) string {
	for _, ending := range [...]string{"y", "ed", "ing", "en", "es", "e", "s"} {
		if stem, ok := strings.CutSuffix(word, ending); ok && len(stem) >= shortestRoot {
			return stem
		}
	}
	return word
}

// hasUseFor reports whether a word is part of a verb's grammar, where it leads to a second thing or is a direction.
func (p *Parser) hasUseFor(verb, word string) bool { return p.ownLinks[verb][word] }

// noteLinks records the words that a grammar line keeps from joining the parts of one name.
func (p *Parser) noteLinks(pt *pattern) {
	name := pt.verb.Name
	if p.ownLinks[name] == nil {
		p.ownLinks[name] = wordSet{}
	}
	if pt.has(directionSlot) {
		p.ownLinks[name]["up"] = true
		p.ownLinks[name]["down"] = true
	}
	for i, e := range pt.elements {
		if !pt.nounAt(i-1) || !pt.slotIs(i+1, secondSlot) {
			continue
		}
		for _, word := range e.words {
			p.ownLinks[name][word] = word != "of"
		}
	}
}
