package parser

import (
	"cmp"
	"fmt"
	"slices"
)

// matcher fits the words of a command to the patterns of one head, and keeps the reading with the best score.
type matcher struct {
	*reader
	line    string
	words   []token
	head    string // what the first word stands for; empty if it is no verb
	guessed bool   // the head is a guess, and so reaches no Exact verb

	pattern *pattern
	parts   []span // for each element so far, the words that it took, as indexes

	best      reading
	bestScore score
	reached   int   // the most words that any pattern accounted for
	nearest   *Verb // that pattern's verb
}

// fitHead gives the best reading of words in which the first stands for head.
func (r *reader) fitHead(line string, words []token, head string) reading {
	m := matcher{reader: r, line: line, words: words, head: head}
	return m.fit(r.parser.byHead[head])
}

// fitGuessedHead is fitHead for a head that the player may not have meant.
func (r *reader) fitGuessedHead(line string, words []token, head string) reading {
	m := matcher{reader: r, line: line, words: words, head: head, guessed: true}
	return m.fit(r.parser.byHead[head])
}

// fitHeadless gives the best reading of words as a bare direction, place or thing.
func (r *reader) fitHeadless(line string, words []token) reading {
	m := matcher{reader: r, line: line, words: words}
	return m.fit(r.parser.headless)
}

func (m *matcher) fit(patterns []*pattern) reading {
	// The plain patterns go first, since a perfect fit among them saves asking for the scene.
	for _, pt := range patterns {
		if pt.isPlain() {
			m.try(pt)
		}
	}
	if m.best.outcome() == clean && m.best.strays == 0 {
		return m.best
	}
	// Otherwise all compete in table order, which decides a tie.
	m.best = reading{}
	for _, pt := range patterns {
		if !pt.has(textSlot) || m.leadsFurthest(pt, patterns) {
			m.try(pt)
		}
	}
	if m.best.verb == nil && m.nearest != nil {
		return m.misfit()
	}
	return m.best
}

// leadsFurthest reports whether no pattern has more opening words to match: "set down the lamp" is not "set" with a text.
func (m *matcher) leadsFurthest(pt *pattern, patterns []*pattern) bool {
	lead := pt.lead(m.words)
	return !slices.ContainsFunc(patterns, func(other *pattern) bool { return other.lead(m.words) > lead })
}

func (m *matcher) try(pt *pattern) {
	if m.guessed && pt.verb.Exact {
		return
	}
	m.pattern = pt
	m.match(0)
}

// match tries every way for the remaining elements to take the words from index at.
func (m *matcher) match(at int) {
	index := len(m.parts)
	if index == len(m.pattern.elements) {
		if at == len(m.words) {
			m.consider()
		}
		m.noteProgress(at)
		return
	}
	e := &m.pattern.elements[index]
	switch e.slot {
	case textSlot:
		m.take(at, len(m.words))
		return
	case literal:
		m.matchLiteral(index, at)
	default:
		m.noteProgress(at)
		m.matchSlot(index, at)
	}
	if e.optional {
		m.take(at, at)
	}
}

// take gives some words to the next element, and matches the rest.
func (m *matcher) take(from, to int) {
	m.parts = append(m.parts, span{from, to})
	m.match(to)
	m.parts = m.parts[:len(m.parts)-1]
}

func (m *matcher) matchLiteral(index, at int) {
	if at == len(m.words) {
		if m.pattern.leadsToSecond(index) {
			m.take(at, at) // "give sword" is on its way to "give sword to bob"
		}
		return
	}
	e := &m.pattern.elements[index]
	typed := m.words[at].word
	switch {
	case index == 0, slices.Contains(e.words, typed):
		m.take(at, at+1)
	case !m.pattern.verb.Exact && e.correction(typed) != "":
		m.take(at, at+1)
	}
}

// leadsToSecond reports whether the literal at index is the "to" of a line such as "_ <thing> to <second>".
func (pt *pattern) leadsToSecond(index int) bool {
	if pt.word == "" || pt.elements[index].optional || index != len(pt.elements)-2 {
		return false
	}
	return !pt.slotIs(index-1, literal) && pt.slotIs(index+1, secondSlot)
}

