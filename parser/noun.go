package parser

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// naming finds the things that one slot's words name. What goes wrong is recorded in the reading.
type naming struct {
	*reader
	*reading
	element *element
	sight   []*seen
	chosen  []*seen
}

// nounPhrase is one item of a list: "the second key", "3 cocoa", "all gems".
type nounPhrase struct {
	words        []token
	at           span
	all          bool
	count, which int
}

// list reads "sword and key" or "all gems but the ruby".
func (n *naming) list(words []token) []Thing {
	if player := n.player(words, exact); player != nil && n.element.scope&Player != 0 {
		return []Thing{*player.Thing}
	}
	wanted, unwanted := splitAt(words, func(t token) bool { return excepts[t.word] })
	for _, item := range items(wanted) {
		if n.choose(n.phrase(item)); n.failure != nil {
			return nil
		}
	}
	if len(unwanted) > 0 && len(items(unwanted)) == 0 || len(items(wanted)) == 0 {
		n.notHere(words, extent(words))
	}
	for _, item := range items(unwanted) {
		if n.exclude(n.phrase(item)); n.failure != nil {
			return nil
		}
	}
	switch {
	case len(n.chosen) == 0:
		n.nothing(extent(words))
	case len(n.chosen) > 1 && n.element.slot != thingsSlot:
		n.fail(extent(words), Failure{Code: CodeGrammar, Message: "One at a time: try `" + n.with(extent(words), n.chosen[0].label()) + "`."})
	}
	things := make([]Thing, len(n.chosen))
	for i, thing := range n.chosen {
		things[i] = *thing.Thing
	}
	return things
}

func items(words []token) [][]token {
	var all [][]token
	for len(words) > 0 {
		item, rest := splitAt(words, func(t token) bool { return t.joins() || excepts[t.word] })
		if len(item) > 1 && item[0].word == "for" {
			item = item[1:] // "except for"
		}
		if len(item) > 0 {
			all = append(all, item)
		}
		words = rest[min(1, len(rest)):]
	}
	return all
}

func (n *naming) phrase(words []token) nounPhrase {
	p := nounPhrase{words: words, at: extent(words)}
	if slices.ContainsFunc(words, isQualifier) {
		if _, like := n.matches(words, 1); like == exact {
			return p // a name may hold any word: "first aid kit", "12 coins"
		}
	}
	p.words = nil
	for i, t := range words {
		which, isOrdinal := ordinal(t.word)
		_, counted := cardinal(t.word)
		last := i == len(words)-1
		switch {
		case alls[t.word]:
			p.all = true
		case isOrdinal && len(p.words) == 0 && p.which == 0:
			p.which = cmp.Or(which, -1) // "0.key" is no key
		case counted && p.count == 0 && !last && len(p.words) == 0,
			counted && p.count == 0 && last && len(p.words) > 0 && t.word != "one" && n.element.slot == thingsSlot:
			p.count = n.number(t, MaxCount)
		case t.word == "x" && p.count > 0, t.word == "it" && slices.ContainsFunc(words, func(t token) bool { return alls[t.word] }):
		case counted && t.word == "one" && len(words) == 1:
			p.count = 1
		case !vague[t.word] || len(p.words) == 0 && last && (singulars[t.word] || plurals[t.word]):
			p.words = append(p.words, t)
		}
	}
	return p
}

func isQualifier(t token) bool {
	_, isOrdinal := ordinal(t.word)
	_, counted := cardinal(t.word)
	return isOrdinal || counted || alls[t.word] || vague[t.word]
}

// choose adds the things that a phrase names.
func (n *naming) choose(p nounPhrase) {
	found, several := n.find(p)
	if n.failure != nil {
		return
	}
	fresh := slices.DeleteFunc(slices.Clone(found), func(s *seen) bool { return s.Scope&Ware == 0 && slices.Contains(n.chosen, s) })
	switch {
	case p.which != 0 && (p.which < 0 || p.which > len(found)):
		n.tooFew(p, found)
	case p.which != 0:
		n.add(found[p.which-1:p.which], nounPhrase{count: p.count})
	case len(fresh) == 0:
	case p.count == 0 && (p.all || several && n.element.slot == thingsSlot && fresh[0].Scope&Ware == 0),
		p.count > 1 && p.count == len(fresh) && fresh[0].Scope&Ware == 0:
		n.All = n.All || p.count == 0 && n.element.slot == thingsSlot
		n.chosen = append(n.chosen, fresh...)
	default:
		if len(labels(fresh)) > 1 {
			fresh = prefer(fresh, func(s **seen) bool { return (*s).Obvious })
		}
		if choices := labels(fresh); len(choices) > 1 {
			n.which(p, choices)
			return
		}
		n.add(fresh, p)
	}
}

