package parser

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// matcher fits the words of a command to patterns, and keeps the best reading.
type matcher struct {
	*reader
	line    string
	words   []token
	head    string
	pattern *pattern
	parts   []span // for each element so far, the words that it took, as indexes
	best    reading
	reached int   // the most words that any pattern accounted for
	nearest *Verb // that pattern's verb
}

// best gives the best reading of words in which the first stands for head, or with no head the best bare one. A guessed
// head never reaches an Exact verb.
func (r *reader) best(line string, words []token, head string, guessed bool) reading {
	patterns := r.parser.headless
	if head != "" {
		patterns = r.parser.byHead[head]
	}
	m := matcher{reader: r, line: line, words: words, head: head}
	lead := 0
	for _, pt := range patterns {
		lead = max(lead, pt.lead(words))
	}
	// The plain patterns go first, since a fit among them saves asking for the scene.
	for _, onlyPlain := range [...]bool{true, false} {
		m.best = reading{}
		for _, pt := range patterns {
			// "set down the lamp" is not "set" with a text.
			if (!onlyPlain || pt.plain()) && (!guessed || !pt.verb.Exact) && (!pt.has(textSlot) || pt.lead(words) == lead) {
				m.pattern, m.parts = pt, m.parts[:0]
				m.match(0)
			}
		}
		if m.best.quality() == clean && m.best.strays == 0 {
			break
		}
	}
	if m.best.verb == nil && m.nearest != nil {
		return m.misfit()
	}
	return m.best
}

// match tries every way for the remaining elements to take the words from index at.
func (m *matcher) match(at int) {
	index := len(m.parts)
	if index == len(m.pattern.elements) {
		if at == len(m.words) {
			m.consider()
		}
		m.progress(at)
		return
	}
	e := &m.pattern.elements[index]
	switch e.slot {
	case textSlot:
		m.take(at, len(m.words))
		return
	case literal:
		m.matchLiteral(e, at)
	default:
		m.progress(at)
		m.matchSlot(e, at)
	}
	if e.optional {
		m.take(at, at)
	}
}

func (m *matcher) take(from, to int) {
	m.parts = append(m.parts, span{from, to})
	m.match(to)
	m.parts = m.parts[:len(m.parts)-1]
}

func (m *matcher) matchLiteral(e *element, at int) {
	index := len(m.parts)
	switch {
	case index == 0, at < len(m.words) && slices.Contains(e.words, m.words[at].word),
		at < len(m.words) && !m.pattern.verb.Exact && e.misspelt(m.words[at].word) != "":
		m.take(at, at+1)
	case at == len(m.words) && !e.optional && index == len(m.pattern.elements)-2 && m.pattern.word != "" &&
		m.pattern.elements[index-1].slot != literal && m.pattern.elements[index+1].slot == secondSlot:
		m.take(at, at) // "give sword" is on its way to "give sword to bob"
	}
}

// misspelt gives the literal's word that typed is a slip for, if any.
func (e *element) misspelt(typed string) string {
	if len(typed) < 2 || prepositions[typed] || isDirection(typed) {
		return ""
	}
	for _, word := range e.words {
		if cost := slip(typed, word); cost < likelySlip || cost == likelySlip && min(len(typed), len(word)) >= 3 && typed[0] == word[0] {
			return word
		}
	}
	return ""
}

func (m *matcher) matchSlot(e *element, at int) {
	index := len(m.parts)
	last := index == len(m.pattern.elements)-1
	if !last && m.pattern.elements[index+1].slot == textSlot && at < len(m.words) {
		m.take(at, at+1)
		return
	}
	for to := len(m.words); to > at; to-- {
		if m.canPart(index, at, to) && fits(e.slot, m.words[at:to]) {
			m.take(at, to)
		}
		if last && e.slot.isNoun() {
			break
		}
	}
	// A bare "examine" does not ask for the direction of another row's "examine <direction>".
	askable := e.slot.isNoun() || (e.slot == directionSlot || e.slot == amountSlot) && (m.pattern.word != "" || index > 1 && e.slot == directionSlot)
	if askable && index > 0 && !e.optional && (at == len(m.words) || !last && m.pattern.elements[index+1].slot == literal) {
		m.take(at, at)
	}
}