// correction gives the literal's word that typed is a slip for, if any.
func (e *element) correction(typed string) string {
	for _, word := range e.words {
		if literalTolerance.accepts(typed, word) && !prepositions[typed] && !isDirection(typed) {
			return word
		}
	}
	return ""
}

func (m *matcher) matchSlot(index, at int) {
	pt := m.pattern
	if pt.slotIs(index+1, textSlot) && at < len(m.words) {
		m.take(at, at+1) // nothing else would show where the text starts
		return
	}
	s := pt.elements[index].slot
	for to := len(m.words); to > at; to-- {
		if pt.canHold(index, to-at) && fits(s, m.words[at:to]) {
			m.take(at, to)
		}
		if s.isNoun() && index == len(pt.elements)-1 {
			break // a final noun takes all that is left
		}
	}
	couldBeLeftOut := at == len(m.words) || pt.slotIs(index+1, literal)
	if couldBeLeftOut && pt.canAskFor(index) {
		m.take(at, at)
	}
}

// canHold bounds the ways to cut two nouns with no word between them, as in "give bob sword": the second slot, which
// takes one thing, gets no more words than a name has.
func (pt *pattern) canHold(index, words int) bool {
	besideNoun := pt.nounAt(index-1) || pt.nounAt(index+1)
	return !pt.slotIs(index, secondSlot) || !besideNoun || words <= longestName
}

// canAskFor reports whether the slot at index is one to supply or ask for, if it is left out.
func (pt *pattern) canAskFor(index int) bool {
	e := &pt.elements[index]
	switch {
	case index == 0, e.optional:
		return false
	case e.slot == directionSlot:
		// A bare "examine" does not ask for the direction of another row's "examine <direction>".
		return pt.word != "" || index > 1
	case e.slot == amountSlot:
		return pt.word != ""
	}
	return e.slot.isNoun()
}

// consider turns a fit into a reading, and keeps it if it is the best so far. A tie goes to the one found first.
func (m *matcher) consider() {
	rd := m.newReading(m.pattern.verb, cmp.Or(m.pattern.word, m.head))
	if m.head != m.words[0].word {
		rd.head = edit{m.words[0].span, m.head}
	}
	m.fillAll(&rd)
	// What was left out comes last, since there is no point in asking for it if what was said will not do.
	m.fillMissing(&rd)
	if rd.isFarFetched() {
		return
	}
	s := rd.fitScore()
	if m.best.verb == nil || s.compare(&m.bestScore) < 0 {
		m.best = rd
		m.bestScore = s
	}
}

func (m *matcher) newReading(verb *Verb, word string) reading {
	return reading{Command: Command{Verb: verb.Name, Word: word}, verb: verb, line: m.line, whole: extent(m.words)}
}

// noteProgress notes how far a pattern got once all its opening words were there, for the message if none fits.
func (m *matcher) noteProgress(at int) {
	if at <= m.reached || at == len(m.words) {
		return
	}
	// One borrowed word, such as the "how" of "how much is", is too little to go by.
	phraseBegun := m.head != "" && at > 1
	if m.pattern.word != "" || phraseBegun {
		m.reached = at
		m.nearest = m.pattern.verb
	}
}

// misfit blames the first word that no pattern could account for.
func (m *matcher) misfit() reading {
	advice := offer{otherwise: "`help " + m.nearest.Name + "` shows how it is used."}
	if shorter := m.fitHead(m.line, m.words[:m.reached], m.head); shorter.outcome() == clean && !m.guessed {
		advice.command = shorter.assumed()
	}
	fault := m.words[m.reached]
	message := fmt.Sprintf("I don't understand %s there.", quote(fault.word))
	rd := m.newReading(m.nearest, m.head)
	rd.failOffering(fault.span, Failure{Code: CodeGrammar, Message: message}, advice)
	return rd
}
