package parser

import (
	"math"
	"slices"
	"strings"
)

// find lists the things that a phrase could mean, and whether it speaks of several.
func (n *resolver) find(p nounPhrase) (found []*nameable, several bool) {
	if len(p.words) == 0 {
		return n.unnamed(p), false
	}
	if len(p.words) == 1 && isPronoun(p.words[0].word) {
		return n.recall(p.words[0])
	}
	found, like := n.named(p.words, n.reach(p))
	if like > plural || !n.suits(found[0]) {
		if other := n.namedOtherwise(p.words, like); other != nil {
			found = []*nameable{other}
			like = exact
		}
	}
	isPoorMatch := like > plural || !n.suits(found[0]) && found[0].isIn(Place)
	if len(p.words) > 1 && isPoorMatch {
		if described := n.described(p); described != nil {
			found = described
			like = numberOf(p, described[0])
		}
	}
	switch like {
	case unlike:
		n.failNotHere(p.words, p.at)
		return nil, false
	case misspelt:
		if n.hasEnglishSlip(p.words, found[0]) {
			n.failOffering(extent(p.words), n.notHere(p.words), n.offering(p.at, found[0]))
			return nil, false
		}
		n.repairWords(p.words, found[0])
	case prefixed:
		n.shortened = true
	}
	if !n.suits(found[0]) {
		n.strays++
	}
	if n.Word == "" {
		isWholePlace := found[0].isIn(Place) && isWholeName(n.probes(p.words), found[0])
		n.isPlainlyNamed = isWholePlace || found[0].isIn(Fixture)
	}
	return found, like == plural
}

// numberOf is plural if a phrase that describes a thing speaks of several, and otherwise exact.
func numberOf(p nounPhrase, thing *nameable) likeness {
	core, _, _ := p.parts()
	if len(core) == 0 {
		return exact
	}
	noun := core[len(core)-1].word
	isItsSingular := func(word string) bool { return isPluralOf(noun, word) }
	if !slices.Contains(thing.words, noun) && slices.ContainsFunc(thing.words, isItsSingular) {
		return plural
	}
	return exact
}

// hasEnglishSlip reports whether words name a thing only if an English one is misspelt: a "boot" is no boat. With no verb,
// the first word is the search's to judge.
func (n *resolver) hasEnglishSlip(words []token, thing *nameable) bool {
	return n.Word != "" && slices.ContainsFunc(n.probes(words), func(p probe) bool {
		like, _ := p.liken(thing)
		return like == misspelt && isEnglish(p.word)
	})
}

// reach is how many far-off places could matter to a phrase: enough to ask which and to count past its number, or all of
// them if it may list them.
func (n *resolver) reach(p nounPhrase) int {
	inList := n.takesList() || len(n.chosen) > 0
	if inList || p.all || p.position < 0 {
		return math.MaxInt
	}
	return max(mostChoices, p.position, p.count+1)
}

// unnamed lists what a phrase with no noun could mean: "all", "the first one", "something".
func (n *resolver) unnamed(p nounPhrase) []*nameable {
	found := n.inScope(n.reach(p))
	safePosition := p.position != 0 && !n.verb.Risky
	saysWhich := p.all || safePosition
	switch {
	case n.Word == "":
		n.strays++ // a bare "all" or "there" is no command
	case len(found) == 0 && !n.element.scope.includes(Place|Player):
		n.failNothing(p.at)
	case len(found) == 0 || !saysWhich:
		n.ask(p.at, n.element, labels(found))
	}
	return found
}

// named lists the things that words name best, with at least the first so many of the far-off ones.
func (n *resolver) named(words []token, reach int) (found []*nameable, like likeness) {
	probes := n.probes(words)
	found, like = n.bestNamed(n.inSight, probes)
	var far []*nameable
	if n.element.scope.includes(Place) {
		// A place that is less like the words than a near thing is cannot win.
		worstUseful := min(max(like, plural), misspelt)
		far = farPlacesOf(n.scene).mostLike(probes, worstUseful, reach)
	} else {
		far = farPlacesOf(n.scene).spelledOut(probes)
	}
	if len(far) == 0 {
		return found, like
	}
	return n.bestNamed(withFar(found, far), probes)
}

// bestNamed lists the things that share the best score, and says how like the words they are.
func (n *resolver) bestNamed(things []*nameable, probes []probe) (found []*nameable, like likeness) {
	var best score
	like = unlike
	for _, thing := range things {
		thingLike := likenAll(probes, thing)
		if thingLike == unlike || n.isMisleading(probes, thing, thingLike) {
			continue
		}
		s := n.thingScore(probes, thing, thingLike)
		if len(found) == 0 || s.compare(&best) < 0 {
			best = s
			like = thingLike
			found = found[:0]
		}
		if s == best {
			found = append(found, thing)
		}
	}
	return found, like
}

