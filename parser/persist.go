package parser

// persisting reads "keep attacking" or "stab the bat until it is dead", if the words are of that form.
func (r *reader) persisting(line string, words []token) (rd reading, ok bool) {
	inner, hasGoal := withoutGoal(words)
	length := keeps.opening(inner)
	switch {
	case length > 0 && length < len(inner):
		rd = r.fitParticiple(line, inner[length:])
	case hasGoal:
		rd = r.cheapestReading(line, inner)
	}
	if rd.outcome() <= misfit || hasGoal && !rd.verb.Repeats {
		return reading{}, false
	}
	rd.whole = extent(words)
	rd.Persist = rd.verb.Repeats
	return rd, true
}

// withoutGoal drops the words that say how long to go on.
func withoutGoal(words []token) (inner []token, hasGoal bool) {
	for i := 1; i < len(words); i++ {
		if untils[words[i].word] || goals.holds(words[i:]) {
			return words[:i], true
		}
	}
	return words, false
}

// fitParticiple reads words whose first is a verb with an ending, such as "attacking".
func (r *reader) fitParticiple(line string, words []token) reading {
	heads := r.parser.inflected(words[0].word)
	if len(heads) == 0 {
		return reading{}
	}
	rd := r.fitGuessedHead(line, words, heads[0])
	rd.head = edit{} // it was spelt as it should be
	return rd
}
