package parser

import "slices"

// resolver finds the things that one slot's words name. What goes wrong is recorded in the reading.
type resolver struct {
	*reader
	*reading
	element *element
	inSight []*nameable
	chosen  []*nameable
}

func (r *reader) newResolver(rd *reading, e *element) resolver {
	return resolver{reader: r, reading: rd, element: e, inSight: r.sight(rd.Verb)}
}

// suits reports whether a thing lies in a scope that the slot prefers.
func (n *resolver) suits(thing *nameable) bool { return thing.isIn(n.element.scope) }

func (n *resolver) takesList() bool { return n.element.slot == thingsSlot }

// list reads "sword and key" or "all gems but the ruby".
func (n *resolver) list(words []token) []Thing {
	if n.element.scope.includes(Player) {
		if player := n.playerCalled(words); player != nil {
			return []Thing{*player.Thing}
		}
	}
	wanted, unwanted := splitAt(words, func(t token) bool { return excepts[t.word] })
	wantedItems := listItems(wanted)
	unwantedItems := listItems(unwanted)
	for _, item := range wantedItems {
		n.choose(n.phrase(item))
		if n.failure != nil {
			return nil
		}
	}
	endsInExcept := len(unwanted) > 0 && len(unwantedItems) == 0
	if endsInExcept || len(wantedItems) == 0 {
		n.failNotHere(words, extent(words))
	}
	for _, item := range unwantedItems {
		n.exclude(n.phrase(item))
		if n.failure != nil {
			return nil
		}
	}
	switch {
	case len(n.chosen) == 0:
		n.failNothing(extent(words))
	case len(n.chosen) > 1 && !n.takesList():
		n.failTooMany(extent(words))
	}
	things := make([]Thing, len(n.chosen))
	for i, thing := range n.chosen {
		things[i] = *thing.Thing
	}
	return things
}

// listItems splits a list at its commas and at words such as "and" and "except".
func listItems(words []token) [][]token {
	var items [][]token
	for len(words) > 0 {
		item, rest := splitAt(words, func(t token) bool { return t.joins() || excepts[t.word] })
		if len(item) > 0 {
			items = append(items, trimFor(item))
		}
		words = rest[min(1, len(rest)):]
	}
	return items
}

// choose adds the things that a phrase names.
func (n *resolver) choose(p nounPhrase) {
	found, several := n.find(p)
	if n.failure != nil {
		return
	}
	if p.position != 0 {
		n.chooseByPosition(p, found)
		return
	}
	// Only a ware can be chosen twice.
	fresh := keep(found, func(thing *nameable) bool { return thing.isIn(Ware) || !slices.Contains(n.chosen, thing) })
	if len(fresh) == 0 {
		return
	}
	if n.meansEvery(p, fresh, several) {
		if p.count == 0 && n.takesList() {
			n.All = true
		}
		n.chosen = append(n.chosen, fresh...)
		return
	}
	if len(labels(fresh)) > 1 {
		fresh = prefer(fresh, isObvious)
	}
	if choices := labels(fresh); len(choices) > 1 {
		n.askWhich(p, choices)
		return
	}
	n.add(p, fresh)
}

func (n *resolver) chooseByPosition(p nounPhrase, found []*nameable) {
	if p.position < 0 || p.position > len(found) {
		n.failTooFew(p, found)
		return
	}
	n.add(nounPhrase{count: p.count}, found[p.position-1:p.position])
}

// meansEvery reports whether a phrase asks for all the things that it could mean: by "all", by a plural, or by their
// number. A plural or a number of wares asks for more of one.
func (n *resolver) meansEvery(p nounPhrase, found []*nameable, several bool) bool {
	switch {
	case p.count == 0 && p.all:
		return true
	case found[0].isIn(Ware):
		return false
	case p.count == 0:
		return several && n.takesList()
	}
	return p.count > 1 && p.count == len(found)
}

// add takes as many of some interchangeable things as the phrase asks for. A ware can be had any number of times.
func (n *resolver) add(p nounPhrase, alike []*nameable) {
	count := max(p.count, 1)
	switch {
	case alike[0].isIn(n.element.scope & Ware):
		n.chosen = append(n.chosen, slices.Repeat(alike[:1], count)...)
	case count > len(alike) && n.verb.Risky && n.suits(alike[0]):
		n.failTooFew(p, alike)
	case count == 1:
		n.chosen = append(n.chosen, prefer(alike, isObvious)[0])
	default:
		n.chosen = append(n.chosen, alike[:min(count, len(alike))]...)
	}
}

// exclude takes the things that a phrase names out of those chosen.
func (n *resolver) exclude(p nounPhrase) {
	found, _ := n.find(p)
	switch {
	case 0 < p.position && p.position <= len(found):
		found = found[p.position-1 : p.position]
	case p.count > 0:
		found = found[:min(p.count, len(found))]
	}
	n.chosen = slices.DeleteFunc(n.chosen, func(thing *nameable) bool { return slices.Contains(found, thing) })
}
