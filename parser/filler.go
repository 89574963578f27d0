package parser

// skipOpeners passes over the filler before a verb. It reports whether the filler put the command in doubt.
func (p *Parser) skipOpeners(tokens []token) (rest []token, doubtful bool) {
	tokens = trimSeparators(tokens)
	for {
		doubt := doubts.opening(tokens)
		length := max(doubt, openers.opening(tokens))
		after := trimSeparators(tokens[length:])
		if length == 0 || len(after) == 0 || p.opensCommand(tokens, length) {
			return tokens, doubtful
		}
		tokens = after
		doubtful = doubtful || doubt > 0
	}
}

// opensCommand reports whether so many words that may be filler belong to a command here: the "i am" of "i am lost", or
// the "i" of "i, n".
func (p *Parser) opensCommand(tokens []token, length int) bool {
	if length == 1 && tokens[1].separates() && p.short[tokens[0].word] != "" {
		return true
	}
	_, lead := p.longestLead(tokens)
	return lead > 1 && lead >= length
}

// skipClosers passes over separators, and over a "thank you" that is all there is between two.
func skipClosers(tokens []token) []token {
	for {
		tokens = trimSeparators(tokens)
		words, rest := clause(tokens)
		if !closers.holds(words) || agains.holds(words) {
			return tokens
		}
		tokens = rest
	}
}

// trimClosers drops the filler at the end of a command.
func trimClosers(words []token) []token {
	for i := 1; i < len(words); i++ {
		if closers.holds(words[i:]) {
			return trimClosers(words[:i])
		}
	}
	return words
}

// readPastFiller tries the words as they stand, and then without the filler that might have been a name or a verb.
func (r *reader) readPastFiller(line string, words []token) reading {
	best := r.cheapestReading(line, words)
	if best.outcome() == clean {
		return best
	}
	if trimmed := trimClosers(words); len(trimmed) < len(words) {
		words = trimmed
		best = r.cheapestReading(line, words)
	}
	if persisting, ok := r.persisting(line, words); ok {
		return persisting
	}
	if len(words) > 1 && errands[words[0].word] && best.outcome() < repaired {
		if errand, ok := r.errand(line, words[1:]); ok {
			return errand
		}
	}
	if best.isDeadEnd() && !best.failedWith(CodeLimit) {
		if plainer, ok := r.reworded(&best, words); ok {
			return plainer
		}
	}
	return best
}

// errand reads what follows "go" as a command of its own, if it plainly is one: "go get the lamp", but not "go to rest".
func (r *reader) errand(line string, words []token) (rd reading, ok bool) {
	inner, _ := r.parser.skipOpeners(words)
	rd = r.fitGuessedHead(line, inner, inner[0].word)
	switch {
	case rd.verb == nil || rd.verb.Lacking || rd.hasText:
		return rd, false
	case len(inner) < len(words):
		return rd, rd.outcome() == clean && len(inner) > 1 // after "to", it may be a place
	}
	return rd, rd.outcome() == clean || rd.outcome().isRefusal()
}