// canPart bounds the ways to cut two nouns with no word between them, as in "give bob sword": the second slot, which
// takes one thing, gets no more words than a name has.
func (m *matcher) canPart(index, from, to int) bool {
	elements := m.pattern.elements
	beside := index > 0 && elements[index-1].slot.isNoun() || index+1 < len(elements) && elements[index+1].slot.isNoun()
	return elements[index].slot != secondSlot || !beside || to-from <= longestName
}

// progress notes how far a pattern got once all its opening words were there, for the message if none fits.
func (m *matcher) progress(at int) {
	if (m.pattern.word != "" || m.head != "" && at > 1) && at > m.reached && at < len(m.words) {
		m.reached, m.nearest = at, m.pattern.verb
	}
}

func (m *matcher) misfit() reading {
	rd := reading{Command: Command{Verb: m.nearest.Name, Word: m.head}, verb: m.nearest, line: m.line, whole: extent(m.words)}
	at := m.words[m.reached]
	advice := "`help " + m.nearest.Name + "` shows how it is used"
	if shorter := m.reader.best(m.line, m.words[:m.reached], m.head, false); shorter.quality() == clean {
		advice = "Try `" + shorter.assumed() + "`"
	}
	rd.fail(at.span, Failure{Code: CodeGrammar, Message: fmt.Sprintf("I don't understand %s there. %s.", quote(at.word), advice)})
	return rd
}

// consider turns a fit into a reading, and keeps it if it is the best so far.
func (m *matcher) consider() {
	pt := m.pattern
	rd := reading{Command: Command{Verb: pt.verb.Name, Word: cmp.Or(pt.word, m.head)}, verb: pt.verb, line: m.line, whole: extent(m.words)}
	if m.head != m.words[0].word {
		rd.head = repair{m.words[0].span, m.head}
	}
	m.fillAll(&rd)
	// What was left out comes last, since there is no point in asking for it if what was said will not do.
	for i, part := range m.parts {
		if e := &pt.elements[i]; part.start == part.end && !e.optional && e.slot != literal && e.slot != textSlot {
			m.missing(&rd, i, m.words[part.start-1].end)
		}
	}
	if !rd.isStretch() && rd.beats(&m.best) {
		m.best = rd
	}
}

func (m *matcher) fillAll(rd *reading) {
	elements := m.pattern.elements
	end := rd.whole.start // of what has been read
	for i, part := range m.parts {
		e, words := &elements[i], m.words[part.start:part.end]
		switch {
		case e.slot == textSlot:
			rd.Text, rd.raw, rd.whole.end = strings.TrimSpace(m.line[end:]), true, len(m.line)
			return
		case len(words) == 0:
			continue
		case e.slot == literal:
			m.fillLiteral(rd, i, words[0])
		case i+1 < len(elements) && elements[i+1].slot == textSlot:
			words, rd.whole.end = []token{field(m.line, end)}, len(m.line)
			fallthrough
		default:
			m.fill(rd, e, words)
		}
		// With no word to part two nouns, only the second's scope shows that there are two: not so in "kill 2.rat".
		rd.miscut = rd.miscut || e.slot == secondSlot && i > 0 && elements[i-1].slot.isNoun() && rd.Second != nil && rd.Second.Scope&e.scope == 0
		end = words[len(words)-1].end
	}
}

func (m *matcher) fillLiteral(rd *reading, index int, typed token) {
	rd.literals++
	if e := &m.pattern.elements[index]; index > 0 && !slices.Contains(e.words, typed.word) {
		rd.repairs = append(rd.repairs, repair{typed.span, e.misspelt(typed.word)})
	}
}

// field is the next run of characters up to a space: the name in "tell ada.l, hello".
func field(line string, from int) token {
	start := len(line) - len(strings.TrimLeftFunc(line[from:], unicode.IsSpace))
	end := len(line)
	if i := strings.IndexFunc(line[start:], unicode.IsSpace); i >= 0 {
		end = start + i
	}
	return token{strings.ToLower(strings.Trim(line[start:end], "@,:;")), span{start, end}}
}