// add takes as many of some interchangeable things as the phrase asks for. A ware can be had any number of times.
func (n *naming) add(alike []*seen, p nounPhrase) {
	count := max(p.count, 1)
	switch {
	case alike[0].Scope&n.element.scope&Ware != 0:
		n.chosen = append(n.chosen, slices.Repeat(alike[:1], count)...)
	case count > len(alike) && n.verb.Risky && alike[0].Scope&n.element.scope != 0:
		n.tooFew(p, alike)
	case count == 1:
		n.chosen = append(n.chosen, prefer(alike, func(s **seen) bool { return (*s).Obvious })[0])
	default:
		n.chosen = append(n.chosen, alike[:min(count, len(alike))]...)
	}
}

func (n *naming) exclude(p nounPhrase) {
	found, _ := n.find(p)
	if 0 < p.which && p.which <= len(found) {
		found = found[p.which-1 : p.which]
	} else if p.count > 0 {
		found = found[:min(p.count, len(found))]
	}
	n.chosen = slices.DeleteFunc(n.chosen, func(s *seen) bool { return slices.Contains(found, s) })
}

// find lists the things that a phrase could mean, and whether it speaks of several.
func (n *naming) find(p nounPhrase) (found []*seen, several bool) {
	if len(p.words) == 0 {
		return n.unnamed(p), false
	}
	if word := p.words[0].word; len(p.words) == 1 && (singulars[word] || plurals[word]) {
		return n.recall(p)
	}
	found, like := n.matches(p.words, n.reach(p))
	if like > plural || found[0].Scope&n.element.scope == 0 {
		if other := n.special(p.words, like); other != nil {
			found, like = []*seen{other}, exact
		}
	}
	if like == unlike {
		n.notHere(p.words, p.at)
		return nil, false
	}
	if found[0].Scope&n.element.scope == 0 {
		n.strays++
	}
	n.loose = n.loose || like == prefixed
	if like == misspelt {
		n.repairWords(p.words, found[0])
	}
	return found, like == plural
}

// reach is how many far-off places could matter to a phrase: enough to ask which and to count past its number, or
// all of them if it may list them.
func (n *naming) reach(p nounPhrase) int {
	if p.all || p.which < 0 || len(n.chosen) > 0 || n.element.slot == thingsSlot {
		return math.MaxInt
	}
	return max(mostChoices, p.which, p.count+1)
}

// unnamed lists what a phrase with no noun could mean: "all", "the first one", "something".
func (n *naming) unnamed(p nounPhrase) []*seen {
	found := n.allInScope(n.reach(p))
	switch {
	case n.Word == "":
		n.strays++ // a bare "all" or "there" is no command
	case len(found) == 0 && n.element.scope&(Place|Player) == 0:
		n.nothing(p.at)
	case p.all && len(found) > 0:
	case p.which == 0 || n.verb.Risky || len(found) == 0:
		n.ask(p.at, n.element, labels(found))
	}
	return found
}

// matches lists the things that words name best, with at least the first so many of the far-off ones.
func (n *naming) matches(words []token, reach int) (found []*seen, like likeness) {
	probes := n.probes(words)
	found, like = n.bestNamed(n.sight, words, probes)
	var far []*seen
	if n.element.scope&Place != 0 {
		far = farPlacesOf(n.scene).likest(probes, min(max(like, plural), misspelt), reach)
	} else {
		far = farPlacesOf(n.scene).spelledOut(probes)
	}
	if len(far) == 0 {
		return found, like
	}
	return n.bestNamed(withFar(found, far), words, probes)
}

// bestNamed lists those of some things that words name best. A good likeness counts for more than the preferred scope, so that
// "drop key" never drops a keystone while a key lies on the floor.
func (n *naming) bestNamed(things []*seen, words []token, probes []probe) (found []*seen, like likeness) {
	best := [...]int{int(unlike), 0, 0, 0}
	like = unlike
	for _, thing := range things {
		l := likenAll(probes, thing)
		preferred := thing.Scope&n.element.scope != 0
		if l == unlike || n.isFarFetched(words, thing, l) {
			continue
		}
		remoteness := boolToInt(!preferred) + boolToInt(!preferred && thing.Scope == Place)
		rank := [...]int{int(max(l, plural)), remoteness, int(l), boolToInt(!isWholeName(words, thing))}
		switch order := slices.Compare(rank[:], best[:]); {
		case order < 0:
			found, best, like = append(found[:0], thing), rank, l
		case order == 0:
			found = append(found, thing)
		}
	}
	return found, like
}

// isFarFetched rules out the weak likenesses that only mislead: "unlock s" is not about the sword, nor the statue.
func (n *naming) isFarFetched(words []token, thing *seen, like likeness) bool {
	preferred := thing.Scope&n.element.scope != 0
	short := like == prefixed && len(words) == 1 && len(words[0].word) < 3
	return !preferred && (short || thing.Scope == Place && (like != exact || !isWholeName(words, thing))) ||
		short && n.element.scope&Fixture != 0 && isDirection(words[0].word)
}

