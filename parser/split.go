package parser

import "slices"

func trimSeparators(tokens []token) []token {
	for len(tokens) > 0 && tokens[0].separates() {
		tokens = tokens[1:]
	}
	return tokens
}

// clause splits tokens at the first separator of any kind.
func clause(tokens []token) (words, rest []token) { return splitAt(tokens, token.separates) }

// sentence splits tokens at the first separator that cannot be part of a list.
func sentence(tokens []token) (words, rest []token) { return splitAt(tokens, token.ends) }

func splitAt(tokens []token, at func(token) bool) (before, rest []token) {
	if i := slices.IndexFunc(tokens, at); i >= 0 {
		return tokens[:i], tokens[i:]
	}
	return tokens, nil
}

// window bounds a look ahead, which keeps the time linear in the line.
func window(tokens []token) []token { return tokens[:min(len(tokens), MaxWords+1)] }

// startsCommand reports whether tokens start with a verb or a direction, spelt in full.
func (p *Parser) startsCommand(tokens []token) bool {
	tokens, _ = p.skipOpeners(window(tokens))
	if len(tokens) == 0 {
		return false
	}
	word := tokens[0].word
	switch {
	case isCardinal(word) && len(tokens) > 1:
		return isDirection(tokens[1].word) || stepWords[tokens[1].word]
	case isDirection(word), diagonals[word], agains.opening(tokens) > 0:
		return true
	case negations[word] && !excepts[word]:
		return true
	}
	_, lead := p.longestLead(tokens)
	return lead > 0
}

// split finds where the command at the start of tokens ends.
func (r *reader) split(tokens []token) (words, rest []token) {
	if length := moveLength(tokens); length > 0 && followsMove(tokens[length:], length > 1) {
		return tokens[:length], tokens[length:] // "n n e", "2n w"
	}
	verb, takesList := r.parser.listVerb(tokens)
	return r.cut(tokens, takesList, verb)
}

// moveLength counts the words of the "n" or "2 n" that tokens start with. It is 0 if they start otherwise.
func moveLength(tokens []token) int {
	switch {
	case len(tokens) > 0 && isPlainDirection(tokens[0].word):
		return 1
	case len(tokens) > 1 && isNumeral(tokens[0].word) && isPlainDirection(tokens[1].word):
		return 2
	}
	return 0
}

// followsMove reports whether tokens start a new move. The number of "n 2 e" could belong to either, unless the first has
// its count already.
func followsMove(tokens []token, counted bool) bool {
	if moveLength(tokens) == 2 {
		return counted || tokens[0].end == tokens[1].start
	}
	return moveLength(tokens) == 1
}

// listVerb names the first verb that takes a list, of those that tokens may start with.
func (p *Parser) listVerb(tokens []token) (verb string, ok bool) {
	typed := p.head(tokens)
	heads := []string{typed}
	if p.byHead[typed] == nil && len(tokens) > 2 && !isDirection(typed) {
		heads = p.guessedHeads(typed)
	}
	for _, head := range heads {
		for _, pt := range p.byHead[head] {
			if pt.has(thingsSlot) {
				return pt.verb.Name, true
			}
		}
	}
	return "", false
}

// cut ends a command at the first separator that does not join the things of a list or the parts of a name. The verb is
// empty if it is not known.
func (r *reader) cut(tokens []token, takesList bool, verb string) (words, rest []token) {
	for i, t := range window(tokens) {
		ends := t.ends()
		switch {
		case t.joins():
			ends = !takesList || !r.continuesList(tokens[i+1:], verb)
		case t.word == dot:
			ends = r.parser.startsCommand(tokens[i+1:]) && !r.parser.inPlayerName(tokens, i)
		}
		if ends {
			return tokens[:i], tokens[i:]
		}
	}
	return window(tokens), nil
}

// continuesList tells "take sword and key" from "take sword and go north".
func (r *reader) continuesList(tokens []token, verb string) bool {
	if len(tokens) > 0 && tokens[0].word == "and" {
		tokens = tokens[1:]
	}
	words, _ := clause(window(tokens))
	if len(words) == 0 || closers.holds(words) {
		return false
	}
	first := words[0].word
	switch {
	case r.parser.startsCommand(tokens):
		return verb != "" && !isDirection(first) && r.namesPortable(verb, words)
	case len(words) == 1, verb == "", excepts[first]:
		return true
	case isCardinal(first), alls[first], vague[first]:
		return true
	}
	return r.namesNearThing(verb, words[:1]) || len(r.parser.guessedHeads(first)) == 0
}

// namesNearThing reports whether words name something in sight that is no place, without a repair.
func (r *reader) namesNearThing(verb string, words []token) bool {
	probes := r.probes(words)
	return slices.ContainsFunc(r.sight(verb), func(thing *nameable) bool {
		return thing.Scope != Place && likenAll(probes, thing) <= prefixed
	})
}

// namesPortable reports whether words that open with a verb are the name of something that a list could hold. The "light"
// of "light lantern" may be a word for the lantern, but is no part of its name.
func (r *reader) namesPortable(verb string, words []token) bool {
	probes := r.probes(words)
	return slices.ContainsFunc(r.sight(verb), func(thing *nameable) bool {
		if !thing.isIn(Here|Held|Ware) || likenAll(probes, thing) > plural {
			return false
		}
		return len(words) == 1 || slices.Contains(thing.name, words[0].word)
	})
}

// inPlayerName reports whether the dot at tokens[i] is inside the name of a player, so that a gift to "ada.n" never
// goes to ada.
func (p *Parser) inPlayerName(tokens []token, i int) bool {
	return i > 1 && slices.ContainsFunc(p.byHead[p.head(tokens)], func(pt *pattern) bool {
		return pt.verb.Risky && pt.prefers(Player)
	})
}
