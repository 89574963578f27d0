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

// skipOpeners passes over the filler before a verb, but not into a phrase of the table such as "i am lost". It reports
// whether the filler put the command in doubt.
func (p *Parser) skipOpeners(tokens []token) (rest []token, doubtful bool) {
	for tokens = trimSeparators(tokens); len(tokens) > 0; {
		doubt := doubts.opening(tokens)
		n := max(doubt, openers.opening(tokens))
		after := trimSeparators(tokens[n:])
		if n == 0 || len(after) == 0 {
			break
		}
		_, lead := p.longestLead(tokens)
		if lead > 1 && lead >= n || n == 1 && p.standsAlone(tokens) {
			break
		}
		tokens, doubtful = after, doubtful || doubt > 0
	}
	return tokens, doubtful
}

// standsAlone reports whether a word that may be filler is a command here: the "i" of "i, n".
func (p *Parser) standsAlone(tokens []token) bool {
	return tokens[1].separates() && p.short[tokens[0].word] != ""
}

// skipPleasantries passes over separators, and over a "thank you" that is all there is between two.
func (p *Parser) skipPleasantries(tokens []token) []token {
	for {
		tokens = trimSeparators(tokens)
		words, rest := clause(tokens)
		if !closers.holds(words) || agains.holds(words) {
			return tokens
		}
		tokens = rest
	}
}

func trimClosers(words []token) []token {
	for i := 1; i < len(words); i++ {
		if closers.holds(words[i:]) {
			return trimClosers(words[:i])
		}
	}
	return words
}

// startsCommand reports whether tokens start with a verb or a direction, spelt in full.
func (p *Parser) startsCommand(tokens []token) bool {
	tokens, _ = p.skipOpeners(window(tokens))
	if len(tokens) == 0 {
		return false
	}
	if _, counted := cardinal(tokens[0].word); counted && len(tokens) > 1 {
		return isDirection(tokens[1].word) || stepWords[tokens[1].word]
	}
	word := tokens[0].word
	_, lead := p.longestLead(tokens)
	return lead > 0 || isDirection(word) || diagonals[word] || agains.opening(tokens) > 0 ||
		negations[word] && !excepts[word]
}

// window bounds a look ahead, which keeps the time linear in the line.
func window(tokens []token) []token { return tokens[:min(len(tokens), MaxWords+1)] }

// split finds where the command at the start of tokens ends.
func (r *reader) split(tokens []token) (words, rest []token) {
	if len(tokens) > 1 && isCompassLetter(tokens[0]) && isCompassLetter(tokens[1]) {
		return tokens[:1], tokens[1:] // "n n e"
	}
	head := r.parser.head(tokens)
	heads := []string{head}
	if r.parser.byHead[head] == nil && len(tokens) > 2 && !isDirection(head) {
		heads = append(r.parser.completions(head), r.parser.corrections(head)...)
	}
	lists, verb := false, ""
	for _, head := range heads {
		for _, pt := range r.parser.byHead[head] {
			if !lists && pt.has(thingsSlot) {
				lists, verb = true, pt.verb.Name
			}
		}
	}
	return r.cut(tokens, lists, verb)
}

func isCompassLetter(t token) bool {
	_, ok := directions[t.word]
	return ok && (len(t.word) == 1 || slices.Contains(directionNames(), t.word))
}

// cut ends a command at the first separator that does not join the things of a list or the parts of a name.
func (r *reader) cut(tokens []token, lists bool, verb string) (words, rest []token) {
	for i, t := range window(tokens) {
		switch {
		case t.ends(),
			t.joins() && (!lists || !r.continuesList(tokens[i+1:], verb)),
			t.word == dot && r.parser.startsCommand(tokens[i+1:]) && !r.inPlayerName(tokens, i):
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
	switch {
	case len(words) == 0 || closers.holds(words):
		return false
	case r.parser.startsCommand(tokens):
		return verb != "" && !isDirection(words[0].word) && r.namesPortable(verb, words)
	case len(words) == 1 || verb == "" || excepts[words[0].word] || r.names(verb, words[:1], prefixed):
		return true
	}
	_, counted := cardinal(words[0].word)
	first := words[0].word
	return counted || alls[first] || vague[first] || len(r.parser.completions(first))+len(r.parser.corrections(first)) == 0
}

// namesPortable reports whether words that open with a verb are the name of something that a list could hold. The "light"
// of "light lantern" may be a word for the lantern, but is no part of its name.
func (r *reader) namesPortable(verb string, words []token) bool {
	probes := r.probes(words)
	return slices.ContainsFunc(r.sight(verb), func(thing *seen) bool {
		return thing.Scope&(Here|Held|Ware) != 0 && likenAll(probes, thing) <= plural &&
			(len(words) == 1 || slices.Contains(thing.name, words[0].word))
	})
}

// inPlayerName reports whether the dot at tokens[i] is inside the name of a player, so that a gift to "ada.n" never
// goes to ada.
func (r *reader) inPlayerName(tokens []token, i int) bool {
	for _, pt := range r.parser.byHead[r.parser.head(tokens)] {
		if pt.wants(Player) && pt.verb.Risky {
			return i > 1
		}
	}
	return false
}