func isWholeName(words []token, thing *seen) bool {
	return !slices.ContainsFunc(thing.name, func(word string) bool {
		return !slices.ContainsFunc(words, func(t token) bool { return t.word == word })
	})
}

// special finds what is named otherwise than by its words: a ware by its number, oneself, or a player.
func (n *naming) special(words []token, rival likeness) *seen {
	if number, ok := cardinal(words[0].word); ok && len(words) == 1 && number > 0 && n.element.scope&Ware != 0 {
		if i := slices.IndexFunc(n.sight, func(s *seen) bool { return s.Number == number }); i >= 0 {
			return n.sight[i]
		}
	}
	if len(words) == 1 && selves[words[0].word] {
		return &seen{Thing: &Thing{Name: "yourself", Scope: Self}}
	}
	if player := n.player(words, exact); player != nil || rival != unlike || n.element.scope&Player == 0 {
		return player
	}
	// Part of a name counts as a repair, since it may be the whole name of someone who is away.
	player := n.player(words, misspelt)
	if player != nil {
		n.repairs = append(n.repairs, repair{extent(words), player.Name})
	}
	return player
}

// player finds the one player whose name is at least so like the words as they were typed.
func (n *naming) player(words []token, limit likeness) *seen {
	at := extent(words)
	typed := strings.ToLower(strings.Trim(n.line[at.start:at.end], "@,:;"))
	var found []*seen
	for _, thing := range n.sight {
		switch {
		case thing.Scope&Player == 0 || typed == "":
		case strings.EqualFold(thing.Name, typed):
			return thing
		case limit > exact && likenWords(typed, strings.ToLower(thing.Name)) <= limit:
			found = append(found, thing)
		}
	}
	if len(found) != 1 {
		return nil
	}
	return found[0]
}

func (n *naming) repairWords(words []token, thing *seen) {
	for i, p := range n.probes(words) {
		if like, word := p.liken(thing); like == misspelt {
			n.repairs = append(n.repairs, repair{words[i].span, word})
		}
	}
}

// recall finds what "it" or "them" stands for.
func (n *naming) recall(p nounPhrase) (found []*seen, several bool) {
	them := n.memory.them
	several = plurals[p.words[0].word]
	// What the player may lose is never picked by a mere mention.
	if shown := n.findAgain(n.memory.shown); n.suits(shown) && !n.verb.Risky {
		return shown, several
	}
	if found = n.findAgain(them); n.suits(found) {
		return found, several
	}
	// With nothing fitting in mind, "kill it" means the monster that has just appeared.
	if thing := n.obvious(); thing != nil && (len(found) == 0 || thing.Scope&Monster != 0) {
		n.supply = &repair{p.words[0].span, thing.label()}
		return []*seen{{Thing: thing}}, false
	}
	switch {
	case len(found) > 0:
		n.strays++
	case len(them) > 0:
		n.fail(p.words[0].span, Failure{Code: CodeNotHere, Noun: strings.ToLower(them[0].label), Message: "You can't see " + withArticle(quotable(them[0].label, 40)) + " now."})
	default:
		n.fail(p.words[0].span, Failure{Code: CodeMissing, Question: true, Choices: labels(n.inScope()), Message: "What do you mean by " + quote(p.words[0].word) + "?"})
	}
	return found, several
}

func (n *naming) findAgain(refs []reference) (found []*seen) {
	for _, ref := range refs {
		far := farPlacesOf(n.scene).called(ref.label)
		same := slices.DeleteFunc(slices.Clone(withFar(n.sight, far)), func(s *seen) bool { return s.label() != ref.label || slices.Contains(found, s) })
		same = prefer(same, func(s **seen) bool { return (*s).Scope&n.element.scope != 0 })
		if same = prefer(same, func(s **seen) bool { return (*s).ID == ref.id }); len(same) > 0 {
			found = append(found, same[0])
		}
	}
	return found
}

func (n *naming) suits(found []*seen) bool {
	return len(found) > 0 && found[0].Scope&n.element.scope != 0
}

// inScope lists what the slot prefers, with enough of the far-off places to ask which.
func (n *naming) inScope() []*seen { return n.allInScope(mostChoices) }

func (n *naming) allInScope(reach int) []*seen {
	near := slices.DeleteFunc(slices.Clone(n.sight), func(s *seen) bool { return s.Scope&n.element.scope == 0 })
	if n.element.scope&Place == 0 {
		return near
	}
	return withFar(near, farPlacesOf(n.scene).first(reach))
}

// obvious is the thing to supply for an object that was left out: the one marked, or the only one that is not the
// player's own to lose, nor scenery.
func (n *naming) obvious() *Thing {
	options := prefer(n.inScope(), func(s **seen) bool { return (*s).Obvious })
	if n.verb.Risky || len(labels(options)) != 1 || !options[0].Obvious && options[0].Scope&(Here|Monster) == 0 {
		return nil
	}
	return options[0].Thing
}