// thingScore compares the things that the same words may name. A good likeness counts for more than the preferred scope,
// so that "drop key" never drops a keystone while a key lies on the floor.
func (n *resolver) thingScore(probes []probe, thing *nameable, like likeness) score {
	return score{
		int(max(like, plural)), // a plural is as good as the word itself, until the scopes have had their say
		oneIf(!n.suits(thing)),
		oneIf(!n.suits(thing) && thing.Scope == Place),
		oneIf(thing.Aside),
		oneIf(thing.Scope == Place), // a trapdoor here, before the room that is called after it
		int(like),
		oneIf(!isWholeName(probes, thing)),
	}
}

// isMisleading rules out the weak likenesses that no score should save.
func (n *resolver) isMisleading(probes []probe, thing *nameable, like likeness) bool {
	shortPrefix := like == prefixed && len(probes) == 1 && len(probes[0].word) <= shortWord
	switch {
	case thing.isIn(Place) && thing.Aside && n.Word == "":
		return true
	case thing.Remote:
		return !isWholeName(probes, thing)
	case n.suits(thing):
		// "unlock s" is about the south, and not the statue.
		return shortPrefix && n.element.scope.includes(Fixture) && probes[0].isDirection
	case thing.Scope == Place:
		return like != exact || !isWholeName(probes, thing)
	}
	return shortPrefix
}

// namedOtherwise finds what is not named by its words: a ware by its number, oneself, or a player. The rival is the
// likeness of the best thing that the words do name.
func (n *resolver) namedOtherwise(words []token, rival likeness) *nameable {
	if len(words) == 1 {
		if ware := n.wareNumbered(words[0].word); ware != nil {
			return ware
		}
		if selves[words[0].word] {
			return &nameable{Thing: &Thing{Name: "yourself", Scope: Self}}
		}
	}
	if player := n.playerCalled(words); player != nil {
		return player
	}
	if rival != unlike || !n.element.scope.includes(Player) {
		return nil
	}
	// Part of a name counts as a repair, since it may be the whole name of someone who is away.
	player := n.playerLike(words)
	if player != nil {
		n.repairs = append(n.repairs, edit{extent(words), player.Name})
	}
	return player
}

func (n *resolver) wareNumbered(word string) *nameable {
	number, _ := cardinal(word)
	if number <= 0 || !n.element.scope.includes(Ware) {
		return nil
	}
	return firstOf(n.inSight, func(thing *nameable) bool { return thing.Number == number })
}

// playerCalled finds the player whose name is the words as they were typed.
func (n *resolver) playerCalled(words []token) *nameable {
	typed := asPlayerName(extent(words).in(n.line))
	if typed == "" {
		return nil
	}
	return firstOf(n.inSight, func(thing *nameable) bool { return thing.isIn(Player) && strings.EqualFold(thing.Name, typed) })
}

// playerLike finds the player whose name is like the words as they were typed, if there is just one.
func (n *resolver) playerLike(words []token) *nameable {
	typed := asPlayerName(extent(words).in(n.line))
	found := keep(n.inSight, func(thing *nameable) bool {
		return thing.isIn(Player) && likenWords(typed, strings.ToLower(thing.Name)) != unlike
	})
	if len(found) != 1 {
		return nil
	}
	return found[0]
}

// asPlayerName gives "ada" for "@Ada,".
func asPlayerName(typed string) string { return strings.ToLower(strings.Trim(typed, "@,:;")) }

// repairWords notes the right spelling of each word that is a slip for one of a thing's.
func (n *resolver) repairWords(words []token, thing *nameable) {
	for i, p := range n.probes(words) {
		if like, word := p.liken(thing); like == misspelt {
			n.repairs = append(n.repairs, edit{words[i].span, word})
		}
	}
}

// inScope lists what the slot prefers, with the first so many of the far-off places.
func (n *resolver) inScope(reach int) []*nameable {
	near := keep(n.inSight, n.suits)
	if !n.element.scope.includes(Place) {
		return near
	}
	return withFar(near, farPlacesOf(n.scene).first(reach))
}

// obvious is the thing to supply for an object that was left out: the one marked, or the only one that is not the
// player's own to lose, nor scenery.
func (n *resolver) obvious() *Thing {
	if n.verb.Risky {
		return nil
	}
	options := prefer(n.inScope(mostChoices), isObvious)
	if len(labels(options)) != 1 {
		return nil
	}
	if thing := options[0]; thing.Obvious || thing.isIn(Here|Monster) {
		return thing.Thing
	}
	return nil
}

func isWholeName(probes []probe, thing *nameable) bool {
	for _, word := range thing.name {
		if !slices.ContainsFunc(probes, func(p probe) bool { return p.word == word }) {
			return false
		}
	}
	return true
}
